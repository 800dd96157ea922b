using System;
using System.Runtime.InteropServices;

namespace Spellbench
{
    // Reading an actor that is not in the world throws, with Result.NoActor.
    public sealed partial class World
    {
        public double Now
        {
            get
            {
                Check(Native.sb_now(handle, out double seconds));
                return seconds;
            }
        }

        public ulong Hash()
        {
            Check(Native.sb_hash(handle, out ulong hash));
            return hash;
        }

        public Actor[] Actors()
        {
            Check(Native.sb_actors(handle, out IntPtr actors, out UIntPtr count));
            return Array.ConvertAll(Native.Copy<uint>(actors, count), actor => (Actor)actor);
        }

        /// <summary>Actor.None if nobody has that name.</summary>
        public Actor Find(string name) =>
            Judge(Native.sb_find_actor(handle, name, out Actor actor)) ? actor : Actor.None;

        public ActorInfo Describe(Actor actor) => Fill<ActorInfo>(info => Native.sb_describe_actor(handle, actor, info));

        public LinkInfo DescribeLink() => Fill<LinkInfo>(info => Native.sb_describe_link(handle, info));

        public double Value(Actor actor, string attribute)
        {
            Check(Native.sb_value(handle, actor, attribute, out double value));
            return value;
        }

        public double Base(Actor actor, string attribute)
        {
            Check(Native.sb_base(handle, actor, attribute, out double value));
            return value;
        }

        public bool HasTag(Actor actor, string tag)
        {
            Check(Native.sb_has_tag(handle, actor, tag, out bool has));
            return has;
        }

        public string[] Tags(Actor actor)
        {
            Check(Native.sb_tags(handle, actor, out IntPtr tags, out UIntPtr count));
            return Array.ConvertAll(Native.Copy<Native.Text>(tags, count), tag => tag.Value);
        }

        public InstanceInfo[] Instances(Actor actor)
        {
            Check(Native.sb_instances(handle, actor, out IntPtr instances, out UIntPtr count));
            return Native.Copy<InstanceInfo>(instances, count);
        }

        public SkillInfo[] Skills(Actor actor)
        {
            Check(Native.sb_skills(handle, actor, out IntPtr skills, out UIntPtr count));
            return Native.Copy<SkillInfo>(skills, count);
        }

        public ObjectInfo[] Objects()
        {
            Check(Native.sb_objects(handle, out IntPtr objects, out UIntPtr count));
            return Native.Copy<ObjectInfo>(objects, count);
        }

        public double Evaluate(string formula)
        {
            Check(Native.sb_evaluate(handle, formula, out double value));
            return value;
        }

        // Taken as an out parameter, a structure would have its texts freed by the marshaller.
        T Fill<T>(Func<IntPtr, Result> call) where T : struct
        {
            IntPtr memory = Marshal.AllocHGlobal(Marshal.SizeOf<T>());
            try
            {
                Check(call(memory));
                return Marshal.PtrToStructure<T>(memory);
            }
            finally
            {
                Marshal.FreeHGlobal(memory);
            }
        }
    }
}
