#include "runtime/sim/actions/points.hpp"

#include "runtime/sim/actions/listeners.hpp"
#include "runtime/sim/actions/reactions.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/targeting.hpp"

namespace spellbench::rules {
namespace {

/// One firing of a point on one actor.
class Firing {
public:
    Firing(Sim& sim, Action& action, ActionPoint point, ActorSlot subject, EventId event)
        : sim_(sim), action_(action), point_(point), subject_(subject), target_(action.target), event_(event) {}

    /// Returns false if nothing more may answer it.
    bool run_own_reactions() {
        bool any_reacts = false;
        for (std::size_t age = sim_[subject_].responders.size; age-- > 0;) {
            const InstanceSlot slot = sim_[sim_[subject_].responders][age];
            if (!sim_[sim_[slot].effect].reacts_to.has(point_)) continue;
            any_reacts = true;
            if (!answer(slot, true)) return false;
        }
        if (!any_reacts) sim_[subject_].reacts_to.clear(point_);
        return true;
    }

    void run_onlookers() {
        const auto onlookers = possible_onlookers();
        for (std::size_t age = onlookers.size(); age-- > 0;) {
            if (!answer(onlookers[age], false)) return;
        }
    }

private:
    bool answer(InstanceSlot slot, bool as_owner) {
        const Instance& instance = sim_[slot];
        const EffectDef& effect = sim_[instance.effect];
        if (instance.paused || instance.id == action_.exempt) return true;
        if (instance.target == action_.target && ignores(action_.hit, effect)) return true;
        for (std::uint32_t place = 0; place < effect.reactions.size(); ++place) {
            const ReactionDef& reaction = effect.reactions[place];
            if (reaction.on != point_ || (reaction.of == ReactionOf::Owner) != as_owner) continue;
            try_reaction(sim_, action_, slot, place, subject_, event_);
            if (action_.blocked) return false;
            const bool is_received =
                point_ == ActionPoint::BeforeReceiveAttack || point_ == ActionPoint::BeforeReceiveDamage;
            if (!is_received || action_.target == target_) continue;
            fire(sim_, action_, point_, action_.target);
            return false;
        }
        return true;
    }

    /// Oldest first. Among many, only those of actors who may be near enough are looked at.
    ScratchList<InstanceSlot> possible_onlookers() {
        constexpr std::size_t few = 32;
        auto found = sim_.scratch.borrow<InstanceSlot>();
        const Number reach = sim_.db().uses.reaction_reach;
        if (sim_.state.onlookers.size() <= few) {
            found.assign(sim_.state.onlookers.begin(), sim_.state.onlookers.end());
            return found;
        }
        auto owners = find_actors(sim_, {Targets::Others, subject_, {}, false, true},
                                  Box::around(position_of(sim_, subject_), reach));
        found.assign(sim_.state.far_onlookers.begin(), sim_.state.far_onlookers.end());
        owners.push_back(subject_);
        if (sim_[subject_].summoner) owners.push_back(sim_[subject_].summoner);
        for (const ActorSlot owner : owners) {
            std::ranges::copy_if(sim_[sim_[owner].responders], std::back_inserter(found),
                                 [&](InstanceSlot slot) { return sim_[sim_[slot].effect].watches_others; });
        }
        std::ranges::sort(found, {}, [&](InstanceSlot slot) { return sim_[slot].id; });
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    Sim& sim_;
    Action& action_;
    ActionPoint point_;
    ActorSlot subject_, target_;
    EventId event_;
};

}  // namespace

SPELLBENCH_NOINLINE void answer_point(Sim& sim, Action& action, ActionPoint point, ActorSlot actor, EventId firing) {
    if (sim.host.listens_to.has(point)) run_listeners(sim, action, point, actor, firing);
    if (action.blocked) return;
    Firing answers(sim, action, point, actor, firing);
    if (sim[actor].reacts_to.has(point) && !answers.run_own_reactions()) return;
    if (sim.state.watched_points.has(point)) answers.run_onlookers();
}

SPELLBENCH_NOINLINE void record_block(Sim& sim, const Action& action) {
    const std::string_view reason =
        action.blocker == EffectId::None ? "listener" : std::string_view(sim[action.blocker].id);
    attach_notes(sim, record_text(sim, EventKind::Blocked, action.blocked_at, action.source, action.target,
                                  symbol_of(reason), reason));
}

}  // namespace spellbench::rules
