#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/json.hpp"
#include "runtime/core/vocabulary.hpp"

namespace spellbench::tables {

/// One place with two values. Nothing stands for a value that is absent.
struct Difference {
    std::string pointer;
    std::optional<Json> project, incoming;
};

enum class Side : std::uint8_t { Project, Incoming };

/// Is shown each place that both sides have changed in different ways, and says which to take.
using SettleClash = std::function<Side(Difference)>;

/// `base` with the changes of both sides. Any of the three is null if the value is absent there.
std::optional<Json> merge_three_ways(const Json* base, const Json* project, const Json* incoming,
                                     const std::string& pointer, const SettleClash& settle);

/// Makes in `project` the changes from `before` to `after`, where `before` is as much of `project` as a table can hold.
/// What the table never had, such as a formula or a hit that heals, stays unless the table changed that very value.
std::optional<Json> carry_changes(const Json* before, const Json* project, const Json* after,
                                  const std::string& pointer, const SettleClash& settle);

/// Appends the innermost places at which the two differ.
void list_differences(const Json* project, const Json* incoming, const std::string& pointer,
                      std::vector<Difference>& differences);

}  // namespace spellbench::tables

template <>
inline constexpr auto spellbench::words_of<spellbench::tables::Side> = word_list({"project", "import"});
