#include "runtime/sim/actions/damage.hpp"

#include "runtime/sim/actions/death.hpp"
#include "runtime/sim/actions/points.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/settling.hpp"

namespace spellbench::rules {
namespace {

template <class Work>
class DamagePipeline {
public:
    DamagePipeline(Sim& sim, Action& action)
        : sim_(sim),
          action_(action),
          work_(sim),
          stage_tags_(sim.scratch.borrow<TagId>()),
          broken_shields_(sim.scratch.borrow<InstanceSlot>()) {}

    SPELLBENCH_FLATTEN DamageOutcome run() {
        if (action_.damage_type != DamageTypeId::None && !pass_stages()) return {DamageResult::Cancelled};
        action_.amount = work_.not_negative(action_.amount);
        fire_on_both(sim_, action_, ActionPoint::BeforeCauseDamage, ActionPoint::BeforeReceiveDamage);
        if (action_.blocked) {
            record_block(sim_, action_);
            return {DamageResult::Blocked};
        }
        land();
        fire_on_both(sim_, action_, ActionPoint::AfterCauseDamage, ActionPoint::AfterReceiveDamage);
        if (!broken_shields_.empty()) remove_broken_shields();
        return {DamageResult::Dealt, action_.amount.value, life_lost_};
    }

private:
    bool pass_stages() {
        const DamageTypeDef& type = sim_.db().damage_types[action_.damage_type];
        EvalScope scope;
        scope[Role::Source] = scope.dice_owner = action_.source;
        scope[Role::Target] = action_.target;
        scope.dice = type.symbol;
        scope.cause = action_.cause;
        for (std::size_t place = 0; place < type.stages.size(); ++place) {
            scope.amount = action_.amount.value;
            scope.amount_term = action_.amount.term;
            if (!pass_stage(type.stages[place], place, scope)) return false;
        }
        return true;
    }

    bool pass_stage(const StageDef& stage, std::size_t place, const EvalScope& scope) {
        if (!holds(sim_, action_, stage.if_tags)) return true;
        const TracedValue when = work_.named(evaluate(sim_, stage.when, scope), Meaning::When, {}, stage.name.text);
        if (when.value == 0) {
            work_.set_aside(action_.amount, when);
            return true;
        }
        TracedValue amount = stage.cancel ? work_.given(0) : action_.amount;
        if (stage.amount) amount = evaluate(sim_, *stage.amount, scope);
        action_.amount = work_.named(amount, Meaning::Stage, {}, stage.name.text);
        if (!stage.when.is_constant()) work_.set_aside(action_.amount, when);
        for (const TagId tag : stage.tags) stage_tags_.push_back(tag);
        action_.stage_tags = stage_tags_;

        const EventId passed = record(sim_, EventKind::Stage, action_.cause, [&](Event& event) {
            describe(event);
            event.values[1] = Number::from_millionths(static_cast<std::int64_t>(place));
        });
        work_.note_on(passed, action_.amount);
        if (!stage.cancel) return true;
        record_text(sim_, EventKind::Blocked, passed, action_.source, action_.target, stage.name.symbol,
                    stage.name.text);
        return false;
    }

    void describe(Event& event) {
        event.source = sim_[action_.source].id;
        event.target = sim_[action_.target].id;
        event.effect = action_.effect;
        event.skill = action_.skill;
        event.origin = action_.origin;
        event.credit = credit_for(sim_, action_.source);
        event.item = static_cast<std::uint32_t>(action_.damage_type);
        event.values[0] = action_.amount.value;
    }

    /// The event comes before the changes that it causes, and is completed once they are known.
    void land() {
        action_.cause = record(sim_, EventKind::Damage, action_.cause, [&](Event& event) { describe(event); });
        rest_ = work_.named(action_.amount, Meaning::Total);
        work_.note_on(action_.cause, rest_);
        if (rest_.value > 0 && sim_[action_.target].traits.has(Trait::Shield)) drain_shields();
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

    TracedValue absorb(Number available, Meaning meaning, const Subject& subject) {
        const TracedValue taken = work_.given(std::min(available, rest_.value), meaning, subject);
        work_.note_on(action_.cause, taken);
        rest_ = work_.subtract(rest_, taken);
        return taken;
    }

    SPELLBENCH_NOINLINE void drain_shields() {
        find_active(sim_, action_.target, Trait::Shield, [&](InstanceSlot slot, const EffectDef& effect) {
            if (!holds(sim_, action_, effect.shield->if_tags)) return false;
            const Instance& instance = sim_[slot];
            Number& left = InstanceMemory(sim_, instance)[InstanceMemory::Extra::Shield];
            if (left == 0) return false;
            left -= absorb(left, Meaning::Shield,
                           {.effect = instance.effect, .instance = instance.id, .as_of = instance.applied})
                        .value;
            if (left == 0) broken_shields_.push_back(slot);
            return rest_.value == 0;
        });
    }

    SPELLBENCH_NOINLINE void drain_attribute(AttributeId pool) {
        const auto bounds_slot = sim_[pool].bounds_slot;
        const Number least = std::max(Number{}, bounds_slot ? sim_.bounds(action_.target, *bounds_slot).min : Number{});
        const Number available = sim_.attribute(action_.target, pool).current - least;
        if (available <= 0 || rest_.value == 0) return;
        lower(pool, absorb(available, Meaning::Absorbed, {.actor = sim_[action_.target].id, .attribute = pool}));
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

    SPELLBENCH_NOINLINE void remove_broken_shields() {
        EventId last_removal = EventId::None;
        for (const InstanceSlot slot : broken_shields_) {
            last_removal = remove_instance(sim_, slot, Removal::Depleted, action_.cause);
        }
        settle(sim_, action_.target, last_removal);
    }

    Sim& sim_;
    Action& action_;
    Work work_;
    ScratchList<TagId> stage_tags_;
    ScratchList<InstanceSlot> broken_shields_;
    TracedValue rest_;  ///< What nothing has absorbed yet.
    Number life_lost_;
};

}  // namespace

SPELLBENCH_NOINLINE DamageOutcome deal_damage(Sim& sim, Action action, TracedValue amount, DamageTypeId type) {
    if (!sim[action.target].alive) {
        refuse(sim, Refusal::Dead, action.cause, {action.source, action.target, action.effect, action.skill});
        return {DamageResult::Refused};
    }
    action.damage_type = type;
    action.amount = TracedMath(sim).named(amount, Meaning::Amount, {.effect = action.effect, .skill = action.skill});
    return sim.host.explainer == nullptr ? DamagePipeline<UntracedMath>(sim, action).run()
                                         : DamagePipeline<TracedMath>(sim, action).run();
}

}  // namespace spellbench::rules
