#pragma once

#include "runtime/sim/skills/readiness.hpp"

// Casting one skill where another is asked for: an effect's `replaces_skills`, and a skill's `recast`.
namespace spellbench::rules {

void follow_replacements(Sim& sim, CastRequest& request);

/// The request with the skill that it comes to. Each replacement leaves a note.
inline CastRequest with_replacements(Sim& sim, CastRequest request) {
    if (sim[request.caster].traits.has(Trait::ReplacesSkills) ||
        !sim.extra(request.caster, &ActorExtras::windows).empty())
        follow_replacements(sim, request);
    return request;
}

/// The skill for which the actor would now cast `skill`: itself, unless it only stands in for another.
SkillId skill_asked_for(Sim& sim, ActorSlot actor, SkillId skill);

/// The window through which the request came, if any.
RecastWindow* window_of(Sim& sim, const CastRequest& request);
/// Whether it is a skill's recast of itself, which needs no charge and opens no new window.
bool is_own_recast(Sim& sim, const CastRequest& request);

/// A cast through a window has begun.
void use_window(Sim& sim, const CastRequest& request, EventId cast);

/// A cast has ended: opens the window of its `recast`. Returns false if that lasts no time.
bool open_window(Sim& sim, const Cast& cast, const EvalScope& scope);

/// Starts the cooldowns that wait for the windows of `asked`, unless one is open or a cast may still open one.
void start_waiting_cooldowns(Sim& sim, ActorSlot actor, SkillId asked, EventId cause);

void close_due_windows(Sim& sim, ActorSlot actor);
/// At its death.
void close_all_windows(Sim& sim, ActorSlot actor, EventId cause);

}  // namespace spellbench::rules
