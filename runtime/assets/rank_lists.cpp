#include "runtime/assets/rank_lists.hpp"

#include <algorithm>

#include "runtime/core/wording.hpp"

namespace spellbench {

bool is_number_list(const Json& value) {
    return !value.items().empty() && std::ranges::all_of(value.items(), &Json::is_number);
}

bool takes_ranks(const Field& field, FormulaScope scope) {
    using enum FormulaScope;
    return field.type == FieldType::Formula && field.key != "level" &&
           (scope == Effect || scope == Hook || scope == Reaction || scope == Skill);
}

bool is_rank_list(const Cursor& place) { return place.takes_ranks() && is_number_list(place.json()); }

std::string ranks_text(const Json& ranks) {
    std::string text;
    for (const Json& rank : ranks.items()) join_onto(text, "/", rank.text());
    return text;
}

std::size_t rank_index(const Json& ranks, Number level) {
    const std::int64_t last = std::max<std::int64_t>(std::ssize(ranks.items()), 1);
    return static_cast<std::size_t>(std::clamp<std::int64_t>(floor(level).whole(), 1, last) - 1);
}

}  // namespace spellbench
