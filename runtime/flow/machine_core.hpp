#pragma once

#include <cstdint>

#include "runtime/core/number.hpp"

namespace spellbench {

/// Where a state machine is, as plain data. Typed machines and the machines of actors both stand on it.
struct MachineCore {
    /// More moves than this with no time between them is taken for an endless loop.
    static constexpr std::uint32_t most_moves_at_once = 16;

    std::uint32_t state = 0;
    std::uint32_t moves_at_once = 0;  ///< Made at `entered`.
    Time entered;

    /// The entrance is not a move.
    static constexpr MachineCore starting_in(std::uint32_t entrance, Time now) { return {entrance, 0, now}; }

    /// Enters `to`, unless that would be one move too many at this instant.
    [[nodiscard]] constexpr bool try_move(std::uint32_t to, Time now) {
        const std::uint32_t moves_so_far = now == entered ? moves_at_once : 0;
        if (moves_so_far == most_moves_at_once) return false;
        *this = {to, moves_so_far + 1, now};
        return true;
    }

    [[nodiscard]] constexpr Time time_in_state(Time now) const { return now - entered; }
};
void fields_of(auto& io, MachineCore& r) { io(r.state, r.moves_at_once, r.entered); }

}  // namespace spellbench
