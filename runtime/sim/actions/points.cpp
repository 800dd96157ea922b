#include "runtime/sim/actions/points.hpp"

#include "runtime/core/verbs.hpp"
#include "runtime/sim/actions/listeners.hpp"
#include "runtime/sim/actors/targeting.hpp"
#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

/// One reaction of one instance, faced with one firing of its point.
class ReactionRunner {
public:
    ReactionRunner(Sim& sim, Action& action, InstanceSlot slot, std::uint32_t place)
        : sim_(sim),
          action_(action),
          slot_(slot),
          instance_(sim[slot]),
          guard_{instance_.effect, place},
          reaction_(sim[instance_.effect].reactions[place]) {}

    void try_to_run(EventId firing) {
        Time& ready = InstanceMemory(sim_, instance_).reactions_ready()[guard_.reaction];
        if (sim_.now() < ready || (!reaction_.chain && is_guarded(sim_, guard_))) return;
        if (!holds(sim_, action_, reaction_.if_tags)) return;
        EvalScope scope = reaction_scope(firing);
        const TracedValue when = evaluate(sim_, reaction_.when, scope);
        if (when.value == 0) return;

        ready = sim_.now() + (reaction_.cooldown.is_constant()
                                  ? reaction_.cooldown.constant
                                  : std::max(Time{}, evaluate(sim_, reaction_.cooldown, scope).value));
        scope.cause = record(sim_, EventKind::Reaction, firing, [&](Event& event) {
            describe_instance(sim_, instance_, event);
            event.detail = static_cast<std::uint8_t>(reaction_.on);
            event.item = static_cast<std::uint32_t>(sim_[instance_.target].id);
        });
        TracedMath work(sim_);
        if (!reaction_.when.is_constant()) work.note_on(scope.cause, work.named(when, Meaning::When));
        for (const Command& command : reaction_.then) carry_out(command, scope);
    }

private:
    EvalScope reaction_scope(EventId firing) {
        EvalScope scope = scope_of(sim_, instance_, firing);
        const ActorSlot owner = instance_.target;
        scope[Role::Owner] = scope.dice_owner = owner;
        scope[Role::Giver] = instance_.source;
        scope[Role::Source] = action_.source;
        scope[Role::Target] = action_.target;
        scope[Role::Other] = owner == action_.source ? action_.target : action_.source;
        scope.amount = action_.amount.value;
        scope.absorbed = action_.absorbed;
        scope.overkill = action_.overkill;
        scope.overheal = action_.overheal;
        scope.amount_term = action_.amount.term;
        return scope;
    }

    void carry_out(const Command& command, EvalScope& scope) {
        if (command.verb == Verb::Redirect) {
            if (is_true(sim_, command.when, scope)) redirect(resolve(sim_, command.target, scope));
        } else if (command.verb != Verb::Block && command.verb != Verb::SetAmount) {
            CommandContext origin = origin_of(sim_, scope);
            if (!reaction_.chain) origin.guards = active_guards_with(sim_, guard_);
            queue_commands(sim_, {&command, 1}, origin);
        } else if (is_true(sim_, command.when, scope)) {
            command.verb == Verb::Block ? block(scope.cause) : set_amount(command, scope);
        }
    }

    void redirect(ActorSlot to) {
        if (action_.was_redirected || !to || !sim_[to].alive || to == action_.target) return;
        action_.was_redirected = true;
        action_.target = to;
    }

    void block(EventId reaction) {
        action_.blocked = true;
        action_.blocker = instance_.effect;
        action_.blocked_at = reaction;
        blame_instance(sim_, slot_);
    }

    void set_amount(const Command& command, EvalScope& scope) {
        TracedMath work(sim_);
        const Subject subject{.actor = sim_[instance_.target].id,
                              .effect = instance_.effect,
                              .instance = instance_.id,
                              .as_of = scope.cause};
        action_.amount =
            work.named(work.not_negative(evaluate(sim_, command.value, scope)), Meaning::Reaction, subject);
        scope.amount = action_.amount.value;
        scope.amount_term = action_.amount.term;
    }

    Sim& sim_;
    Action& action_;
    InstanceSlot slot_;
    const Instance& instance_;
    ReactionGuard guard_;
    const ReactionDef& reaction_;
};

void run_reactions(Sim& sim, Action& action, ActionPoint point, ActorSlot actor, EventId firing) {
    const ActorSlot target = action.target;
    bool any_reacts = false;
    for (std::size_t age = sim[actor].responders.size; age-- > 0;) {
        const InstanceSlot slot = sim[sim[actor].responders][age];
        const Instance& instance = sim[slot];
        const auto& reactions = sim[instance.effect].reactions;
        for (std::uint32_t place = 0; place < reactions.size(); ++place) {
            if (reactions[place].on != point) continue;
            any_reacts = true;
            if (instance.paused || instance.id == action.exempt) continue;
            ReactionRunner(sim, action, slot, place).try_to_run(firing);
            if (action.blocked) return;
            const bool is_received =
                point == ActionPoint::BeforeReceiveAttack || point == ActionPoint::BeforeReceiveDamage;
            if (is_received && action.target != target) return fire(sim, action, point, action.target);
        }
    }
    if (!any_reacts) sim[actor].reacts_to.clear(point);
}

}  // namespace

SPELLBENCH_NOINLINE void answer_point(Sim& sim, Action& action, ActionPoint point, ActorSlot actor, EventId firing) {
    if (sim.host.listens_to.has(point)) run_listeners(sim, action, point, actor, firing);
    if (!action.blocked && sim[actor].reacts_to.has(point)) run_reactions(sim, action, point, actor, firing);
}

SPELLBENCH_NOINLINE void record_block(Sim& sim, const Action& action) {
    const std::string_view reason =
        action.blocker == EffectId::None ? "listener" : std::string_view(sim[action.blocker].id);
    attach_notes(sim, record_text(sim, EventKind::Blocked, action.blocked_at, action.source, action.target,
                                  symbol_of(reason), reason));
}

}  // namespace spellbench::rules
