#include "runtime/assets/tables/rows.hpp"
#include "runtime/core/limits.hpp"

namespace spellbench {

using namespace rows;

// clang-format off

namespace {

const Shape& hit_damage_shape() {
    static const Shape shape{"hit_damage", "The damage that a hit deals.", section("", {
        amount("The damage before its type's stages.").required(),
        damage_type(),
        shield_rate(),
    })};
    return shape;
}

const Shape& hit_heal_shape() {
    static const Shape shape{"hit_heal", "The healing that a hit gives.", section("", {
        amount("The life to restore.").required(),
    })};
    return shape;
}

/// What projectiles, zones and bounces share.
Fields object_fields() {
    return section("", {
        formula("until", "Until", "It ends after a landing for which this is true.")
            .hint(Hint::Advanced).hint(Hint::Predicate).hint(Hint::Wide),
        ends_with("It ends when its cast, its parent effect or its source does.").otherwise("nothing")
            .hint(Hint::Advanced),
        objects(hit_shape, "carries", "Carries", "Hits that happen where it is, timed from its start: a trail, a turret.")
            .hint(Hint::Advanced),
        objects(hit_shape, "ends_in", "Ends in", "Hits that happen where it ended, timed from its end: a blast.")
            .hint(Hint::Advanced),
    });
}

Row rehit(Words help) {
    return formula("rehit", "Rehit", help).seconds().hint(Hint::Advanced).hint(Hint::PlainFormula);
}

const Shape& shots_shape() {
    static const Shape shape{"shots", "What a zone does to enemies' projectiles.", section("", {
        formula("speed", "Share of speed", "They fly at this share of their speed. With 0 they end.")
            .required().at_least(0).example(0).hint(Hint::PlainFormula),
        condition("if_tags", "If tags", "Acts only on those whose tags meet this.").hint(Hint::Advanced),
    })};
    return shape;
}

Row shots() {
    return object(shots_shape, "shots", "Shots", "Slows or stops enemies' projectiles inside it.").hint(Hint::Advanced);
}

Row linger() {
    return formula("linger", "Linger", "Its effects stay so long on those who are no longer inside.")
        .otherwise(0).seconds().hint(Hint::Advanced).hint(Hint::PlainFormula);
}

/// A hit has at most one way to get there.
Rule only_delivery(Words own) {
    Gate others{Gate::Kind::Any};
    for (const Words other : {"projectile", "zone", "bounce"}) {
        if (other != own) others.parts.push_back(Gate::has(other));
    }
    return {!others, "a hit with no other of 'travel', 'projectile', 'zone' and 'bounce'", true};
}

}  // namespace

const Shape& hit_shape() {
    static const Shape shape{"hit", "When and where a skill acts, on whom, how it gets there and what it does.", joined({
        section("", {
            number("at", "At", "The time from the start of the cast.").otherwise(0).seconds().hint(Hint::Unlabelled),
            formula("repeat", "Repeat", "How many times it happens. While carried or held, -1 is for as long as that lasts.")
                .otherwise(1).at_least(-1).hint(Hint::Advanced).hint(Hint::PlainFormula),
            formula("every", "Every", "The time between repeats.")
                .otherwise(0).seconds().acts_with(Gate::has("repeat"), "'repeat', or being inside a 'zone'").hint(Hint::PlainFormula),
            text("signal", "Signal", "In a game it lands when the game gives this signal, as from an animation.")
                .hint(Hint::Advanced),
            flag("while_held", "While held", "It is timed from the press of a held cast, and dropped at the release.")
                .otherwise(false).hint(Hint::Advanced),
        }),
        picking(""),
        section("", {
            when("Picks only targets for which this is true.").hint(Hint::Advanced),
            flag("once_per_cast", "Once per cast", "Passes over those whom such a hit of the same cast has picked.")
                .otherwise(false).hint(Hint::Advanced),
            formula("travel", "Travel", "The time from picking to landing. It cannot be dodged.")
                .otherwise(0).seconds().only(only_delivery("travel")).hint(Hint::Advanced),
            object(projectile_shape, "projectile", "Projectile", "It flies, and lands on those whom it touches.")
                .only(only_delivery("projectile")).hint(Hint::Advanced),
            object(zone_shape, "zone", "Zone", "Its area stays for a time, and lands on those inside.")
                .only(only_delivery("zone")).hint(Hint::Advanced),
            object(bounce_shape, "bounce", "Bounce", "It lands on the target, and then jumps from one to the next.")
                .only(only_delivery("bounce")).hint(Hint::Advanced),
            damage(hit_damage_shape, "Dealt to each target."),
            damage_parts(hit_damage_shape),
            object(hit_heal_shape, "heal", "Heal", "Given to each target.").hint(Hint::Advanced),
            reference(Referent::Effect, "effects", "Effects", "Applied to each target, in order.").list(),
            commands("on_hit", "On hit", "Runs for each target."),
            tag_list("tags", "Tags", "Describe this hit, besides its skill's tags.").hint(Hint::Advanced),
            tag_list("ignores", "Ignores", "The target's effects with these tags do not react to it, absorb it or ward it off.")
                .hint(Hint::Advanced),
            text("cue", "Cue", "Text for the game, recorded once whether or not anyone is hit.").unreal("Gameplay Cue")
                .hint(Hint::Advanced),
        }),
    })};
    return shape;
}

const Shape& projectile_shape() {
    static const Shape shape{"projectile", "A hit that flies toward the aim, and can miss.", joined({
        section("", {
            formula("speed", "Speed", "How fast it flies.").required().unit(Unit::Speed).positive()
                .example(15).hint(Hint::PlainFormula),
            formula("range", "Range", "How far it flies.").required().distance().example(12).hint(Hint::PlainFormula),
            formula("radius", "Radius", "It touches those who are this near.").otherwise(0.25_n).distance()
                .hint(Hint::PlainFormula),
            formula("pierce", "Pierce", "How many it passes through, or -1 for all.").otherwise(0).at_least(-1)
                .hint(Hint::PlainFormula),
            place("start", "Starts at", "Where it starts. Left out, at the caster, or here in a nested hit.")
                .hint(Hint::Advanced),
            formula("count", "Count", "How many fly.").otherwise(1).at_least(0)
                .hint(Hint::Advanced).hint(Hint::PlainFormula),
            formula("spread", "Spread angle", "The angle over which they fan out.")
                .otherwise(0).unit(Unit::Degrees).at_least(0).at_most(360).hint(Hint::PlainFormula),
            actor_word("homing", "Homing", "It turns toward this actor, and touches no one else; or toward the aim.")
                .hint(Hint::Advanced),
            flag("touches_others", "Touches others", "It also touches those on its way, and ends on reaching that actor.")
                .otherwise(false).acts_with(Gate::has("homing"), "'homing'").hint(Hint::Advanced),
            flag("stops_at_aim", "Stops at the aim", "It flies no farther than the aim.").otherwise(false)
                .hint(Hint::Advanced),
            flag("returns", "Returns", "It then flies back to its source, and may touch everyone once more.")
                .otherwise(false).hint(Hint::Advanced),
            flag("flown_by_game", "Flown by the game", "In a game, the game moves it and says whom it touches.")
                .otherwise(false).hint(Hint::Advanced),
            rehit("It may touch an actor again after so long. Left out, never."),
        }),
        object_fields(),
    })};
    return shape;
}

const Shape& zone_shape() {
    static const Shape shape{"zone", "A hit whose area stays for a time: a fire, a trap, a cloud.", joined({
        section("", {
            formula("duration", "Duration", "How long it stays.").required().seconds()
                .example(5).hint(Hint::PlainFormula),
            formula("every", "Every", "It lands on those inside so often. Left out, it lands on each who enters.")
                .seconds().at_least(limits::least_period).hint(Hint::PlainFormula),
            flag("execute_immediately", "Land at once", "Also lands at the moment it appears.")
                .otherwise(false).acts_with(Gate::has("every"), "'every'").hint(Hint::Advanced),
            formula("uses", "Uses", "It ends after so many landings: actors, or periods that pick anyone.").at_least(0)
                .hint(Hint::Advanced).hint(Hint::PlainFormula),
            formula("limit", "Limit", "A new one ends its source's oldest beyond so many.").at_least(0)
                .hint(Hint::Advanced).hint(Hint::PlainFormula),
            reference(Referent::Effect, "inside", "Inside", "Lasting effects that an actor has while it is inside.").list(),
            linger().acts_with(Gate::has("inside"), "'inside'"),
            shots(),
            commands("on_leave", "On leave", "Runs for each who leaves alive before it ends.").hint(Hint::Advanced),
            actor_word("follows", "Follows", "It sticks to this actor, to the nearest for 'enemy', or to the aim.")
                .hint(Hint::Advanced),
            formula("speed", "Speed", "It goes toward that actor so fast, in place of sticking to it.")
                .unit(Unit::Speed).positive().acts_with(Gate::has("follows"), "'follows'").hint(Hint::PlainFormula),
        }),
        object_fields(),
    })};
    return shape;
}

const Shape& bounce_shape() {
    static const Shape shape{"bounce", "A hit that jumps from one actor to the next.", joined({
        section("", {
            formula("jumps", "Jumps", "How many times it jumps after the first landing.").required().at_least(0)
                .example(3).hint(Hint::PlainFormula),
            formula("range", "Range", "How far one jump may be.").required().distance()
                .example(6).hint(Hint::PlainFormula),
            formula("delay", "Delay", "The time between landings.").otherwise(0).seconds().hint(Hint::PlainFormula),
            rehit("It may come back to an actor after so long. Left out, never."),
        }),
        object_fields(),
    })};
    return shape;
}

const Shape& aura_shape() {
    static const Shape shape{"aura", "Effects for those who are near an effect's target.", section("", {
        reference(Referent::Area, "area", "Area", "Its shape around the target: an area asset, or an area of its own.")
            .shaped(inline_area_shape).required(),
        choice(Targets::Allies, "targets", "Targets", "Whom it acts on. Allies include its bearer."),
        when("Acts only on those for whom this is true. The source is its bearer.").hint(Hint::Advanced),
        reference(Referent::Effect, "effects", "Effects", "Lasting effects that they have while they are inside.")
            .list().required().only({!Gate::has("shots"), "an aura without 'shots'"}),
        reference(Referent::Effect, "effects", "Effects", "Lasting effects that they have while they are inside.")
            .list().only({Gate::has("shots"), "'shots'"}),
        linger(),
        shots(),
    })};
    return shape;
}

// clang-format on

}  // namespace spellbench
