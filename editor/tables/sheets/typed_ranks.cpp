#include "editor/tables/sheets/typed_ranks.hpp"

#include <algorithm>
#include <array>

#include "editor/project/trimmed.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

bool is_enclosed(std::string_view text, char open, char close) {
    return text.size() >= 2 && text.front() == open && text.back() == close;
}

std::string_view inside_of(std::string_view text) { return trimmed(text.substr(1, text.size() - 2)); }

bool hides_ranks(std::string_view text) {
    for (text = trimmed(text); is_enclosed(text, '(', ')');) text = inside_of(text);
    return read_typed_ranks(text, DecimalMark::Point).has_value();
}

bool names_a_month(std::string_view word) {
    constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
    const std::string folded = fold_case(word);
    return word.size() >= 3 &&
           std::ranges::any_of(months, [&](std::string_view month) { return month.starts_with(folded); });
}

bool is_day_and_month(std::size_t a, std::size_t b) {
    return std::min(a, b) >= 1 && std::min(a, b) <= 12 && std::max(a, b) <= 31;
}

bool is_whole(std::string_view text) { return text.find_first_not_of("0123456789") == std::string_view::npos; }

}  // namespace

std::optional<Json> read_typed_ranks(std::string_view text, DecimalMark mark) {
    constexpr std::string_view wide_slash = "／";
    text = trimmed(text);
    const bool is_bracketed = is_enclosed(text, '[', ']');
    std::string list(is_bracketed ? inside_of(text) : text);
    for (std::size_t at = 0; (at = list.find(wide_slash, at)) != std::string::npos;)
        list.replace(at, wide_slash.size(), "/");
    const bool has_slash = list.find('/') != std::string::npos;
    if (!has_slash && !is_bracketed) return std::nullopt;
    // While it is typed, a list ends in a slash.
    if (list.ends_with('/')) list.pop_back();

    Json ranks = Json::list();
    for (std::size_t begin = 0; begin <= list.size();) {
        const std::size_t end = std::min(list.find(has_slash ? '/' : ',', begin), list.size());
        std::string part(trimmed(std::string_view(list).substr(begin, end - begin)));
        if (list.ends_with('%') && !part.ends_with('%')) part += '%';
        const auto number = read_typed_number(part, has_slash ? mark : DecimalMark::Point).value;
        if (!number) return std::nullopt;
        ranks.push(*number);
        begin = end + 1;
    }
    return ranks;
}

std::string guard_division(std::string_view formula) {
    return hides_ranks(formula) ? concat('(', formula, ')') : std::string(formula);
}

std::string_view unguard_division(std::string_view text) {
    return is_enclosed(text, '(', ')') && hides_ranks(text) ? text.substr(1, text.size() - 2) : text;
}

bool looks_like_a_date(std::string_view text) {
    if (text.find("月") != std::string_view::npos && is_whole(text.substr(0, 1))) return true;
    // A time of day may follow.
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
        text = text.substr(0, text.find_last_of(" T", colon));
    const std::vector<std::string_view> words = split_list(text, "/-., ");
    const auto numbers = std::ranges::count_if(words, is_whole);
    if (words.size() <= 3 && numbers >= 1 && numbers + 1 == std::ssize(words))
        return std::ranges::any_of(words, names_a_month);
    const bool has_one_separator = std::ranges::any_of(
        std::string_view("/-."), [&](char separator) { return std::ranges::count(text, separator) == 2; });
    if (words.size() != 3 || numbers != 3 || !has_one_separator || !is_whole(text.substr(0, 1))) return false;
    const auto number = [&](std::size_t place) {
        const std::string_view digits =
            words[place].substr(std::min(words[place].find_first_not_of('0'), words[place].size()));
        return step_index(digits).value_or(0);
    };
    const auto is_year = [&](std::size_t place) { return number(place) >= 1900 && number(place) <= 2099; };
    const bool is_padded =
        std::ranges::any_of(words, [](std::string_view word) { return word.size() == 2 && word.front() == '0'; });
    return ((is_padded || is_year(2)) && is_day_and_month(number(0), number(1))) ||
           ((is_padded || is_year(0)) && is_day_and_month(number(1), number(2)));
}

}  // namespace spellbench::tables
