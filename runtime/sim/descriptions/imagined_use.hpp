#pragma once

#include <vector>

#include "runtime/content/description_def.hpp"
#include "runtime/sim/formulas/evaluate.hpp"

namespace spellbench::rules {

/// A cast or an application that does not happen: all that the formulas of a skill, an effect or an actor would read
/// if it did. It lives within a `DryRun`.
class ImaginedUse {
public:
    /// Of the described asset. `rank` stands in for the actor's own.
    ImaginedUse(Sim& sim, const AssetRef& asset, ActorSlot actor, ActorSlot target, std::optional<Number> rank);
    /// Of an effect that `outer` applies.
    ImaginedUse(const ImaginedUse& outer, const AppliedEffect& applied);
    /// The same, by the scope of the hit or command that applies it.
    ImaginedUse(Sim& sim, const EvalScope& around, const AppliedEffect& applied);
    ImaginedUse(const ImaginedUse&) = delete;
    ImaginedUse& operator=(const ImaginedUse&) = delete;
    ~ImaginedUse() = default;

    /// For the asset's own fields. It is valid while this lives.
    [[nodiscard]] const EvalScope& scope() const { return scope_; }
    /// The same for its hooks and reactions, and for its description.
    [[nodiscard]] EvalScope hook_scope() const;
    /// How long the effect would last.
    [[nodiscard]] Time effect_duration() const;

private:
    void start_skill(SkillId skill, std::optional<Number> rank);
    void take_after_instance(EffectId effect);
    void start_effect(EffectId effect);
    void start_own_data(const OwnNumbers& own);

    Sim& sim_;
    EvalScope scope_;
    ActionTags tags_;
    ScratchList<Number> captures_ = sim_.scratch.borrow<Number>(), callers_ = sim_.scratch.borrow<Number>();
};

}  // namespace spellbench::rules
