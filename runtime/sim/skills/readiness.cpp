#include "runtime/sim/skills/readiness.hpp"

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/skills/skill_numbers.hpp"

namespace spellbench::rules {
namespace {

bool is_busy(Sim& sim, ActorSlot caster, const SkillDef& skill) {
    const Slot<Cast> running = sim[caster].running_cast;
    if (!running || skill.background || includes_any(sim[sim[running].skill].tags, skill.cancels)) return false;
    TracedMath work(sim);
    if (work.explaining()) {
        work.note(work.given(cast_end_time(sim, running) - sim.now(), Meaning::Busy,
                             {.skill = sim[running].skill, .as_of = sim[running].event}));
    }
    return true;
}

std::optional<Refusal> judge_target(Sim& sim, const CastRequest& request) {
    const SkillDef& skill = sim[request.skill];
    if (!request.target) {
        const auto needs_target = [](const HitDef& hit) { return hit.picking.needs_target(); };
        return skill.range || std::ranges::any_of(skill.hits, needs_target) ? std::optional(Refusal::NoTarget)
                                                                            : std::nullopt;
    }
    if (!sim[request.target].alive) return Refusal::NoTarget;
    if (!skill.range) return std::nullopt;
    const Vector gap = position_of(sim, request.target) - position_of(sim, request.caster);
    const EvalScope scope = skill_scope(sim, request, sim[request.caster].level);
    const Number range = skill_number(sim, SkillNumber::Range, *skill.range, scope).value;
    if (length_squared(gap) <= squared_reach(range)) return std::nullopt;
    if (TracedMath work(sim); work.explaining()) {
        work.note(work.given(distance({}, gap), Meaning::Distance));
        work.note(work.given(range, Meaning::Range));
    }
    return Refusal::Range;
}

bool can_pay(Sim& sim, TracedMath& work, const CastRequest& request, const EvalScope& scope,
             std::vector<TracedValue>& costs) {
    costs.clear();
    bool affordable = true;
    for (const CostDef& cost : sim[request.skill].cost) {
        const Subject subject{.actor = sim[request.caster].id,
                              .attribute = cost.attribute,
                              .skill = request.skill,
                              .as_of = sim.last_event()};
        const TracedValue price =
            work.note(work.named(skill_number(sim, SkillNumber::Cost, cost.amount, scope), Meaning::Cost, subject));
        costs.push_back(price);
        const Number available = sim.attribute(request.caster, cost.attribute).current;
        if (available > price.value || (available == price.value && cost.attribute != sim.db().life)) continue;
        work.note(work.given(available, Meaning::Available, subject));
        affordable = false;
    }
    return affordable;
}

}  // namespace

bool is_forbidden(Sim& sim, ActorSlot caster, const SkillDef& skill, std::span<const TagId> own) {
    if (triggers(sim, caster, skill.interrupt_when, own)) {
        blame_tags(sim, caster, skill.interrupt_when);
        return true;
    }
    const InstanceSlot silence = find_active(
        sim, caster, Trait::BlocksSkills,
        [&](InstanceSlot, const EffectDef& effect) { return includes_any(skill.tags, effect.blocks_skills); });
    if (silence) blame_instance(sim, silence);
    return static_cast<bool>(silence);
}

std::optional<Refusal> judge_caster(Sim& sim, ActorSlot caster, SkillId skill) {
    const SkillDef& definition = sim[skill];
    if (!sim[caster].alive) return Refusal::Dead;
    if (!has_learned(sim, caster, skill)) return Refusal::NotLearned;
    if (is_locked(sim, caster)) {
        blame_lock(sim, caster);
        return Refusal::Locked;
    }
    if (!holds(sim, caster, definition.cast_if)) {
        blame_tags(sim, caster, definition.cast_if);
        return Refusal::Requirements;
    }
    if (is_forbidden(sim, caster, definition, {})) return Refusal::Requirements;
    return is_busy(sim, caster, definition) ? std::optional(Refusal::Busy) : std::nullopt;
}

std::optional<Refusal> judge_cast(Sim& sim, const CastRequest& request, CastTerms& terms) {
    if (const auto refusal = judge_caster(sim, request.caster, request.skill)) return refusal;
    if (const auto refusal = judge_target(sim, request)) return refusal;
    TracedMath work(sim);
    if (charges_left(sim, request.caster, request.skill) == 0) {
        work.note(
            work.given(cooldown_left(sim, request.caster, request.skill), Meaning::CooldownLeft,
                       {.skill = request.skill, .as_of = skill_state(sim, request.caster, request.skill).last_cast}));
        return Refusal::Cooldown;
    }

    const SkillDef& skill = sim[request.skill];
    const Subject subject{.skill = request.skill};
    EvalScope scope = skill_scope(sim, request, sim[request.caster].level);
    if (skill.level)
        scope.level =
            work.note(work.named(skill_number(sim, SkillNumber::Level, *skill.level, scope), Meaning::Level, subject))
                .value;
    terms.level = scope.level;
    const TracedValue when = evaluate(sim, skill.when, scope);
    if (!skill.when.is_constant() || when.value == 0) work.note(work.named(when, Meaning::When, subject));
    if (when.value == 0) return Refusal::Condition;
    return can_pay(sim, work, request, scope, terms.costs) ? std::nullopt : std::optional(Refusal::Cost);
}

}  // namespace spellbench::rules
