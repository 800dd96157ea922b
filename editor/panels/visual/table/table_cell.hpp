#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "runtime/assets/cursor.hpp"

namespace spellbench::visual {

/// Why a cell cannot take a value, in the user's language.
struct CellRefused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One field of one asset, as a table reads and writes it.
struct FieldCell {
    Cursor place;
    Json value;        ///< As written, or else what it then counts as; null if neither.
    std::string path;  ///< Within the asset. Where damage is a list, a column's `/damage/amount` is its first part's.

    /// Nothing if the asset has no such field: a third hit, the period of an instant effect.
    static std::optional<FieldCell> find(const Assets& assets, const Cursor& asset, std::string_view path);

    [[nodiscard]] const Field& field() const { return *place.field(); }
    [[nodiscard]] bool is_numeric() const;
    [[nodiscard]] std::string text() const;
    /// What typed or pasted text means here; null if it is blank. Throws `CellRefused`.
    [[nodiscard]] Json read(std::string_view typed, bool counts_in_percent) const;
};

}  // namespace spellbench::visual
