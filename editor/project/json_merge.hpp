#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/json.hpp"
#include "runtime/core/vocabulary.hpp"

namespace spellbench {

/// A place at which the two sides differ. An empty optional means that the value is absent.
struct Difference {
    std::string pointer;
    std::optional<Json> project, incoming;
};

enum class MergeSide : std::uint8_t { Project, Incoming };

struct MergeRules {
    /// Called for each place that both sides have changed in different ways. Returns the side to take.
    std::function<MergeSide(Difference)> settle;
    /// Whether the sides are unrelated edits, so that both sides' changes to separate parts of a list are kept. An
    /// import is not: it may bring an item that the project already has in other words.
    bool edits_are_unrelated = false;
};

/// `base` with the changes of both sides. Any of the three is null if the value is absent there.
std::optional<Json> merge_three_ways(const Json* base, const Json* project, const Json* incoming,
                                     const std::string& pointer, const MergeRules& rules);

struct MergedJson {
    Json value;
    bool has_conflict = false;  ///< Whether a change of mine gave way to one of theirs.
};

/// `merge_three_ways` for unrelated edits. Where both changed the same value, theirs wins.
MergedJson merge_json(const Json& base, const Json& mine, const Json& theirs);

/// Makes in `project` the changes from `before` to `after`, where `before` is as much of `project` as a table can hold.
/// What the table never had, such as a formula or a hit that heals, stays unless the table changed that very value.
std::optional<Json> carry_changes(const Json* before, const Json* project, const Json* after,
                                  const std::string& pointer, const MergeRules& rules);

/// Appends the innermost places at which the two differ.
void list_differences(const Json* project, const Json* incoming, const std::string& pointer,
                      std::vector<Difference>& differences);

}  // namespace spellbench

template <>
inline constexpr auto spellbench::words_of<spellbench::MergeSide> = word_list({"project", "import"});
