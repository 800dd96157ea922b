using System;
using System.Collections.Generic;
using Spellbench;

// What a game does in every frame.
sealed partial class BindingTest
{
    void Ids()
    {
        Equal(LibraryVersion.Loaded, LibraryVersion.Expected);
        Equal(Thrown<SpellbenchException>(() => content.Skill("blot")).Message,
              "unknown skill 'blot'; did you mean 'bolt'?");
        SkillId bolt = content.Skill("bolt");
        EffectId burn = content.Effect("burn");
        AttributeId health = content.Attribute("health");
        world.KeepEvents(EventKind.Cast);
        world.GrantSkill(orc, bolt);
        world.Cast(orc, bolt, mage);
        world.Apply(world.MakeSpec(burn, orc), mage);
        world.Advance(0.25);
        Equal(world.Value(mage, health), 90);
        Equal(world.Base(mage, health), 90);
        Equal(world.Max(mage, health), double.PositiveInfinity);
        Equal(world.HasTag(mage, content.Tag("debuff")), true);

        ActorInfo caster = world.Describe(orc);
        Equal($"{caster.CastingId == bolt} {caster.CastEnds * 2} {caster.CastIsHeld} {caster.Turns}", "True 1 False 0");
        SkillInfo skill = world.Describe(orc, bolt);
        Equal($"{skill.WholeCooldown} {skill.MaxCharges} {skill.Rank} {skill.CastsAs}", "4 1 2 bolt");
        Equal(skill.CastsAsId, bolt);
        InstanceInfo instance = world.Instances(mage)[0];
        Equal($"{instance.EffectId == burn} {instance.Duration} {instance.CountsTurns}", "True 3 False");
        WorldEvent cast = world.DrainEvents()[0];
        Equal(cast.SkillId, bolt);
        Equal(cast.Duration, 0.5);
        Equal(world.DescribeRound().Number, 1UL);

        world.Remove(mage, burn);
        world.RevokeSkill(orc, bolt);
        Equal(world.Instances(mage).Length + world.Skills(orc).Length, 0);
    }

    void Garbage()
    {
        SkillId bolt = content.Skill("bolt");
        EffectId burn = content.Effect("burn"), strike = content.Effect("strike");
        AttributeId health = content.Attribute("health");
        TagId fire = content.Tag("fire");
        var charge = new[] { new CallerValue("charge", 1) };
        var actors = new List<Actor>();
        var events = new List<WorldEvent>();
        var instances = new List<InstanceInfo>();
        var skills = new List<SkillInfo>();
        var objects = new List<ObjectInfo>();
        var tags = new List<string>();
        int seen = 0, refused = 0, heard = 0;

        world.KeepEvents();
        world.Apply("glow", orc);
        world.Listen("before_receive_damage", (ref ActionInHand action) =>
        {
            if (world.ActionHasTag(fire)) ++heard;
            action.Amount = 0;
        });
        Equal(GarbageOf(frame =>
        {
            world.Place(orc, new Vector(frame % 5, 0, 2), 90);
            if (!world.Cast(mage, bolt, orc)) ++refused;
            world.Apply(burn, orc, mage);
            world.Apply("burn", mage);
            world.Apply(strike, orc, mage, values: charge);
            world.Advance(1.0 / 60);
            foreach (WorldEvent happened in world.DrainEvents(events)) ++seen;
            world.Objects(objects);
            foreach (Actor actor in world.Actors(actors))
            {
                world.Describe(actor);
                world.Value(actor, health);
                world.Value(actor, "power");
                world.Instances(actor, instances);
                world.Skills(actor, skills);
                world.Tags(actor, tags);
            }
        }), 0);
        Equal(seen > 0 && refused > 0 && heard > 0, true);
        Equal(GarbageOf(frame => world.Actors()) > 0, true);
    }

    /// <summary>The bytes that 600 frames allocate, after as many to warm up.</summary>
    static long GarbageOf(Action<int> play)
    {
        for (int frame = 0; frame < 600; ++frame) play(frame);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 600; ++frame) play(frame);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
