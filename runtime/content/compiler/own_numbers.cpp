#include "runtime/content/compiler/own_numbers.hpp"

namespace spellbench {

OwnNumbers declare_own_numbers(const Cursor& asset) {
    if (!asset.json().find("values") && !asset.json().find("data")) return {};
    const auto declare_value = [](const Cursor& entry) {
        return ValueDef{std::string(entry.name()), entry.json().text(), read_ranks(entry)};
    };
    const auto declare_datum = [](const Cursor& entry) { return DataDef{Name(std::string(entry.name()))}; };
    return {read_each(asset["values"], declare_value), read_each(asset["data"], declare_datum)};
}

void read_own_numbers(const Cursor& asset, OwnNumbers& own, const Scope& scope, Compilation& compilation) {
    if (own.values.empty() && own.data.empty()) return;
    // A value captures nothing by itself: each formula that reads it does.
    Scope any_use = value_scope(scope);
    any_use.captured = {};
    auto value = own.values.begin();
    for (const Cursor& entry : asset["values"].items()) {
        const std::size_t problems_before = compilation.problems.size();
        compilation.formula(entry, any_use);
        value++->is_broken = compilation.problems.size() != problems_before;
    }
    auto datum = own.data.begin();
    for (const Cursor& entry : asset["data"].items()) datum++->start = compilation.formula(entry, data_scope(scope));
}

}  // namespace spellbench
