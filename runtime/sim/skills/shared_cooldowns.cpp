#include "runtime/sim/skills/shared_cooldowns.hpp"

#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/skills/skill_modifiers.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

SharedCooldown* find_shared_cooldown(Sim& sim, ActorSlot actor, Symbol group) {
    const auto running = sim.extra(actor, &ActorExtras::shared_cooldowns);
    const auto found = std::ranges::find(running, group, &SharedCooldown::group);
    return found == running.end() ? nullptr : &*found;
}

/// `skill` is `None` at its end.
EventId record_shared_cooldown(Sim& sim, ActorSlot actor, const SharedCooldown& shared, SkillId skill) {
    return record(sim, EventKind::SharedCooldown, shared.started, [&](Event& event) {
        event.source = sim[actor].id;
        event.skill = skill;
        event.detail = skill != SkillId::None ? 1 : 0;
        event.values[0] = time_left(sim, shared.wait);
        event.values[1] = Number::from_millionths(static_cast<std::int64_t>(shared.group));
    });
}

/// A shorter one never cuts a running one.
void close_group(Sim& sim, ActorSlot actor, Symbol group, SkillId skill, TracedValue time, ActorSlot giver,
                 EventId cause) {
    const Clock clock = sim[skill].clock;
    SharedCooldown* shared = find_shared_cooldown(sim, actor, group);
    if (time.value <= (shared != nullptr ? time_left(sim, shared->wait) : Time{})) return;
    if (shared == nullptr) shared = &sim.pool<SharedCooldown>().push(sim.extras(actor).shared_cooldowns, {group});
    shared->started = cause;
    shared->whole = time.value;
    shared->wait.skips_turn = skips_next_turn(sim, clock, giver, actor);
    start_wait(sim, shared->wait, clock, time.value, wait_task(sim, actor));
    TracedMath(sim).note_on(record_shared_cooldown(sim, actor, *shared, skill), time);
}

}  // namespace

std::optional<SharedWaitView> shared_wait_of(Sim& sim, ActorSlot caster, SkillId skill) {
    std::optional<SharedWaitView> longest;
    for (const SharedCooldownDef& own : sim[skill].shared_cooldowns) {
        const SharedCooldown* shared = find_shared_cooldown(sim, caster, own.group.symbol);
        if (shared == nullptr || (longest && longest->remaining >= time_left(sim, shared->wait))) continue;
        longest = {own.group.text, time_left(sim, shared->wait), clock_of(shared->wait) == Clock::Turns, shared->whole};
    }
    return longest;
}

bool waits_for_shared_cooldown(Sim& sim, ActorSlot caster, SkillId skill) {
    for (const SharedCooldownDef& own : sim[skill].shared_cooldowns) {
        const SharedCooldown* shared = find_shared_cooldown(sim, caster, own.group.symbol);
        if (shared == nullptr) continue;
        TracedMath work(sim);
        const Subject subject{
            .skill = skill, .index = static_cast<std::uint32_t>(clock_of(shared->wait)), .as_of = shared->started};
        work.note(
            work.named(work.given(time_left(sim, shared->wait)), Meaning::SharedCooldownLeft, subject, own.group.text));
        return true;
    }
    return false;
}

void start_shared_cooldowns(Sim& sim, SkillId skill, const EvalScope& scope, EventId cast) {
    const ActorSlot caster = scope[Role::Source];
    TracedMath work(sim);
    for (const SharedCooldownDef& own : sim[skill].shared_cooldowns) {
        const TracedValue time = work.named(skill_number(sim, SkillField::SharedCooldown, own.time, scope),
                                            Meaning::SharedCooldown, {.skill = skill}, own.group.text);
        work.note_on(cast, time);
        close_group(sim, caster, own.group.symbol, skill, time, caster, cast);
    }
}

void lock_out(Sim& sim, ActorSlot caster, SkillId skill, Time time, EventId cause) {
    const SkillDef& definition = sim[skill];
    for (const SharedCooldownDef& each :
         std::span(definition.shared_cooldowns)
             .first(definition.has_own_shared_cooldown ? 1 : definition.shared_cooldowns.size()))
        close_group(sim, caster, each.group.symbol, skill, {time}, {}, cause);
}

void end_due_shared_cooldowns(Sim& sim, ActorSlot actor) {
    for (std::size_t place = sim.extra(actor, &ActorExtras::shared_cooldowns).size(); place-- > 0;) {
        SharedCooldown& shared = sim.extra(actor, &ActorExtras::shared_cooldowns)[place];
        if (time_left(sim, shared.wait) > 0) continue;
        stop_wait(sim, shared.wait);
        record_shared_cooldown(sim, actor, shared, SkillId::None);
        sim.pool<SharedCooldown>().erase_in_order(sim.extras(actor).shared_cooldowns, shared);
        request_try(sim, actor);
    }
}

}  // namespace spellbench::rules
