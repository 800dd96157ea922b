#include "runtime/sim/actions/reactions.hpp"

#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/steps/queue.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

class ReactionRunner {
public:
    ReactionRunner(Sim& sim, Action& action, InstanceSlot slot, std::uint32_t place, ActorSlot subject)
        : sim_(sim),
          action_(action),
          tags_(action.tags()),
          slot_(slot),
          instance_(sim[slot]),
          subject_(subject),
          other_(subject == action.source ? action.target : action.source),
          guard_{instance_.effect, place},
          reaction_(sim[instance_.effect].reactions[place]),
          now_(clock_time(sim, instance_)) {}

    void try_to_run(EventId firing) {
        if (!is_for_this_action() || is_resting() || has_answered_this_cast()) return;
        EvalScope scope = reaction_scope(firing);
        if (reaction_.of != ReactionOf::Owner && !watches_subject(scope)) return;
        const TracedValue when = evaluate(sim_, reaction_.when, scope);
        if (when.value == 0) return;

        begin_rest(reaction_.cooldown.is_constant() ? reaction_.cooldown.constant
                                                    : evaluate_size(sim_, reaction_.cooldown, scope));
        note_answer();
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
    bool is_for_this_action() {
        if (reaction_.skill != SkillId::None && reaction_.skill != action_.skill && reaction_.skill != action_.origin)
            return false;
        if (reaction_.effect != EffectId::None && reaction_.effect != action_.effect) return false;
        return (reaction_.chain || !is_guarded(sim_, guard_)) && holds(sim_, tags_, reaction_.if_tags);
    }

    bool watches_subject(const EvalScope& scope) {
        const ActorSlot owner = instance_.target;
        if (reaction_.of == ReactionOf::Summons) return sim_[subject_].summoner == owner;
        if ((sim_[owner].team == sim_[subject_].team) != (reaction_.of == ReactionOf::Allies)) return false;
        const Vector gap = position_of(sim_, subject_) - position_of(sim_, owner);
        return length_squared(gap) <= squared_reach(evaluate_size(sim_, reaction_.radius, scope));
    }

    Time& ready() { return InstanceMemory(sim_, instance_).reactions_ready()[guard_.reaction]; }
    List<RestToward>& rests_toward() { return sim_.state.locals[InstanceMemory(sim_, instance_).locals()].rests; }

    /// Where the rest toward the other actor is, or belongs.
    std::size_t place_among(std::span<const RestToward> rests) {
        const auto key = [](const RestToward& each) { return std::pair(each.reaction, each.other); };
        return std::ranges::lower_bound(rests, std::pair(guard_.reaction, sim_.id_of(other_)), {}, key) - rests.begin();
    }

    bool is_resting() {
        if (now_ < ready()) return true;
        if (!reaction_.cooldown_per_other) return false;
        const auto rests = sim_[rests_toward()];
        const std::size_t place = place_among(rests);
        return place < rests.size() && rests[place].reaction == guard_.reaction &&
               rests[place].other == sim_.id_of(other_) && now_ < rests[place].until;
    }

    void begin_rest(Time length) {
        if (!reaction_.cooldown_per_other) {
            ready() = now_ + length;
            return;
        }
        List<RestToward>& rests = rests_toward();
        const auto is_over = [&](const RestToward& each) { return each.until <= now_; };
        for (std::size_t over = std::ranges::remove_if(sim_[rests], is_over).size(); over > 0; --over)
            sim_.pool<RestToward>().erase(rests, sim_[rests].back());
        sim_.pool<RestToward>().insert(rests, place_among(sim_[rests]),
                                       {guard_.reaction, sim_.id_of(other_), now_ + length});
    }

    CastMemory* cast_to_answer_once() {
        return reaction_.once_per_cast ? sim_.state.cast_memories.find(action_.cast) : nullptr;
    }

    bool has_answered_this_cast() {
        const CastMemory* cast = cast_to_answer_once();
        return cast != nullptr &&
               std::ranges::binary_search(sim_[cast->answers], Answer{instance_.id, guard_.reaction});
    }

    void note_answer() {
        CastMemory* cast = cast_to_answer_once();
        if (cast == nullptr) return;
        const Answer answer{instance_.id, guard_.reaction};
        const auto answers = sim_[cast->answers];
        sim_.pool<Answer>().insert(cast->answers, std::ranges::lower_bound(answers, answer) - answers.begin(), answer);
    }

    EvalScope reaction_scope(EventId firing) {
        EvalScope scope = scope_of(sim_, instance_, firing);
        scope[Role::Owner] = scope.dice_owner = instance_.target;
        scope[Role::Giver] = instance_.source;
        scope[Role::Source] = action_.source;
        scope[Role::Target] = action_.target;
        scope[Role::Subject] = subject_;
        scope[Role::Other] = other_;
        scope.amount = action_.amount.value;
        scope.absorbed = action_.absorbed;
        scope.overkill = action_.overkill;
        scope.overheal = action_.overheal;
        scope.amount_term = action_.amount.term;
        scope.action = &tags_;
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
    ActionTags tags_;
    InstanceSlot slot_;
    const Instance& instance_;
    ActorSlot subject_, other_;
    ReactionGuard guard_;
    const ReactionDef& reaction_;
    Time now_;  ///< On its effect's clock.
};

}  // namespace

void try_reaction(Sim& sim, Action& action, InstanceSlot slot, std::uint32_t place, ActorSlot subject, EventId firing) {
    ReactionRunner(sim, action, slot, place, subject).try_to_run(firing);
}

Time rest_left(Sim& sim, const Instance& instance) {
    const Time now = clock_time(sim, instance);
    Time ready = now;
    if (sim[instance.effect].reactions.empty()) return 0;
    for (const Time each : InstanceMemory(sim, instance).reactions_ready()) ready = std::max(ready, each);
    return ready - now;
}

void set_rest(Sim& sim, const Instance& instance, Time rest) {
    const auto& reactions = sim[instance.effect].reactions;
    const auto has_cooldown = [](const ReactionDef& each) {
        return !each.cooldown.is_constant() || each.cooldown.constant > 0;
    };
    const bool any_has_one = std::ranges::any_of(reactions, has_cooldown);
    for (std::size_t place = 0; place < reactions.size(); ++place) {
        if (!any_has_one || has_cooldown(reactions[place]))
            InstanceMemory(sim, instance).reactions_ready()[place] = clock_time(sim, instance) + std::max(Time{}, rest);
    }
    if (Locals* locals = reactions.empty() ? nullptr : sim.state.locals.find(InstanceMemory(sim, instance).locals())) {
        for (RestToward& each : sim[locals->rests]) each.until = std::min(each.until, clock_time(sim, instance) + rest);
    }
    wake_machine_of(sim, instance.target);
}

SPELLBENCH_NOINLINE void set_onlooker(Sim& sim, InstanceSlot slot, bool is_one) {
    std::vector<InstanceSlot>& onlookers = sim.state.onlookers;
    const auto place =
        std::ranges::lower_bound(onlookers, sim[slot].id, {}, [&](InstanceSlot each) { return sim[each].id; });
    if (sim[sim[slot].effect].watches_far) {
        std::erase(sim.state.far_onlookers, slot);
        if (is_one) sim.state.far_onlookers.push_back(slot);
    }
    if (!is_one) {
        onlookers.erase(place);
        if (onlookers.empty()) sim.state.watched_points = {};
        return;
    }
    onlookers.insert(place, slot);
    for (const ReactionDef& reaction : sim[sim[slot].effect].reactions)
        sim.state.watched_points.set_if(reaction.on, reaction.of != ReactionOf::Owner);
}

}  // namespace spellbench::rules
