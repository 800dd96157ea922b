#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "runtime/core/json.hpp"

// Items of a list have no ids, so two versions of a list are matched by how alike their items are.
namespace spellbench {

using JsonItems = std::vector<Json>;

struct ItemMatch {
    /// For each item of the old list, its place in the new one; nothing if it is gone.
    std::vector<std::optional<std::size_t>> places;
    std::vector<std::size_t> added;  ///< Places in the new list.
    bool is_ambiguous = false;       ///< Whether another match is as good.
};

/// The best match that keeps the order. Nothing if the part that differs is too long to compare.
std::optional<ItemMatch> match_items(const JsonItems& before, const JsonItems& after);

/// Whether `match` takes for an edit what may be a move: an item now equals another old one that has changed or gone.
bool may_hide_a_move(const JsonItems& before, const JsonItems& after, const ItemMatch& match);

/// Like `match_items`, for a list that holds the items of `before` in any order, when `before` is sorted by `at`.
std::optional<ItemMatch> match_timed_items(const JsonItems& before, const JsonItems& after);

/// The project's list with the other side's additions and removals. `merge_item` is given the three places of each item
/// that both sides kept: in the base, the project and the other side.
Json merge_matched_items(const JsonItems& project, const ItemMatch& in_project, const JsonItems& incoming,
                         const ItemMatch& in_incoming,
                         const std::function<Json(std::size_t, std::size_t, std::size_t)>& merge_item);

/// Both sides' changes, if each changed one range of `base` and the ranges do not overlap.
std::optional<Json> merge_separate_ranges(const JsonItems& base, const JsonItems& one, const JsonItems& other);

/// For lists of tags or ids: what either side has added is there, and what either has removed is not.
/// Nothing if `incoming` has moved or repeated a name, since effects apply in order, once for each mention.
std::optional<Json> merge_names(const JsonItems& base, const JsonItems& project, const JsonItems& incoming);

}  // namespace spellbench
