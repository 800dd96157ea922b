#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/assets/field.hpp"
#include "runtime/core/geometry.hpp"

namespace spellbench {

/// A position in an asset, read through its field table. Reading never fails: a value that is missing, of the wrong
/// type or out of range reads as the table's default, or as 0, false or empty. The asset must outlive the cursor.
class Cursor {
public:
    Cursor(const Asset& asset, const Shape& shape);

    /// Returns a field of this object. `key` must be in the object's table.
    Cursor operator[](std::string_view key) const;
    /// Returns the items of a list in file order, or the entries of a map sorted by name.
    [[nodiscard]] std::vector<Cursor> items() const;
    /// Returns the three formulas of a place that is written as `[x, y, z]`, and none for anything else.
    [[nodiscard]] std::vector<Cursor> coordinates() const;
    /// Returns the fields of this object that are in both the file and the table, in file order.
    [[nodiscard]] std::vector<Cursor> written_fields() const;
    /// Follows a JSON pointer from here, even to a value that the file leaves out. Returns nothing if the tables have
    /// no such place.
    [[nodiscard]] std::optional<Cursor> at(std::string_view pointer) const;

    /// Whether the file has a value here.
    [[nodiscard]] bool written() const { return written_; }
    /// Returns the value in the file, or else the default, or else a JSON null.
    [[nodiscard]] const Json& json() const { return *value_; }
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] Number number() const { return optional_number().value_or(0); }
    /// Returns nothing if there is neither a valid number nor a default.
    [[nodiscard]] std::optional<Number> optional_number() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] Vector vector() const;
    /// Returns nothing if there is neither a valid word of `Enum` nor a default.
    template <class Enum>
    [[nodiscard]] std::optional<Enum> optional_choice() const {
        const auto written_word = from_word<Enum>(text());
        return written_word ? written_word : from_word<Enum>(fallback().text());
    }
    template <class Enum>
    [[nodiscard]] Enum choice() const {
        return optional_choice<Enum>().value_or(Enum{});
    }

    /// Returns the table row of this field; an item has the row of its list. Null for the asset itself.
    [[nodiscard]] const Field* field() const { return field_; }
    /// Whether this is a whole list or map, and not a single value or item.
    [[nodiscard]] bool is_collection() const { return field_ && field_->form != Form::One && !is_item_; }
    /// The table of the object here, or null if no object belongs here.
    [[nodiscard]] const Shape* shape() const { return shape_; }
    /// The name of a map's entry.
    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] FormulaScope scope() const { return scope_; }
    /// Whether a list of numbers, one for each rank, may stand here in place of a formula.
    [[nodiscard]] bool takes_ranks() const;
    [[nodiscard]] const Asset& asset() const { return *asset_; }

    /// Returns the JSON pointer to here from the root of the asset.
    [[nodiscard]] std::string pointer() const;
    /// A missing value gets the line of the object that should contain it.
    [[nodiscard]] Location location() const;
    [[nodiscard]] Problem error(std::string message) const;
    [[nodiscard]] Problem warning(std::string message) const;

private:
    [[nodiscard]] Cursor enter_field(const Field& field, std::optional<std::size_t> place) const;
    [[nodiscard]] Cursor enter_item(std::optional<std::size_t> place) const;
    [[nodiscard]] const Json& fallback() const;
    void descend(std::size_t place);
    /// Returns the deepest value on the path to here that is in the file, and appends its pointer to `pointer`.
    const Json& retrace(std::string& pointer) const;

    const Asset* asset_;
    const Json* value_;
    const Field* field_ = nullptr;
    const Shape* shape_;
    std::string_view name_;
    std::string_view first_missing_key_;
    /// The child index of each step from the root, seven bits to a byte. It is short, so copying it does not allocate.
    std::string path_;
    FormulaScope scope_ = FormulaScope::Inherited;
    bool written_ = true, is_item_ = false;
};

/// Visits `root` and every value inside it that the tables know. Parents come before their children.
void walk(const Cursor& root, const std::function<void(const Cursor&)>& visit);

}  // namespace spellbench
