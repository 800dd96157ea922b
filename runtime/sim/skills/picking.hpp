#pragma once

#include <optional>

#include "runtime/sim/actors/targeting.hpp"
#include "runtime/sim/formulas/traced_math.hpp"
#include "runtime/sim/skills/areas.hpp"

namespace spellbench::rules {

/// Picks for one use of a hit or a picking command.
class Picker {
public:
    struct Rules {
        const Picking& picking;
        const Formula& when;
        ActorSlot source, target;
        Role candidate = Role::Target;  ///< What `when` and `order_by` call the actor being considered.
        bool once_per_cast = false;
        bool explains = false;  ///< Leaves notes on whom it picks and passes over, for the caller's next event.
    };

    Picker(Sim& sim, const Rules& rules, const EvalScope& scope) : sim_(sim), rules_(rules), scope_(scope) {}

    [[nodiscard]] Group group() const {
        return {rules_.picking.targets, rules_.source, rules_.target, rules_.picking.dead};
    }
    /// Works out the size of its area, which it must have, and puts that at `centre`.
    PlacedArea area_at(const Pose& centre, PlacedArea::Test test = PlacedArea::Test::Bodies);
    /// Those of its `targets` in the area, nearest first. Without an area, all of them, nearest to the source first.
    ScratchList<Candidate> candidates_in(const PlacedArea* area);
    /// Those that the game has reported and that are among its `targets`, nearest to the source first.
    ScratchList<Candidate> candidates_among(std::span<const ActorId> reported);
    /// Whether it may pick an actor that the game has reported. `Targets::Target` then means anyone.
    bool accepts_report(ActorSlot actor);
    /// Whether the game's filter, if there is one, lets it pick the actor from there.
    bool is_in_sight(ActorSlot actor, const Vector& from);
    bool meets_when(ActorSlot actor);
    /// Whether neither `once_per_cast` nor `when` passes the actor over.
    bool admits(ActorSlot actor) { return !was_picked_before(actor) && meets_when(actor); }
    /// Its `max_targets`.
    std::uint32_t most();
    /// Applies `once_per_cast`, `when` unless that has been asked, `order_by` and `most`.
    ScratchList<ActorSlot> choose(std::span<Candidate> candidates, std::uint32_t most, bool asks_when = true);

private:
    [[nodiscard]] bool is_explaining() const { return rules_.explains && sim_.host.explainer != nullptr; }
    void note(Meaning meaning, ActorSlot actor, Number value = {});
    void note_those_left_out(const PlacedArea* area, const Vector& centre);
    bool was_picked_before(ActorSlot actor);
    void remember_pick(ActorSlot actor);
    Number rank_of(ActorSlot actor);

    Sim& sim_;
    Rules rules_;
    EvalScope scope_;
};

struct Picked {
    Pose centre;
    std::optional<AreaSize> size;
    ScratchList<ActorSlot> actors;  ///< In the order of their ranking.
};

/// Places the area and picks from it, for a hit or command that acts at once.
Picked pick(Sim& sim, const Picker::Rules& rules, const EvalScope& scope);

/// The same, but from those that the game has reported.
Picked pick_among(Sim& sim, const Picker::Rules& rules, const EvalScope& scope, std::span<const ActorId> reported);

}  // namespace spellbench::rules
