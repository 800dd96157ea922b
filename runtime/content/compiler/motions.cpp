#include "runtime/content/compiler/commands.hpp"
#include "runtime/content/compiler/places.hpp"

namespace spellbench {
namespace {

void read_sequence(const Cursor& motion, const Scope& scope, MoveDef& move, Compilation& compilation) {
    const auto begin = static_cast<std::uint32_t>(move.steps.size());
    move.steps.push_back({.kind = MotionStep::Kind::Begin, .amount = motion["repeat"].number()});
    for (const Cursor& part : motion["sequence"].items()) read_motion(part, scope, move, compilation);
    move.steps[begin].partner = static_cast<std::uint32_t>(move.steps.size());
    move.steps.push_back({.kind = MotionStep::Kind::End, .partner = begin});
}

}  // namespace

void read_motion(const Cursor& motion, const Scope& scope, MoveDef& move, Compilation& compilation) {
    using enum MotionStep::Kind;
    const auto is = [&](std::string_view key) { return motion.json().find(key) != nullptr; };
    if (is("sequence")) {
        read_sequence(motion, scope, move, compilation);
    } else if (is("to") || is("by") || is("toward")) {
        move.steps.push_back({.kind = is("to") ? To : is("by") ? By : Toward, .point = motion["by"].vector()});
        move.legs.push_back(
            {.to = is("to") ? read_place(motion["to"], scope, compilation) : PlaceDef{},
             .toward = is("toward") ? read_actor_or_place(motion["toward"], scope, compilation) : ActorRef{},
             .distance = compilation.formula(motion["distance"], scope),
             .speed = compilation.formula(motion["speed"], scope),
             .duration = compilation.optional_formula(motion["duration"], scope)});
    } else if (is("wait")) {
        move.steps.push_back({.kind = Wait, .amount = motion["wait"].number()});
    }
}

}  // namespace spellbench
