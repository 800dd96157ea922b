#include "runtime/assets/tables/rows.hpp"

namespace spellbench {

using namespace rows;

// clang-format off
namespace {

Gate in_foreground() { return !Gate::is("background", {true}); }
Rule foreground() { return {in_foreground(), "a skill that is not 'background'", true}; }

Row skill_formula(Words key, Words label, Words help) { return formula(key, label, help).scope(FormulaScope::Skill); }

const Shape& hit_damage_shape() {
    static const Shape shape{"hit_damage", "The damage that a hit deals.", section("", {
        amount("The damage before its type's stages.").required(),
        damage_type(),
    })};
    return shape;
}

const Shape& hit_heal_shape() {
    static const Shape shape{"hit_heal", "The healing that a hit gives.", section("", {
        amount("The life to restore.").required(),
    })};
    return shape;
}

Fields timing_fields() {
    return section("Timing", {
        skill_formula("duration", "Duration", "How long the caster is busy.").otherwise(0).seconds().only(foreground()),
        skill_formula("cooldown", "Cooldown", "The time to regain one charge.")
            .otherwise(0).seconds().unreal("Cooldown Gameplay Effect").hint(Hint::StartsOpen),
        number("charges", "Charges", "How many casts can be saved up.")
            .otherwise(1).whole_from(1).acts_with(Gate::has("cooldown"), "a 'cooldown'"),
        skill_formula("time_scale", "Time scale",
                      "Multiplies the duration and the times of hits and dashes: attack speed, haste.")
            .otherwise(1).at_least(0),
        flag("background", "Background", "Can be cast during another cast.").otherwise(false),
    });
}

Fields casting_fields() {
    return section("Casting", {
        skill_formula("level", "Level", "The skill's rank. Left out, it is the caster's level.")
            .hint(Hint::PlainFormula),
        skill_formula("cost", "Cost", "What the caster pays, by attribute.")
            .map_by(Referent::Attribute).unreal("Cost Gameplay Effect"),
        number("range", "Range", "The greatest distance to the cast's target.").distance(),
        condition("cast_if", "Cast if", "It is refused unless the caster's tags meet this.")
            .unreal("Activation Required Tags, Activation Blocked Tags"),
        condition("interrupt_when", "Interrupt when", "It is interrupted as soon as the caster's tags meet this."),
        when("Any further condition for casting.").scope(FormulaScope::Skill).unreal("Can Activate Ability"),
        tag_list("cancels", "Cancels", "It may interrupt a running skill with these tags.")
            .acts_with(in_foreground(), "being cast in the foreground").unreal("Cancel Abilities with Tag"),
    });
}

Fields area_fields() {
    return section("", {
        number("radius", "Radius", "How far it reaches from its centre.").required().distance(),
        number("angle", "Angle", "The opening of a cone around the caster's facing.")
            .otherwise(360).unit(Unit::Degrees).at_least(0).at_most(360)
            .only({!Gate::has("width"), "an area without a 'width'", true}),
        number("width", "Width", "Makes it a strip this wide, as long as the radius, along the caster's facing.")
            .distance(),
        choice(AreaCentre::Caster, "centre", "Centre", "Whom it is centred on."),
    });
}

}  // namespace

const Shape& skill_shape() {
    static const Shape shape{"skill", "Something that an actor casts.", file_of(renamable(joined({
        section("", {
            choice(SkillKind::Spell, "kind", "Kind", "Decides which action points fire."),
        }),
        timing_fields(),
        casting_fields(),
        section("Hits", {
            objects(hit_shape, "hits", "Hits", "The moments at which it picks targets and acts on them.")
                .scope(FormulaScope::Skill).hint(Hint::StartsOpen),
        }),
        section("Dashes", {
            objects(dash_shape, "moves", "Dashes", "The caster's own moves during the cast."),
        }),
        section("Tags", {
            tag_list("tags", "Tags", "Describe the skill, for blocks, cancels and reactions.").unreal("Ability Tags"),
            tag_list("granted_tags", "Granted tags", "The caster has these during the cast.")
                .only(foreground()).unreal("Activation Owned Tags"),
        }),
        section("Presentation", {
            text("animation", "Animation", "Text for the game, carried on the cast event."),
            text("fx", "FX", "Text for the game, carried on the cast event."),
        }),
    })))};
    return shape;
}

const Shape& hit_shape() {
    static const Shape shape{"hit", "A moment at which a skill picks targets and acts on them.", joined({
        section("", {number("at", "At", "The time from the start of the cast.").otherwise(0).seconds()
            .hint(Hint::Unlabelled)}),
        picking(""),
        section("", {
            when("Picks only targets for which this is true.").hint(Hint::Advanced),
            formula("travel", "Travel", "The time from picking to landing, as for a projectile.")
                .otherwise(0).seconds().hint(Hint::Advanced),
            object(hit_damage_shape, "damage", "Damage", "Dealt to each target."),
            object(hit_heal_shape, "heal", "Heal", "Given to each target.").hint(Hint::Advanced),
            reference(Referent::Effect, "effects", "Effects", "Applied to each target, in order.").list(),
            text("cue", "Cue", "Text for the game, recorded once whether or not anyone is hit.").unreal("Gameplay Cue")
                .hint(Hint::Advanced),
        }),
    })};
    return shape;
}

const Shape& dash_shape() {
    static const Shape shape{"dash", "A move of the caster along its facing.", section("", {
        number("at", "At", "The time from the start of the cast.").otherwise(0).seconds().hint(Hint::Unlabelled),
        number("duration", "Duration", "How long it takes. With 0 it is a blink.").required().seconds().example(0.25_n),
        number("distance", "Distance", "How far forward, or backward if negative.").required().unit(Unit::Distance),
    })};
    return shape;
}

const Shape& area_shape() {
    static const Shape shape{"area", "A circle, cone or strip that several hits can share.",
        file_of(renamable(area_fields()))};
    return shape;
}

const Shape& inline_area_shape() {
    static const Shape shape{"inline_area",
        "A circle, cone or strip that belongs to one hit or command.", area_fields()};
    return shape;
}

// clang-format on

}  // namespace spellbench
