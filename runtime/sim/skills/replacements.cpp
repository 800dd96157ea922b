#include "runtime/sim/skills/replacements.hpp"

#include "runtime/sim/actors/rotations.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/state/references.hpp"
#include "runtime/sim/turns/waits.hpp"

namespace spellbench::rules {
namespace {

constexpr std::size_t longest_chain = 16;

struct Replacement {
    SkillId skill = SkillId::None;
    EventId began = EventId::None;
    InstanceSlot instance;  ///< No slot for a window.
};

/// Each replacement is followed once at most, so that a ring of them ends.
Replacement newest_replacement(Sim& sim, ActorSlot caster, SkillId skill, std::span<const Replacement> followed) {
    Replacement newest;
    const auto consider = [&](const Replacement& each) {
        const auto is_it = [&](const Replacement& earlier) { return earlier.began == each.began; };
        if (each.began > newest.began && std::ranges::none_of(followed, is_it)) newest = each;
    };
    find_active(sim, caster, Trait::ReplacesSkills, [&](InstanceSlot slot, const EffectDef& effect) {
        for (const auto& [first, second] : effect.replaces_skills) {
            if (first == skill) consider({second, sim[slot].applied, slot});
        }
        return false;
    });
    for (const RecastWindow& window : sim.extra(caster, &ActorExtras::windows)) {
        if (window.asked == skill || window.opener == skill)
            consider({sim[window.opener].recast->skill, window.opened});
    }
    return newest;
}

EventId record_window(Sim& sim, ActorSlot actor, const RecastWindow& window, EventId cause) {
    return record(sim, EventKind::Recast, cause, [&](Event& event) {
        event.source = sim[actor].id;
        event.skill = window.opener;
        event.item = window.uses_left;
        event.values[0] = window.uses_left > 0 ? time_left(sim, window.wait) : Time{};
        event.detail = event.values[0] > 0 ? 1 : 0;
    });
}

void close_window(Sim& sim, ActorSlot actor, RecastWindow& window, EventId cause) {
    const SkillId asked = window.asked;
    release_references(sim, window);
    sim.pool<RecastWindow>().erase_in_order(sim.extras(actor).windows, window);
    start_waiting_cooldowns(sim, actor, asked, cause);
}

}  // namespace

SPELLBENCH_NOINLINE void follow_replacements(Sim& sim, CastRequest& request) {
    std::array<Replacement, longest_chain> followed;
    request.asked = request.skill;
    TracedMath work(sim);
    for (std::size_t count = 0; count < longest_chain; ++count) {
        const Replacement& next = followed[count] =
            newest_replacement(sim, request.caster, request.skill, {followed.data(), count});
        if (next.skill == SkillId::None) return;
        Subject subject{.actor = sim[request.caster].id, .skill = request.skill, .as_of = next.began};
        if (next.instance)
            std::tie(subject.effect, subject.instance) = std::pair(sim[next.instance].effect, sim[next.instance].id);
        work.note(work.given(1, Meaning::Replacement, subject));
        const bool stays_itself = std::exchange(request.skill, next.skill) == next.skill;
        if (next.instance) continue;
        request.window = next.began;
        if (stays_itself) return;
    }
}

RecastWindow* window_of(Sim& sim, const CastRequest& request) {
    if (request.window == EventId::None) return nullptr;
    const auto windows = sim.extra(request.caster, &ActorExtras::windows);
    const auto found = std::ranges::find(windows, request.window, &RecastWindow::opened);
    return found == windows.end() ? nullptr : &*found;
}

bool is_own_recast(Sim& sim, const CastRequest& request) {
    const RecastWindow* window = window_of(sim, request);
    return window != nullptr && window->opener == request.skill;
}

void use_window(Sim& sim, const CastRequest& request, EventId cast) {
    RecastWindow* window = window_of(sim, request);
    if (window == nullptr) return;
    --window->uses_left;
    record_window(sim, request.caster, *window, cast);
    if (window->uses_left == 0) close_window(sim, request.caster, *window, cast);
}

bool open_window(Sim& sim, const Cast& cast, const EvalScope& scope) {
    const SkillDef& skill = sim[cast.skill];
    TracedMath work(sim);
    const TracedValue length = work.not_negative(evaluate(sim, skill.recast->window, scope));
    const std::uint32_t times = as_count(evaluate(sim, skill.recast->times, scope).value);
    if (length.value == 0 || times == 0) return false;
    RecastWindow window{cast.asked, cast.skill, times, cast.locals, scope.cause};
    window.whole = length.value;
    window.wait.skips_turn = skips_next_turn(sim, skill.clock, cast.caster, cast.caster);
    start_wait(sim, window.wait, skill.clock, length.value, wait_task(sim, cast.caster));
    retain_references(sim, window);
    sim.pool<RecastWindow>().push(sim.extras(cast.caster).windows, window);
    work.note_on(record_window(sim, cast.caster, window, scope.cause),
                 work.named(length, Meaning::Window, {.skill = cast.skill}));
    return true;
}

void start_waiting_cooldowns(Sim& sim, ActorSlot actor, SkillId asked, EventId cause) {
    if (sim.extra(actor, &ActorExtras::waiting_charges).empty()) return;
    const auto may_open_one = [&](Slot<Cast> cast) { return sim[cast].may_open_window && sim[cast].asked == asked; };
    if (std::ranges::count(sim.extra(actor, &ActorExtras::windows), asked, &RecastWindow::asked) != 0 ||
        std::ranges::any_of(sim[sim[actor].casts], may_open_one))
        return;
    for (std::size_t place = sim.extra(actor, &ActorExtras::waiting_charges).size(); place-- > 0;) {
        WaitingCharge& waiting = sim.extra(actor, &ActorExtras::waiting_charges)[place];
        if (waiting.asked != asked) continue;
        const SkillId skill = waiting.skill;
        sim.pool<WaitingCharge>().erase_in_order(sim.extras(actor).waiting_charges, waiting);
        start_cooldown(sim, actor, skill, cause);
    }
}

SkillId skill_asked_for(Sim& sim, ActorSlot actor, SkillId skill) {
    for (std::size_t count = 0; count < longest_chain && !has_learned(sim, actor, skill); ++count) {
        SkillId replaced = SkillId::None;
        for (const RecastWindow& window : sim.extra(actor, &ActorExtras::windows)) {
            if (sim[window.opener].recast->skill == skill) replaced = window.asked;
        }
        find_active(sim, actor, Trait::ReplacesSkills, [&](InstanceSlot, const EffectDef& effect) {
            for (const auto& [first, second] : effect.replaces_skills) {
                if (second == skill) replaced = first;
            }
            return false;
        });
        if (replaced == SkillId::None) break;
        skill = replaced;
    }
    return skill;
}

void close_all_windows(Sim& sim, ActorSlot actor, EventId cause) {
    while (!sim.extra(actor, &ActorExtras::windows).empty()) {
        RecastWindow& window = sim.extra(actor, &ActorExtras::windows).back();
        window.uses_left = 0;
        close_window(sim, actor, window, record_window(sim, actor, window, cause));
    }
}

void close_due_windows(Sim& sim, ActorSlot actor) {
    for (std::size_t place = sim.extra(actor, &ActorExtras::windows).size(); place-- > 0;) {
        RecastWindow& window = sim.extra(actor, &ActorExtras::windows)[place];
        if (time_left(sim, window.wait) > 0) continue;
        close_window(sim, actor, window, record_window(sim, actor, window, window.opened));
        request_try(sim, actor);
    }
}

}  // namespace spellbench::rules
