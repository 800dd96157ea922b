#include "runtime/sim/effects/settling.hpp"

#include "runtime/core/text.hpp"
#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/skills/casts.hpp"

namespace spellbench::rules {
namespace {

/// One settling of one actor. Each pass goes on from instance to instance until the tags change, since only that
/// can alter the verdict on those already passed.
class Settling {
public:
    Settling(Sim& sim, ActorSlot actor, EventId cause) : sim_(sim), actor_(actor), cause_(cause) {}

    void run() {
        while (std::exchange(sim_[actor_].unsettled, false)) {
            if (sim_[actor_].traits.has(Trait::Conditions)) remove_the_doomed();
            if (sim_[actor_].traits.has(Trait::Conditions) && !tags_changed()) pause_and_resume();
            if (!tags_changed()) interrupt_if_forbidden(sim_, actor_, cause_);
        }
        if (!flipped_) return;
        for (const InstanceSlot slot : oldest_first(sim_, actor_)) sim_[slot].flips = 0;
        // A loop that was cut short is taken up again at the next change.
        sim_[actor_].unsettled = looped_;
    }

private:
    static constexpr std::uint8_t most_flips = 16;

    bool tags_changed() { return sim_[actor_].unsettled; }

    void remove_the_doomed() {
        bool any_has_conditions = false;
        for (const InstanceSlot slot : oldest_first(sim_, actor_)) {
            const EffectDef& effect = sim_[sim_[slot].effect];
            if (!effect.traits.has(Trait::Conditions) && !sim_[slot].paused) continue;
            any_has_conditions = true;
            if (!is_doomed(sim_, actor_, effect, own_tags(sim_, slot))) continue;
            blame_doom(sim_, actor_, effect, own_tags(sim_, slot));
            remove_instance(sim_, slot, Removal::Requirements, cause_);
            if (tags_changed()) return;
        }
        if (!any_has_conditions) sim_[actor_].traits.clear(Trait::Conditions);
    }

    void pause_and_resume() {
        for (const InstanceSlot slot : oldest_first(sim_, actor_)) {
            const Instance& instance = sim_[slot];
            const Condition& active_while = sim_[instance.effect].active_while;
            if (instance.flips > most_flips ||
                holds(sim_, actor_, active_while, own_tags(sim_, slot)) != instance.paused) {
                continue;
            }
            flip(slot);
            if (tags_changed()) return;
        }
    }

    void flip(InstanceSlot slot) {
        Instance& instance = sim_[slot];
        const EffectDef& effect = sim_[instance.effect];
        flipped_ = true;
        if (++instance.flips > most_flips) {
            if (!std::exchange(looped_, true)) {
                record_fault(sim_, Fault::TagLoop, cause_,
                             concat("effect '", effect.id,
                                    "' pauses and resumes without end, through the tags that "
                                    "effects grant and require; it is left paused"));
            }
            if (instance.paused) return;
        }
        blame_tags(sim_, actor_, effect.active_while);
        instance.paused ? resume_instance(sim_, slot, cause_) : pause_instance(sim_, slot, cause_);
    }

    Sim& sim_;
    ActorSlot actor_;
    EventId cause_;
    bool flipped_ = false, looped_ = false;
};

}  // namespace

bool is_doomed(Sim& sim, ActorSlot actor, const EffectDef& effect, std::span<const TagId> own) {
    return triggers(sim, actor, effect.remove_when, own) || !holds(sim, actor, effect.remove_unless, own);
}

void blame_doom(Sim& sim, ActorSlot actor, const EffectDef& effect, std::span<const TagId> own) {
    blame_tags(sim, actor, triggers(sim, actor, effect.remove_when, own) ? effect.remove_when : effect.remove_unless);
}

SPELLBENCH_NOINLINE void settle_changes(Sim& sim, ActorSlot actor, EventId cause) { Settling(sim, actor, cause).run(); }

}  // namespace spellbench::rules
