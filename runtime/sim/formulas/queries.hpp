#pragma once

#include "runtime/sim/formulas/evaluate.hpp"
#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// A call of a formula function that reads the present. The actors that its node names have been found.
struct FunctionCall {
    Sim& sim;
    const Node& node;
    ActorSlot actor, second_actor;
    Arithmetic& arithmetic;
    const EvalScope& scope;
};

/// One for each function of the group "the present"; docs/formulas.md says what they give.
namespace queries {
Number has_tag(const FunctionCall& query);
Number stacks_of(const FunctionCall& query);
Number remaining(const FunctionCall& query);
Number cooldown(const FunctionCall& query);
Number charges(const FunctionCall& query);
Number is_alive(const FunctionCall& query);
Number alive(const FunctionCall& query);
Number same(const FunctionCall& query);
Number distance(const FunctionCall& query);
Number x(const FunctionCall& query);
Number y(const FunctionCall& query);
Number z(const FunctionCall& query);
Number in_state(const FunctionCall& query);
Number level(const FunctionCall& query);
Number is_enemy(const FunctionCall& query);
Number is_moving(const FunctionCall& query);
Number angle(const FunctionCall& query);
Number has_acted(const FunctionCall& query);
Number action_has(const FunctionCall& query);
Number is_casting(const FunctionCall& query);
Number since_cast(const FunctionCall& query);
Number shield_of(const FunctionCall& query);
Number resting(const FunctionCall& query);
Number data_of(const FunctionCall& query);
}  // namespace queries

}  // namespace spellbench::rules
