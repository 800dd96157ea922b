#pragma once

#include <optional>

#include "runtime/core/event_words.hpp"
#include "runtime/sim/actions/action.hpp"
#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

enum class DamageResult : std::uint8_t { Dealt, Refused, Cancelled, Blocked };

struct DamageOutcome {
    DamageResult result = DamageResult::Dealt;
    Number amount, life_lost;
};

/// Takes each part through its source's skill modifiers and its type's stages. Returns false if a stage cancelled the
/// blow. `stage_tags` gets the tags that the stages added, with a `None` after each part's.
bool work_out_damage(Sim& sim, const Action& blow, std::vector<DamagePart>& parts, std::vector<TagId>& stage_tags);

/// Works the damage out, then takes each part in turn through the action points, shields and `absorb` attributes to the
/// target's life. There is one part at least.
DamageOutcome deal_damage(Sim& sim, const Action& action, std::span<const DamagePart> parts);

/// The same for a `damage` field. `amount_of` is called once for each of its parts, in order.
DamageOutcome deal_damage(Sim& sim, const Action& action, const std::vector<AmountDef>& damage, const EvalScope& scope,
                          const auto& amount_of) {
    const auto read = [&](const AmountDef& part) {
        return DamagePart{amount_of(part), part.type, evaluate_size(sim, part.shield_rate, scope)};
    };
    if (damage.size() == 1) [[likely]] {
        const DamagePart only = read(damage.front());
        return deal_damage(sim, action, {&only, 1});
    }
    auto parts = sim.scratch.borrow<DamagePart>();
    for (const AmountDef& part : damage) parts.push_back(read(part));
    return deal_damage(sim, action, parts);
}

}  // namespace spellbench::rules
