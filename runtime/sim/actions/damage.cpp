#include "runtime/sim/actions/damage.hpp"

#include "runtime/sim/actions/damage_parts.hpp"
#include "runtime/sim/actions/death.hpp"
#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/actions/shields.hpp"
#include "runtime/sim/actions/stages.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"

namespace spellbench::rules {
namespace {

/// Takes one part of a blow, which has passed its stages, to the target's life.
template <class Work>
class DamageLanding {
public:
    DamageLanding(Sim& sim, Action& action, Number shield_rate)
        : sim_(sim),
          action_(action),
          work_(sim),
          shield_rate_(shield_rate),
          broken_shields_(sim.scratch.borrow<InstanceSlot>()) {}

    DamageOutcome run() {
        action_.amount = work_.not_negative(action_.amount);
        fire_on_both(sim_, action_, ActionPoint::BeforeCauseDamage, ActionPoint::BeforeReceiveDamage);
        if (action_.blocked) {
            record_block(sim_, action_);
            return {DamageResult::Blocked};
        }
        land();
        fire_on_both(sim_, action_, ActionPoint::AfterCauseDamage, ActionPoint::AfterReceiveDamage);
        if (!broken_shields_.empty()) remove_broken_shields(sim_, action_, broken_shields_);
        return {DamageResult::Dealt, action_.amount.value, life_lost_};
    }

private:
    /// The event comes before the changes that it causes, and is completed once they are known.
    void land() {
        action_.cause = record(sim_, EventKind::Damage, action_.cause,
                               [&](Event& event) { describe_damage(sim_, action_, event); });
        rest_ = work_.named(action_.amount, Meaning::Total);
        work_.note_on(action_.cause, rest_);
        if (rest_.value > 0 && sim_[action_.target].traits.has(Trait::Shield))
            rest_ = drain_shields(sim_, action_, Absorbs::Damage, rest_, shield_rate_, broken_shields_);
        if (action_.damage_type != DamageTypeId::None) {
            for (const AttributeId pool : sim_.db().damage_types[action_.damage_type].absorb) drain_attribute(pool);
        }
        action_.absorbed = action_.amount.value - rest_.value;
        take_life();
        if (Event* event = recorded(sim_, action_.cause)) {
            event->values[1] = action_.absorbed;
            event->values[2] = action_.overkill;
        }
    }

    SPELLBENCH_NOINLINE void drain_attribute(AttributeId pool) {
        const auto bounds_slot = sim_[pool].bounds_slot;
        const Number least = std::max(Number{}, bounds_slot ? sim_.bounds(action_.target, *bounds_slot).min : Number{});
        const Number available = sim_.attribute(action_.target, pool).current - least;
        if (available <= 0 || rest_.value == 0) return;
        const TracedValue taken = work_.given(std::min(available, rest_.value), Meaning::Absorbed,
                                              {.actor = sim_[action_.target].id, .attribute = pool});
        work_.note_on(action_.cause, taken);
        rest_ = work_.subtract(rest_, taken);
        lower(pool, taken);
    }

    void take_life() {
        const Number before = life_of(sim_, action_.target);
        action_.overkill = std::max(Number{}, rest_.value - std::max(before, Number{}));
        const TracedValue lost = work_.named(rest_, Meaning::LifeLost);
        work_.note_on(action_.cause, lost);
        lower(sim_.db().life, lost);
        life_lost_ = before - life_of(sim_, action_.target);
        if (life_lost_ > 0) note_wound(sim_, action_.target, action_.source, action_.cause);
        life_lost_ = std::min(life_lost_, rest_.value - action_.overkill);
    }

    void lower(AttributeId pool, TracedValue by) {
        const TracedValue base = traced_base(sim_, work_, action_.target, pool);
        set_base(sim_, work_, action_.target, pool, work_.subtract(base, by), action_.cause);
    }

    Sim& sim_;
    Action& action_;
    Work work_;
    Number shield_rate_;
    ScratchList<InstanceSlot> broken_shields_;
    TracedValue rest_;  ///< What nothing has absorbed yet.
    Number life_lost_;
};

Action action_for(Sim& sim, Action action, const DamagePart& part) {
    action.damage_type = part.type;
    const Subject subject{
        .effect = action.effect, .skill = action.skill, .index = static_cast<std::uint32_t>(part.type)};
    action.amount = TracedMath(sim).named(part.amount, Meaning::Amount, subject);
    return action;
}

/// The commonest blow: one part, no modifiers, and nothing to explain.
SPELLBENCH_FLATTEN DamageOutcome deal_one_part(Sim& sim, const Action& blow, const DamagePart& part) {
    Action action = action_for(sim, blow, part);
    auto stage_tags = sim.scratch.borrow<TagId>();
    if (part.type != DamageTypeId::None && !Stages<UntracedMath>(sim, action, stage_tags, nullptr).pass())
        return {DamageResult::Cancelled};
    return DamageLanding<UntracedMath>(sim, action, part.shield_rate).run();
}

std::uint8_t number_of_part(std::span<const DamagePart> parts, const DamagePart& part) {
    const auto number = std::min<std::ptrdiff_t>(&part - parts.data() + 1, UINT8_MAX);
    return static_cast<std::uint8_t>(parts.size() > 1 ? number : 0);
}

SPELLBENCH_NOINLINE DamageOutcome deal_parts(Sim& sim, const Action& blow, std::span<const DamagePart> written) {
    auto parts = sim.scratch.borrow<DamagePart>();
    parts.assign(written.begin(), written.end());
    auto stage_tags = sim.scratch.borrow<TagId>();
    if (!work_out_damage(sim, blow, parts, stage_tags)) return {DamageResult::Cancelled};

    DamageOutcome total{DamageResult::Blocked};
    auto tags = stage_tags.begin();
    for (const DamagePart& part : parts) {
        Action action = blow;
        action.damage_type = part.type;
        action.part = number_of_part(parts, part);
        action.amount = part.amount;
        action.stage_tags = {tags, std::find(tags, stage_tags.end(), TagId::None)};
        tags += std::ssize(action.stage_tags) + 1;
        const DamageOutcome outcome = DamageLanding<TracedMath>(sim, action, part.shield_rate).run();
        if (outcome.result == DamageResult::Dealt)
            total = {DamageResult::Dealt, total.amount + outcome.amount, total.life_lost + outcome.life_lost};
    }
    return total;
}

}  // namespace

bool work_out_damage(Sim& sim, const Action& blow, std::vector<DamagePart>& parts, std::vector<TagId>& stage_tags) {
    if (has_skill_modifiers(sim, blow.source)) modify_damage(sim, blow, parts);
    auto whens = sim.scratch.borrow<SharedWhens::value_type>();
    for (DamagePart& part : parts) {
        Action action = action_for(sim, blow, part);
        action.part = number_of_part(parts, part);
        if (part.type != DamageTypeId::None && !Stages<TracedMath>(sim, action, stage_tags, &whens).pass())
            return false;
        part.amount = action.amount;
        stage_tags.push_back(TagId::None);
    }
    return true;
}

SPELLBENCH_NOINLINE DamageOutcome deal_damage(Sim& sim, const Action& action, std::span<const DamagePart> parts) {
    if (!sim[action.target].alive) {
        refuse(sim, Refusal::Dead, action.cause, {action.source, action.target, action.effect, action.skill});
        return {DamageResult::Refused};
    }
    if (parts.size() > 1 || has_skill_modifiers(sim, action.source) || sim.host.explainer != nullptr)
        return deal_parts(sim, action, parts);
    return deal_one_part(sim, action, parts.front());
}

}  // namespace spellbench::rules
