using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Spellbench
{
    public struct RestoreReport : INative
    {
        public bool ContentChanged;
        /// <summary>One sentence for each thing that did not come through.</summary>
        public string[] Dropped;

        void INative.Read(ref Reader from)
        {
            ContentChanged = from.Bool();
            Dropped = Utf8.Refill(new List<string>(), from.Pointer(), (UIntPtr)(uint)from.Pointer()).ToArray();
        }
    }

    public sealed partial class World
    {
        public byte[] Save() => Copied(Native.sb_save(handle, out IntPtr bytes, out UIntPtr size), bytes, size);

        /// <summary>
        /// A save of other content is carried over, and LastRestore says what that dropped. With
        /// <paramref name="sameContent"/> it throws instead.
        /// </summary>
        public void Restore(byte[] saved, bool sameContent)
        {
            var size = (UIntPtr)Required.Argument(saved, nameof(saved)).Length;
            Check(sameContent ? Native.sb_restore_same_content(handle, saved, size)
                              : Native.sb_restore(handle, saved, size));
        }

        public void Restore(byte[] saved) => Restore(saved, sameContent: false);

        /// <summary>One actor and its summons, for any World.</summary>
        public byte[] SaveActor(Actor actor) =>
            Copied(Native.sb_save_actor(handle, actor, out IntPtr bytes, out UIntPtr size), bytes, size);

        public Actor LoadActor(byte[] saved, Vector? position = null, double? facing = null)
        {
            var size = (UIntPtr)Required.Argument(saved, nameof(saved)).Length;
            Check(Native.sb_load_actor(handle, saved, size, PointerTo(position), PointerTo(facing), out Actor actor));
            return actor;
        }

        /// <summary>What the latest Restore or LoadActor could not carry over.</summary>
        public RestoreReport LastRestore()
        {
            using (var scratch = Scratch.Open())
            {
                IntPtr report = scratch.RoomFor<RestoreReport>();
                return Filled<RestoreReport>(Native.sb_last_restore(handle, report), report);
            }
        }

        byte[] Copied(Result result, IntPtr bytes, UIntPtr size)
        {
            Check(result);
            var copy = new byte[(int)size];
            Marshal.Copy(bytes, copy, 0, copy.Length);
            return KeptAlive(copy);
        }
    }
}
