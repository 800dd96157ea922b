#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/sim/state/locals_record.hpp"
#include "runtime/sim/state/records.hpp"

namespace spellbench::rules {

/// While a Host has one, the rules can work a number out without changing the state: dice give one of their ends, and
/// a fault is noted here.
struct DryRun {
    /// What a cast or an instance that does not exist would start with.
    struct Locals {
        std::vector<Datum> data;
        Time left;
    };

    /// Later draws fall as this one does, so that trying every combination stays cheap.
    static constexpr std::uint32_t separate_draws = 8;
    /// No real locals have an id from here on.
    static constexpr std::uint64_t first_locals = std::uint64_t{1} << 63U;

    std::uint32_t high_draws = 0;  ///< A bit for each draw, set if that gives its greatest result.
    std::uint32_t draws = 0;       ///< So far.
    std::optional<Fault> fault;    ///< The first.
    std::vector<Locals> locals;

    std::uint64_t draw(std::uint64_t greatest) {
        return (high_draws >> std::min(draws++, separate_draws - 1) & 1U) != 0 ? greatest : 0;
    }

    LocalsId add_locals() {
        locals.emplace_back();
        return LocalsId{first_locals + locals.size() - 1};
    }
    /// Null for those of the state.
    Locals* find(LocalsId id) { return index_of(id) < first_locals ? nullptr : &locals[index_of(id) - first_locals]; }
};

}  // namespace spellbench::rules
