#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/assets/field.hpp"

namespace spellbench::tables {

/// The field that a heading such as `hits.2.damage.amount` names. Headings count items from 1.
struct FieldPath {
    struct Step {
        std::string key;
        std::optional<std::size_t> item;  ///< From 0, for a step into a list.
    };
    std::vector<Step> steps;
    const Field* field = nullptr;
    /// Whether it stands for a whole list or map, and not for one value of the field's type.
    bool is_collection = false;
    /// Whether its last step is one rank of a rank list: `cooldown.2`.
    bool is_rank = false;
    FormulaScope scope = FormulaScope::Inherited;

    /// Goes on to a field of the object that it has reached.
    void enter(const Field& inner);
    /// Whether a rank list may stand there.
    [[nodiscard]] bool takes_ranks() const;
    [[nodiscard]] std::string pointer() const;
    [[nodiscard]] std::string heading() const;
};

/// Takes a heading in any letter case. Nothing if `shape` has no such field; `trouble` then says why.
std::optional<FieldPath> find_field_path(const Shape& shape, std::string_view heading, std::string& trouble);

/// `hits.2.at` for `/hits/1/at`.
std::string heading_for(std::string_view pointer);

/// Sets the field, making what is missing on the way. Items that are passed over are empty objects.
void set_field(Json& object, const FieldPath& path, Json value);

}  // namespace spellbench::tables
