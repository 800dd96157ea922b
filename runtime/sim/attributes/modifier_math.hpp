#pragma once

#include "runtime/sim/formulas/traced_math.hpp"

namespace spellbench::rules {

/// 1 + `percent` / 100, and never below 0.
inline TracedValue percent_factor(auto& work, TracedValue percent) {
    return work.not_negative(work.add(work.given(1), work.divide(percent, work.given(100))));
}

/// Multiplies by `factor` once for each stack.
SPELLBENCH_NOINLINE TracedValue multiplied(auto& work, TracedValue traced, TracedValue factor, std::uint32_t stacks) {
    constexpr std::uint32_t most_single_multiplications = 64;
    if (stacks > most_single_multiplications) {
        return work.multiply(traced, work.power(factor, work.given(stacks, Meaning::Stacks)));
    }
    for (std::uint32_t i = 0; i < stacks; ++i) traced = work.multiply(traced, factor);
    return traced;
}

inline Number stacked_value(const HeldModifier& modifier) {
    return modifier.stacks == 1 ? modifier.value : Arithmetic{}.times(modifier.value, modifier.stacks);
}

/// How far the modifier is from doing nothing, after stacks.
inline Number strength_of(const HeldModifier& modifier) {
    if (modifier.op != ModifierOp::Multiply) return abs(stacked_value(modifier));
    return abs(Arithmetic{}.power(modifier.value, modifier.stacks) - 1);
}

/// What a modifier makes of a base when it is executed.
inline TracedValue executed_on(auto& work, TracedValue base, ModifierOp op, TracedValue value, std::uint32_t stacks) {
    switch (op) {
        case ModifierOp::Add:
        case ModifierOp::AddFinal: return work.add(base, work.stacked(value, stacks));
        case ModifierOp::Percent: return work.multiply(base, percent_factor(work, work.stacked(value, stacks)));
        case ModifierOp::Multiply: return multiplied(work, base, value, stacks);
        case ModifierOp::Override: break;
    }
    return value;
}

}  // namespace spellbench::rules
