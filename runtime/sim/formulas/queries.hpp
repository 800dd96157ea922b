#pragma once

#include "runtime/sim/state/sim.hpp"

namespace spellbench::rules {

/// A call of a formula function that reads the present. The actors that its node names have been found.
struct Query {
    Sim& sim;
    const Node& node;
    ActorSlot actor, second_actor;
    Arithmetic& arithmetic;
};

/// One for each function of the group "the present"; docs/formulas.md says what they give.
namespace queries {
Number has_tag(const Query& query);
Number stacks_of(const Query& query);
Number remaining(const Query& query);
Number cooldown(const Query& query);
Number charges(const Query& query);
Number is_alive(const Query& query);
Number alive(const Query& query);
Number same(const Query& query);
Number distance(const Query& query);
Number x(const Query& query);
Number y(const Query& query);
Number z(const Query& query);
Number in_state(const Query& query);
}  // namespace queries

}  // namespace spellbench::rules
