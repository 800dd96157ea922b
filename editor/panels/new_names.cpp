#include "editor/panels/new_names.hpp"

#include <utility>

#include "editor/project/starting_values.hpp"
#include "runtime/core/names.hpp"

namespace spellbench {

std::string id_for_typed(Referent kind, const std::string& typed) {
    if (kind == Referent::Tag || kind == Referent::Language) return typed;
    if (!is_id(typed)) return fold_case(to_id(typed));
    std::string_view rest = typed;
    take_character(rest);
    const bool is_plain_word = !rest.empty() && fold_case(rest) == rest && rest.find('_') == std::string_view::npos;
    return is_plain_word ? fold_case(typed) : typed;
}

bool is_display_name(Referent kind, const std::string& typed) {
    return kind != Referent::DamageType && id_for_typed(kind, typed) != typed;
}

Create creation_of(const Assets& assets, Referent kind, const std::string& typed, std::string folder) {
    Json value = starting_value(assets, kind);
    if (is_display_name(kind, typed)) value.set("name", typed);
    return {kind, id_for_typed(kind, typed), std::move(value), std::move(folder)};
}

}  // namespace spellbench
