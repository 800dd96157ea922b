#include "runtime/sim/skills/ranks.hpp"

#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/state/lifetimes.hpp"

namespace spellbench::rules {
namespace {

/// From `grant_skill`, or else from the actor's `ranks`.
std::optional<TracedValue> own_rank(Sim& sim, ActorSlot caster, SkillId skill) {
    const SkillState* state = find_skill_state(sim, caster, skill);
    if (state != nullptr && state->granted_rank != unset) return TracedMath(sim).given(state->granted_rank);
    const auto& ranks = definition_of(sim, sim[caster]).ranks;
    const auto found = std::ranges::lower_bound(ranks, skill, {}, &std::pair<SkillId, Formula>::first);
    if (found == ranks.end() || found->first != skill) return std::nullopt;
    return try_evaluate(sim, found->second, skill_scope(sim, {caster, skill}, sim[caster].level)).traced;
}

Number default_rank(Sim& sim, ActorSlot caster, SkillId skill) {
    return sim[skill].has_rank_list ? 1 : sim[caster].level;
}

}  // namespace

Number read_rank(Sim& sim, const CastRequest& request, const EvalScope& scope) {
    const SkillId asked = request.learned();
    std::optional<TracedValue> rank = own_rank(sim, request.caster, asked);
    if (!rank && sim[asked].level) rank = evaluate(sim, *sim[asked].level, scope);
    const bool may_change = has_skill_modifiers(sim, request.caster);
    if (!rank && !may_change) return default_rank(sim, request.caster, asked);

    TracedMath work(sim);
    const TracedValue base = rank ? *rank : work.given(default_rank(sim, request.caster, asked));
    const SkillUse use{.owner = request.caster, .skill = request.skill, .cause = request.cause, .asked = asked};
    const TracedValue result = may_change ? modified(sim, SkillField::Rank, base, use) : base;
    if (rank || result.value != base.value) work.note(work.named(result, Meaning::Level, {.skill = asked}));
    return result.value;
}

Number rank_of(Sim& sim, ActorSlot caster, SkillId skill) {
    std::optional<TracedValue> rank = own_rank(sim, caster, skill);
    TracedMath work(sim);
    if (const auto& level = sim[skill].level; !rank && level) {
        const auto needs_a_cast = [](const Node& node) { return rolls_dice(node.op) || node.op == Op::Charges; };
        const Evaluation result = std::ranges::any_of(level->code, needs_a_cast)
                                      ? Evaluation{.fault = Fault::MissingValue}
                                      : try_evaluate(sim, *level, skill_scope(sim, {caster, skill}, sim[caster].level));
        rank = result.fault ? work.given(sim[caster].level) : result.traced;
    }
    if (!rank) rank = work.given(default_rank(sim, caster, skill));
    if (!has_skill_modifiers(sim, caster)) return rank->value;
    std::optional<Fault> unrecorded;
    return modified(sim, SkillField::Rank, *rank, {.owner = caster, .skill = skill, .fault = &unrecorded}).value;
}

}  // namespace spellbench::rules
