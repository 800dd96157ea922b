#include "editor/analysis/totals.hpp"

#include <algorithm>

#include "editor/analysis/sentences.hpp"
#include "editor/language/language.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench {
namespace {

/// Damage as it is and healing with a plus, after `text`.
std::string with_amounts(std::string text, Number damage, Number healing, bool is_partial) {
    if (damage != 0) join_onto(text, " · ", sum_text(damage, is_partial));
    if (healing != 0) join_onto(text, " · ", "+" + sum_text(healing, is_partial));
    return text;
}

}  // namespace

std::string sum_text(Number sum, bool is_partial) {
    return concat(is_partial || sum == Number::max() ? "≥ " : "", sum);
}

std::string_view origin_name(FlowKey flow, const Definitions& database) {
    if (flow.effect != EffectId::None) return database.effects[flow.effect].id;
    return flow.skill != SkillId::None ? database.skills[flow.skill].id : tr("commands");
}

SpanTotals totals_within(const Lanes& lanes, Time from, Time to) {
    constexpr std::size_t most_listed = 8;
    SpanTotals totals;
    for (const ActorLanes& actor : lanes.actors) {
        totals.casts += actor.casts.within(from, to).count;
        for (const Flow& flow : actor.received) {
            const Tally::Sum sum = flow.tally.within(from, to);
            if (sum.count == 0) continue;
            (flow.key.heals ? totals.healing : totals.damage) += sum.amount;
            const auto smaller =
                std::ranges::find_if(totals.largest, [&](const auto& e) { return e.sum.amount < sum.amount; });
            totals.largest.insert(smaller, {&actor, flow.key, sum});
            if (totals.largest.size() > most_listed) totals.largest.pop_back();
        }
    }
    return totals;
}

std::string lane_summary(const ActorLanes& actor, const Lane& lane, bool is_partial) {
    if (lane.key.kind == LaneKind::Casts || lane.key.kind == LaneKind::Summons) {
        const Number dealt = (lane.key.kind == LaneKind::Casts ? actor.dealt : actor.dealt_by_summons).total().amount;
        return dealt == 0 ? "" : tr("deals {0}", sum_text(dealt, is_partial));
    }
    if (lane.key.kind != LaneKind::Damage && lane.key.kind != LaneKind::Effect) return {};
    Number damage, healing;
    for (const Flow& flow : actor.received) {
        if (lane.key.kind == LaneKind::Effect && flow.key.effect != EffectId{lane.key.item}) continue;
        (flow.key.heals ? healing : damage) += flow.tally.total().amount;
    }
    return with_amounts(lane.ticks == 0 ? "" : concat(is_partial ? "≥ " : "", ticks_text(lane.ticks)), damage, healing,
                        is_partial);
}

}  // namespace spellbench
