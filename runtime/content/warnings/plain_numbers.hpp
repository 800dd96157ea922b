#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/assets/cursor.hpp"

// The numbers that warnings can compare: a constant, a rank list, or a lone `value.NAME` that is either.
namespace spellbench {

/// A formula field's value or default: one number, one for each rank, or none if it takes a formula to tell.
std::vector<Number> plain_numbers_in(const Cursor& field);

// Over all ranks.
std::optional<Number> least_in(const Cursor& field);
std::optional<Number> greatest_in(const Cursor& field);

/// Two numbers of one asset at the same rank.
struct NumberPair {
    Number first, second;
    std::string at_rank;  ///< ` at rank 2`, or empty if neither depends on the rank.
};

/// A pair for each rank; none unless both are plain.
std::vector<NumberPair> pairs_by_rank(const std::vector<Number>& first, const std::vector<Number>& second);
std::vector<NumberPair> pairs_by_rank(const Cursor& first, const Cursor& second);

/// When a hit happens for the last time, at each rank. For a hit that does not repeat, that is its `at`.
std::vector<Time> last_repeats_of(const Cursor& hit);

}  // namespace spellbench
