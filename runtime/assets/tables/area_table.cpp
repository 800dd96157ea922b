#include "runtime/assets/tables/rows.hpp"

namespace spellbench {

using namespace rows;

// clang-format off

namespace {

Fields area_fields() {
    return section("", {
        formula("radius", "Radius", "How far it reaches from its centre.").required().distance()
            .hint(Hint::PlainFormula),
        formula("inner_radius", "Inner radius", "Makes it a ring: those nearer than this are left out.")
            .otherwise(0).distance().hint(Hint::Advanced).hint(Hint::PlainFormula),
        formula("angle", "Angle", "The opening of a cone around the way that its centre faces.")
            .otherwise(360).unit(Unit::Degrees).at_least(0).at_most(360)
            .only({!Gate::has("width"), "an area without a 'width'", true}).hint(Hint::PlainFormula),
        formula("width", "Width", "Makes it a strip this wide, as long as the radius, along the way that its centre faces.")
            .distance().hint(Hint::PlainFormula),
        place("centre", "Centre",
              "Left out, it is the caster; the aim for a circle in a point skill; and here in a nested hit."),
    });
}

}  // namespace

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

const Shape& place_shape() {
    static const Shape shape{"place", "A place that is measured from an actor, the aim or here.", section("", {
        actor_word("near", "Near", "An actor, aim or here. The place starts there, and faces the same way.").required(),
        formula("turn", "Turn", "Turns it to the right, before it is moved.").otherwise(0).unit(Unit::Degrees)
            .hint(Hint::Advanced).hint(Hint::PlainFormula),
        formula("ahead", "Ahead", "Moves it forward.").otherwise(0).unit(Unit::Distance).hint(Hint::PlainFormula),
        formula("right", "Right", "Moves it to the right.").otherwise(0).unit(Unit::Distance).hint(Hint::PlainFormula),
        formula("scatter", "Scatter", "Moves it to a random spot within this radius.").otherwise(0).distance()
            .hint(Hint::PlainFormula),
    })};
    return shape;
}

// clang-format on

}  // namespace spellbench
