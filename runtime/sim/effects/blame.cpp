#include "runtime/sim/effects/blame.hpp"

#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/formulas/traced_math.hpp"

namespace spellbench::rules {
namespace {

void note_fact(Sim& sim, Meaning meaning, Number value, const Subject& subject) {
    TracedMath work(sim);
    work.note(work.given(value, meaning, subject));
}

void note_grants(Sim& sim, ActorSlot actor, const TagCount& count) {
    const Subject tag{.actor = sim[actor].id, .tag = count.tag, .as_of = sim.last_event()};
    const auto grants = [&](const Tags& tags) { return std::ranges::find(tags, count.tag) != tags.end(); };
    if (count.added > 0) note_fact(sim, Meaning::TagPresent, 1, tag);
    for (const InstanceSlot slot : oldest_first(sim, actor)) {
        const Instance& instance = sim[slot];
        if (instance.paused || !grants(sim[instance.effect].granted_tags)) continue;
        Subject subject = tag;
        subject.effect = instance.effect;
        subject.instance = instance.id;
        subject.as_of = instance.applied;
        note_fact(sim, Meaning::TagPresent, 1, subject);
    }
    if (const Slot<Cast> cast = sim[actor].running_cast; cast && grants(sim[sim[cast].skill].granted_tags)) {
        Subject subject = tag;
        subject.skill = sim[cast].skill;
        subject.as_of = sim[cast].event;
        note_fact(sim, Meaning::TagPresent, 1, subject);
    }
}

void note_families(Sim& sim, ActorSlot actor, const TagFamilies& families, bool those_present) {
    for (const TagFamily family : families) {
        if (has_tag(sim, actor, family) != those_present) continue;
        if (!those_present) {
            note_fact(sim, Meaning::TagMissing, 0, {.actor = sim[actor].id, .tag = static_cast<TagId>(family.first)});
        }
        for (const TagCount& count : sim[sim[actor].tags]) {
            if (family.contains(count.tag)) note_grants(sim, actor, count);
        }
    }
}

}  // namespace

SPELLBENCH_NOINLINE void blame_tags(Sim& sim, ActorSlot actor, const Condition& condition) {
    if (sim.host.explainer == nullptr) return;
    const bool held = holds(sim, actor, condition);
    note_families(sim, actor, condition.require, held);
    if (held || !holds(sim, actor, {.any = condition.any})) note_families(sim, actor, condition.any, held);
    note_families(sim, actor, condition.ignore, !held);
}

SPELLBENCH_NOINLINE void blame_instance(Sim& sim, InstanceSlot instance) {
    if (sim.host.explainer == nullptr) return;
    const Instance& blamed = sim[instance];
    note_fact(
        sim, Meaning::Forbidden, blamed.stacks,
        {.actor = sim[blamed.target].id, .effect = blamed.effect, .instance = blamed.id, .as_of = blamed.applied});
}

}  // namespace spellbench::rules
