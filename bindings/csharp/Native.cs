using System;
using System.Runtime.InteropServices;

namespace Spellbench
{
    /// <summary>The functions of spellbench.h.</summary>
    static class Native
    {
        const string Library = "spellbench_c";
        internal const UnmanagedType Bool = UnmanagedType.U1;

        [StructLayout(LayoutKind.Sequential)]
        internal struct SpawnDef
        {
            public IntPtr From, Name, Team;
            [MarshalAs(Bool)] public bool HasLevel, HasPosition, HasFacing;
            public double Level;
            public Vector Position;
            public double Facing;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct EffectDef
        {
            public IntPtr Effect;
            public Actor Source;
            [MarshalAs(Bool)] public bool HasLevel;
            public double Level;
            public IntPtr Values;
            public UIntPtr ValueCount;
            public EffectId EffectId;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct LinkDef
        {
            public IntPtr Name, Recording, GamesFolder;
            [MarshalAs(Bool)] public bool OnlyRecords;
        }

        internal enum IdKind { Attribute, Tag, Effect, Skill }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate void ListenerFunction(ulong world, IntPtr action, IntPtr user);

        [DllImport(Library)] internal static extern IntPtr sb_message();
        [DllImport(Library)] internal static extern Result sb_load_content(
            byte[] json, UIntPtr size, byte[] file, out ulong content);
        [DllImport(Library)] internal static extern Result sb_release_content(ulong content);
        [DllImport(Library)] internal static extern Result sb_create_world(
            ulong content, ulong seed, byte[] scenario, out ulong world);
        [DllImport(Library)] internal static extern Result sb_destroy_world(ulong world);
        [DllImport(Library)] internal static extern Result sb_advance(ulong world, double seconds);
        [DllImport(Library)] internal static extern Result sb_now(ulong world, out double seconds);
        [DllImport(Library)] internal static extern Result sb_hash(ulong world, out ulong hash);
        [DllImport(Library)] internal static extern Result sb_save(ulong world, out IntPtr bytes, out UIntPtr size);
        [DllImport(Library)] internal static extern Result sb_restore(ulong world, byte[] bytes, UIntPtr size);
        [DllImport(Library)] internal static extern Result sb_swap_content(ulong world, ulong content);
        [DllImport(Library)] internal static extern Result sb_spawn(
            ulong world, [In] ref SpawnDef def, out Actor actor);
        [DllImport(Library)] internal static extern Result sb_despawn(ulong world, Actor actor);
        [DllImport(Library)] internal static extern Result sb_place(
            ulong world, Actor actor, Vector[] position, double[] facing);
        [DllImport(Library)] internal static extern Result sb_apply(
            ulong world, [In] ref EffectDef def, Actor target, uint stacks);
        [DllImport(Library)] internal static extern Result sb_make_spec(
            ulong world, [In] ref EffectDef def, out Spec spec);
        [DllImport(Library)] internal static extern Result sb_apply_spec(
            ulong world, Spec spec, Actor target, uint stacks);
        [DllImport(Library)] internal static extern Result sb_release_spec(ulong world, Spec spec);
        [DllImport(Library)] internal static extern Result sb_remove(
            ulong world, Actor target, byte[] effect, uint stacks);
        [DllImport(Library)] internal static extern Result sb_cast(
            ulong world, Actor caster, byte[] skill, Actor target);
        [DllImport(Library)] internal static extern Result sb_grant_skill(
            ulong world, Actor actor, byte[] skill);
        [DllImport(Library)] internal static extern Result sb_revoke_skill(
            ulong world, Actor actor, byte[] skill);
        [DllImport(Library)] internal static extern Result sb_send(ulong world, byte[] command);
        [DllImport(Library)] internal static extern Result sb_actors(ulong world, out IntPtr items, out UIntPtr count);
        [DllImport(Library)] internal static extern Result sb_find_actor(
            ulong world, byte[] name, out Actor actor);
        [DllImport(Library)] internal static extern Result sb_describe_actor(ulong world, Actor actor, IntPtr info);
        [DllImport(Library)] internal static extern Result sb_value(
            ulong world, Actor actor, byte[] attribute, out double value);
        [DllImport(Library)] internal static extern Result sb_base(
            ulong world, Actor actor, byte[] attribute, out double value);
        [DllImport(Library)] internal static extern Result sb_has_tag(
            ulong world, Actor actor, byte[] tag, [MarshalAs(Bool)] out bool has);
        [DllImport(Library)] internal static extern Result sb_tags(
            ulong world, Actor actor, out IntPtr items, out UIntPtr count);
        [DllImport(Library)] internal static extern Result sb_instances(
            ulong world, Actor actor, out IntPtr items, out UIntPtr count);
        [DllImport(Library)] internal static extern Result sb_skills(
            ulong world, Actor actor, out IntPtr items, out UIntPtr count);
        [DllImport(Library)] internal static extern Result sb_objects(ulong world, out IntPtr items, out UIntPtr count);
        [DllImport(Library)] internal static extern Result sb_evaluate(
            ulong world, byte[] formula, out double value);
        [DllImport(Library)] internal static extern Result sb_keep_events(ulong world, ulong kinds);
        [DllImport(Library)] internal static extern Result sb_drain_events(
            ulong world, out IntPtr items, out UIntPtr count);
        [DllImport(Library)] internal static extern Result sb_listen(
            ulong world, byte[] point, ListenerFunction function, IntPtr user, out Listener listener);
        [DllImport(Library)] internal static extern Result sb_unlisten(ulong world, Listener listener);
        [DllImport(Library)] internal static extern Result sb_action_has_tag(
            ulong world, byte[] tag, [MarshalAs(Bool)] out bool has);
        [DllImport(Library)] internal static extern Result sb_open_link(ulong world, [In] ref LinkDef def);
        [DllImport(Library)] internal static extern Result sb_describe_link(ulong world, IntPtr info);
        [DllImport(Library)] internal static extern uint sb_version();
        [DllImport(Library)] internal static extern UIntPtr sb_struct_size(byte[] name);
        [DllImport(Library)] internal static extern Result sb_find_id(
            ulong content, IdKind kind, byte[] name, out ulong id);
        [DllImport(Library)] internal static extern Result sb_remove_by_id(
            ulong world, Actor target, EffectId effect, uint stacks);
        [DllImport(Library)] internal static extern Result sb_cast_by_id(
            ulong world, Actor caster, SkillId skill, Actor target);
        [DllImport(Library)] internal static extern Result sb_grant_skill_by_id(
            ulong world, Actor actor, SkillId skill);
        [DllImport(Library)] internal static extern Result sb_revoke_skill_by_id(
            ulong world, Actor actor, SkillId skill);
        [DllImport(Library)] internal static extern Result sb_value_by_id(
            ulong world, Actor actor, AttributeId attribute, out double value);
        [DllImport(Library)] internal static extern Result sb_base_by_id(
            ulong world, Actor actor, AttributeId attribute, out double value);
        [DllImport(Library)] internal static extern Result sb_max(
            ulong world, Actor actor, AttributeId attribute, out double value);
        [DllImport(Library)] internal static extern Result sb_has_tag_by_id(
            ulong world, Actor actor, TagId tag, [MarshalAs(Bool)] out bool has);
        [DllImport(Library)] internal static extern Result sb_action_has_tag_by_id(
            ulong world, TagId tag, [MarshalAs(Bool)] out bool has);
        [DllImport(Library)] internal static extern Result sb_describe_skill(
            ulong world, Actor actor, SkillId skill, IntPtr info);
        [DllImport(Library)] internal static extern Result sb_describe_round(ulong world, IntPtr info);

        internal static string Message => Utf8.Read(sb_message());
    }
}
