using System;

namespace Spellbench
{
    public sealed partial class World
    {
        /// <summary>What is not given comes from the actor asset. From a listener it gives Actor.None.</summary>
        public Actor Spawn(string from = null, string name = null, string team = null, double? level = null,
                           Vector? position = null, double? facing = null)
        {
            using (var scratch = Scratch.Open())
            {
                var def = new Native.SpawnDef
                {
                    From = scratch.Text(from), Name = scratch.Text(name), Team = scratch.Text(team),
                    HasLevel = level.HasValue, Level = level.GetValueOrDefault(),
                    HasPosition = position.HasValue, Position = position.GetValueOrDefault(),
                    HasFacing = facing.HasValue, Facing = facing.GetValueOrDefault()
                };
                Check(Native.sb_spawn(handle, ref def, out Actor actor));
                return actor;
            }
        }

        public Outcome Despawn(Actor actor) => Judge(Native.sb_despawn(handle, actor));

        // An array of one is a pointer that may be null. These are reused, as Place is called every frame.
        readonly Vector[] placedPosition = new Vector[1];
        readonly double[] placedFacing = new double[1];

        public Outcome Place(Actor actor, Vector? position = null, double? facing = null)
        {
            placedPosition[0] = position.GetValueOrDefault();
            placedFacing[0] = facing.GetValueOrDefault();
            return Judge(Native.sb_place(handle, actor, position.HasValue ? placedPosition : null,
                                         facing.HasValue ? placedFacing : null));
        }

        public Outcome Apply(string effect, Actor target, Actor source = Actor.None, uint stacks = 1,
                             double? level = null, params CallerValue[] values) =>
            Apply(effect, EffectId.None, target, source, stacks, level, values);

        public Outcome Apply(EffectId effect, Actor target, Actor source = Actor.None, uint stacks = 1,
                             double? level = null, params CallerValue[] values) =>
            Apply(null, effect, target, source, stacks, level, values);

        /// <summary>Captures the source now, for applying later. Release it when it has served.</summary>
        public Spec MakeSpec(string effect, Actor source, double? level = null, params CallerValue[] values) =>
            MakeSpec(effect, EffectId.None, source, level, values);

        public Spec MakeSpec(EffectId effect, Actor source, double? level = null, params CallerValue[] values) =>
            MakeSpec(null, effect, source, level, values);

        public Outcome Apply(Spec spec, Actor target, uint stacks = 1) =>
            Judge(Native.sb_apply_spec(handle, spec, target, stacks));

        public void Release(Spec spec) => Check(Native.sb_release_spec(handle, spec));

        /// <summary>Takes that many stacks, oldest first; 0 takes all.</summary>
        public Outcome Remove(Actor target, string effect, uint stacks = 0) =>
            Judge(Native.sb_remove(handle, target, Utf8.Of(effect), stacks));

        public Outcome Remove(Actor target, EffectId effect, uint stacks = 0) =>
            Judge(Native.sb_remove_by_id(handle, target, effect, stacks));

        public Outcome Cast(Actor caster, string skill, Actor target = Actor.None) =>
            Judge(Native.sb_cast(handle, caster, Utf8.Of(skill), target));

        public Outcome Cast(Actor caster, SkillId skill, Actor target = Actor.None) =>
            Judge(Native.sb_cast_by_id(handle, caster, skill, target));

        public Outcome GrantSkill(Actor actor, string skill) =>
            Judge(Native.sb_grant_skill(handle, actor, Utf8.Of(skill)));

        public Outcome GrantSkill(Actor actor, SkillId skill) =>
            Judge(Native.sb_grant_skill_by_id(handle, actor, skill));

        public Outcome RevokeSkill(Actor actor, string skill) =>
            Judge(Native.sb_revoke_skill(handle, actor, Utf8.Of(skill)));

        public Outcome RevokeSkill(Actor actor, SkillId skill) =>
            Judge(Native.sb_revoke_skill_by_id(handle, actor, skill));

        /// <summary>Any command, in JSON as in a script.</summary>
        public Outcome Send(string command) => Judge(Native.sb_send(handle, Utf8.Of(command)));

        Outcome Apply(string name, EffectId id, Actor target, Actor source, uint stacks, double? level,
                      CallerValue[] values)
        {
            using (var scratch = Scratch.Open())
            {
                Native.EffectDef def = EffectDef(scratch, name, id, source, level, values);
                return Judge(Native.sb_apply(handle, ref def, target, stacks));
            }
        }

        Spec MakeSpec(string name, EffectId id, Actor source, double? level, CallerValue[] values)
        {
            using (var scratch = Scratch.Open())
            {
                Native.EffectDef def = EffectDef(scratch, name, id, source, level, values);
                return Checked(Native.sb_make_spec(handle, ref def, out Spec spec), spec);
            }
        }

        static Native.EffectDef EffectDef(Scratch scratch, string name, EffectId id, Actor source, double? level,
                                          CallerValue[] values) => new Native.EffectDef
        {
            Effect = scratch.Text(name), EffectId = id, Source = source,
            HasLevel = level.HasValue, Level = level.GetValueOrDefault(),
            Values = scratch.Values(Required.Argument(values, nameof(values))), ValueCount = (UIntPtr)values.Length
        };
    }
}
