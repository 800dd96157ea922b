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

/// How far a modifier is from doing nothing, after stacks.
inline Number strength_of(ModifierOp op, Number value, std::uint32_t stacks) {
    return abs(op == ModifierOp::Multiply ? Arithmetic{}.power(value, stacks) - 1 : Arithmetic{}.times(value, stacks));
}
inline Number strength_of(const HeldModifier& modifier) {
    return strength_of(modifier.op, modifier.value, modifier.stacks);
}

/// (base + add) × (1 + percent / 100) × multiply + add_final. `each(op, use)` calls `use` with the value and the stacks
/// of every modifier with that operation that counts.
TracedValue combine_modifiers(TracedMath& work, TracedValue base, const auto& each) {
    TracedValue value = base;
    std::optional<TracedValue> percent;
    const auto add = [&](TracedValue amount, std::uint32_t stacks) {
        value = work.add(value, work.stacked(amount, stacks));
    };
    each(ModifierOp::Add, add);
    each(ModifierOp::Percent, [&](TracedValue amount, std::uint32_t stacks) {
        const TracedValue total = work.stacked(amount, stacks);
        percent = percent ? work.add(*percent, total) : total;
    });
    if (percent) value = work.multiply(value, percent_factor(work, *percent));
    each(ModifierOp::Multiply,
         [&](TracedValue factor, std::uint32_t stacks) { value = multiplied(work, value, factor, stacks); });
    each(ModifierOp::AddFinal, add);
    return value;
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
