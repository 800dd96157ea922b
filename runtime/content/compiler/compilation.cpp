#include "runtime/content/compiler/compilation.hpp"

#include <algorithm>

#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// As people count: in characters, from 1.
int character_column(std::string_view text, int byte) {
    int column = 1;
    for (std::string_view before = text.substr(0, byte); !before.empty(); take_character(before)) ++column;
    return column;
}

}  // namespace

Formula Compilation::formula(const Cursor& field, const Scope& scope) {
    if (field.json().is_list()) {
        const std::vector<Number> ranks = read_ranks(field);
        ++rank_lists;
        return ranks.empty() ? Formula{} : rank_list(ranks);
    }
    if (!field.json().is_text()) return field.number();

    const std::string& text = field.json().text();
    std::vector<FormulaError> errors;
    Formula result = resolve_formula(text, scope, lookup, errors);
    if (errors.empty() && result.is_constant()) {
        if (const auto complaint = field.field()->out_of_range(result.constant)) {
            errors.push_back({0, concat("the value ", *complaint)});
        }
    }
    const auto reads_aim = [](const Node& node) {
        return node.actor.role == Role::Aim || node.second_actor.role == Role::Aim;
    };
    if (std::ranges::any_of(result.code, reads_aim)) ++aim_reads;
    for (const Node& node : result.code) {
        if (node.op == Op::Age || node.op == Op::TimeLeft) ++time_reads;
        if (node.op == Op::ActionHas) uses.action_tags = true;
        if (node.op == Op::IsMoving && scope.is_awaited) uses.awaits_moves = true;
    }
    if (on_formula) on_formula(field, scope, errors);
    if (errors.empty()) return result;

    report(field, errors);
    return {};
}

void Compilation::report(const Cursor& field, const std::vector<FormulaError>& errors) {
    for (const auto& [column, message] : errors) {
        error(field, concat("in '", field.field()->key, "' at column ", character_column(field.text(), column), ": ",
                            message));
        problems.back().column = column;
    }
}

std::optional<Formula> Compilation::optional_formula(const Cursor& field, const Scope& scope) {
    if (!field.written()) return std::nullopt;
    return formula(field, scope);
}

std::vector<Number> read_ranks(const Cursor& field) {
    std::vector<Number> ranks;
    if (!field.takes_ranks() || field.json().items().size() > limits::ranks) return ranks;
    for (const Json& rank : field.json().items()) ranks.push_back(rank.number().value_or(0));
    return ranks;
}

std::optional<std::uint32_t> read_count(const Cursor& field) {
    const auto number = field.optional_number();
    if (!number) return std::nullopt;
    return static_cast<std::uint32_t>(std::min<std::int64_t>(number->whole(), UINT32_MAX));
}

}  // namespace spellbench
