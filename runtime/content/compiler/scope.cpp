#include "runtime/content/compiler/scope.hpp"

#include "runtime/content/compiler/actor_names.hpp"

namespace spellbench {

std::vector<std::string_view> Scope::actor_names() const {
    std::vector<std::string_view> names;
    for (const std::string_view word : words_of<Role>) {
        if (roles.has(*from_word<Role>(word))) names.push_back(word);
    }
    if (known_actors) names.insert(names.end(), known_actors->ids().begin(), known_actors->ids().end());
    return names;
}

std::span<const FormulaWord> formula_words() {
    static constexpr std::array<FormulaWord, 7> words{{
        {"level", Op::Level, "The level of this effect, skill or actor."},
        {"stacks", Op::Stacks, "How many stacks the instance has."},
        {"time", Op::Now, "Seconds since the run began."},
        {"amount", Op::Amount, "The damage or healing in hand."},
        {"absorbed", Op::Absorbed, "The part of the damage that shields and absorbing attributes took."},
        {"overkill", Op::Overkill, "The part of the damage beyond the life that was left."},
        {"overheal", Op::Overheal, "The part of the healing that life did not gain."},
    }};
    return words;
}

Scope attribute_scope() {
    return {.place = "an attribute",
            .naming = Naming::Bare,
            .words = {Op::Level},
            .barred_groups = {FunctionGroup::Dice, FunctionGroup::Present}};
}

Scope stage_scope() {
    return {.place = "a damage stage", .roles = {Role::Source, Role::Target}, .words = {Op::Amount}};
}

Scope hook_scope(const EffectDef& effect) {
    return {.place = "an effect",
            .roles = {Role::Source, Role::Target},
            .words = {Op::Level, Op::Stacks},
            .callers = &effect.callers};
}

Scope effect_scope(EffectDef& effect) {
    Scope scope = hook_scope(effect);
    scope.captured = scope.roles;
    scope.captures = &effect.captures;
    return scope;
}

Scope reaction_scope(const EffectDef& effect) {
    return {.place = "a reaction",
            .roles = {Role::Owner, Role::Other, Role::Giver, Role::Source, Role::Target},
            .words = {Op::Level, Op::Stacks, Op::Amount, Op::Absorbed, Op::Overkill, Op::Overheal},
            .callers = &effect.callers};
}

Scope skill_scope() { return {.place = "a skill", .roles = {Role::Source, Role::Target}, .words = {Op::Level}}; }

Scope hit_amount_scope() {
    Scope scope = skill_scope();
    scope.captured = {Role::Source};
    return scope;
}

Scope rotation_scope() { return {.place = "a rotation", .roles = {Role::Owner, Role::Target}, .words = {Op::Now}}; }

Scope chase_scope() { return {.place = "a chase speed", .roles = {Role::Owner}}; }

Scope machine_scope() { return {.place = "a machine", .roles = {Role::Owner, Role::Enemy}}; }

Scope scenario_scope(const ActorNames* known_actors, const MachineDef* procedure) {
    return {.place = "a scenario",
            .naming = Naming::Ids,
            .words = {Op::Now},
            .machine = procedure,
            .known_actors = known_actors};
}

Scope awaited_scope(Scope scope, std::string_view place) {
    scope.place = place;
    scope.roles.remove(Role::Enemy);
    // These change between steps, when nothing looks at the condition.
    scope.words.remove(Op::Now);
    scope.barred_functions = {Op::Distance, Op::X, Op::Y, Op::Z, Op::Remaining, Op::Cooldown};
    scope.barred_groups.add(FunctionGroup::Dice);
    return scope;
}

Scope check_scope(Scope scope) {
    scope.place = "a check";
    scope.barred_groups.add(FunctionGroup::Dice);
    return scope;
}

}  // namespace spellbench
