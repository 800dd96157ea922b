#include "runtime/content/warnings/plain_numbers.hpp"

#include <algorithm>

#include "runtime/core/text.hpp"

namespace spellbench {

std::vector<Number> plain_numbers_in(const Cursor& field) {
    constexpr std::string_view value_prefix = "value.";
    const Json* written = &field.json();
    if (const std::string_view text = written->text(); text.starts_with(value_prefix))
        written = &(*field.asset().value)["values"][text.substr(value_prefix.size())];
    if (const auto number = written->is_text() ? Number::parse(written->text()) : written->number()) return {*number};
    std::vector<Number> numbers;
    for (const Json& item : written->items()) {
        if (!item.number()) return {};
        numbers.push_back(*item.number());
    }
    return numbers;
}

std::optional<Number> least_in(const Cursor& field) {
    const std::vector<Number> numbers = plain_numbers_in(field);
    return numbers.empty() ? std::nullopt : std::optional(std::ranges::min(numbers));
}

std::optional<Number> greatest_in(const Cursor& field) {
    const std::vector<Number> numbers = plain_numbers_in(field);
    return numbers.empty() ? std::nullopt : std::optional(std::ranges::max(numbers));
}

std::vector<NumberPair> pairs_by_rank(const std::vector<Number>& first, const std::vector<Number>& second) {
    std::vector<NumberPair> pairs;
    const std::size_t ranks = first.empty() || second.empty() ? 0 : std::max(first.size(), second.size());
    pairs.reserve(ranks);
    for (std::size_t rank = 1; rank <= ranks; ++rank) {
        pairs.push_back({first[std::min(rank, first.size()) - 1], second[std::min(rank, second.size()) - 1],
                         ranks > 1 ? concat(" at rank ", rank) : ""});
    }
    return pairs;
}

std::vector<NumberPair> pairs_by_rank(const Cursor& first, const Cursor& second) {
    return pairs_by_rank(plain_numbers_in(first), plain_numbers_in(second));
}

std::vector<Time> last_repeats_of(const Cursor& hit) {
    std::vector<Time> times;
    for (const auto& [repeat, every, at_rank] : pairs_by_rank(hit["repeat"], hit["every"]))
        times.push_back(hit["at"].number() + (std::max(floor(repeat), Number{1}) - 1) * every);
    return times;
}

}  // namespace spellbench
