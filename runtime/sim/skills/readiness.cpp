#include "runtime/sim/skills/readiness.hpp"

#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/targeting.hpp"
#include "runtime/sim/effects/blame.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/skills/places.hpp"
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
        const bool needs_something = skill.aim == AimKind::Point || skill.range;
        return skill.needs_target || (needs_something && !request.point) ? std::optional(Refusal::NoTarget)
                                                                         : std::nullopt;
    }
    if (skill.aim == AimKind::Point && request.point && !skill.needs_target) return std::nullopt;
    if (!sim[request.target].alive && !skill.aims_at_dead) return Refusal::NoTarget;
    const InstanceSlot blocker = aim_blocker(sim, request.target, request.caster);
    if (blocker) blame_instance(sim, blocker);
    return blocker ? std::optional(Refusal::NoTarget) : std::nullopt;
}

bool is_in_range(Sim& sim, const CastRequest& request, const EvalScope& scope) {
    const Vector aim = scope.hit != nullptr ? scope.hit->aim->point : position_of(sim, request.target);
    const Vector gap = aim - position_of(sim, request.caster);
    const TracedValue range = skill_number(sim, SkillNumber::Range, *sim[request.skill].range, scope);
    if (length_squared(gap) <= squared_reach(range.value)) return true;
    TracedMath work(sim);
    if (work.explaining()) work.note(work.given(distance({}, gap), Meaning::Distance));
    work.note(sim[request.skill].range->is_constant() ? work.given(range.value, Meaning::Range)
                                                      : work.named(range, Meaning::Range));
    return false;
}

void read_level(Sim& sim, SkillId skill, EvalScope& scope) {
    if (!sim[skill].level) return;
    TracedMath work(sim);
    const TracedValue level = skill_number(sim, SkillNumber::Level, *sim[skill].level, scope);
    scope.level = work.note(work.named(level, Meaning::Level, {.skill = skill})).value;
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

std::optional<Aim> aim_of(Sim& sim, const CastRequest& request) {
    const bool is_at_point = sim[request.skill].aim == AimKind::Point;
    if (request.point && (is_at_point || !request.target))
        return Aim{ActorId::None, *request.point, position_of(sim, request.caster), request.heading};
    if (!request.target || !(is_at_point || sim.db().uses.aim)) return std::nullopt;
    Aim aim = aim_at(sim, request.caster, request.target);
    aim.heading = request.heading;
    if (is_at_point) aim.actor = ActorId::None;
    return aim;
}

Number level_for_reading(Sim& sim, ActorSlot caster, SkillId skill) {
    const auto& level = sim[skill].level;
    const auto needs_a_cast = [](const Node& node) { return rolls_dice(node.op) || node.op == Op::Charges; };
    if (!level || std::ranges::any_of(level->code, needs_a_cast)) return sim[caster].level;
    const Evaluation result = try_evaluate(sim, *level, skill_scope(sim, {caster, skill}, sim[caster].level));
    return result.fault ? sim[caster].level : result.traced.value;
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

    const SkillDef& skill = sim[request.skill];
    if (const auto aim = aim_of(sim, request)) terms.words = HitContext{aim};
    EvalScope scope = skill_scope(sim, request, sim[request.caster].level, terms.aim());
    // The level may roll dice, so it is not read for a cast that is refused before it matters.
    const bool range_reads_level = skill.range && !skill.range->is_constant();
    if (range_reads_level) read_level(sim, request.skill, scope);
    if (skill.range && !is_in_range(sim, request, scope)) return Refusal::Range;
    TracedMath work(sim);
    if (charges_left(sim, request.caster, request.skill) == 0) {
        work.note(
            work.given(cooldown_left(sim, request.caster, request.skill), Meaning::CooldownLeft,
                       {.skill = request.skill, .as_of = skill_state(sim, request.caster, request.skill).last_cast}));
        return Refusal::Cooldown;
    }

    const Subject subject{.skill = request.skill};
    if (!range_reads_level) read_level(sim, request.skill, scope);
    terms.level = scope.level;
    const TracedValue when = evaluate(sim, skill.when, scope);
    if (!skill.when.is_constant() || when.value == 0) work.note(work.named(when, Meaning::When, subject));
    if (when.value == 0) return Refusal::Condition;
    return can_pay(sim, work, request, scope, terms.costs) ? std::nullopt : std::optional(Refusal::Cost);
}

}  // namespace spellbench::rules
