#pragma once

#include <array>
#include <optional>

#include "runtime/core/vocabulary.hpp"
#include "runtime/formula/formula.hpp"

namespace spellbench {

struct PlaceDef {
    enum class Anchor : std::uint8_t {
        OwnSource,    ///< `caster`: the source of the hit or command.
        OwnTarget,    ///< A bare `target` as a centre: its target, facing as its source does.
        Word,         ///< `near`.
        Coordinates,  ///< The three `numbers`.
    };
    Anchor anchor = Anchor::OwnSource;
    ActorRef word;
    /// `[x, y, z]`; or `turn`, `ahead`, `right` and `scatter`; or none.
    std::vector<Formula> numbers;

    [[nodiscard]] bool needs_target() const { return anchor == Anchor::OwnTarget || word.role == Role::Target; }
};

struct AreaDef {
    Formula radius, inner_radius;
    Formula angle{360};
    std::optional<Formula> width;
    PlaceDef centre;
    bool has_own_centre = false;  ///< Otherwise that depends on where it is used.
    bool is_asset = false;        ///< Its `source` is whoever uses it.

    [[nodiscard]] bool is_circle() const { return !width && angle.is_constant() && angle.constant >= 360; }
    /// Whether `test` holds for each formula of its size.
    [[nodiscard]] bool all_sizes(const auto& test) const {
        return test(radius) && test(inner_radius) && test(angle) && (!width || test(*width));
    }
    [[nodiscard]] bool has_fixed_size() const {
        return all_sizes([](const Formula& size) { return size.is_constant(); });
    }
};

/// Whom a hit or a picking command acts on.
struct Picking {
    Targets targets = Targets::Target;
    bool dead = false;
    std::optional<AreaDef> area;
    std::optional<Formula> max_targets, order_by;

    [[nodiscard]] bool needs_target() const {
        return targets == Targets::Target || (area && area->centre.anchor == PlaceDef::Anchor::OwnTarget);
    }
};

}  // namespace spellbench
