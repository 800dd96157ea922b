#pragma once

#include "runtime/assets/cursor.hpp"
#include "runtime/assets/declarations.hpp"
#include "runtime/core/suggestion.hpp"

namespace spellbench {

/// Validates objects against their field tables, and reports every mistake.
class ObjectChecker {
public:
    /// If `declared` is null, references are not checked.
    ObjectChecker(const Declarations* declared, Problems& problems) : declared_(declared), problems_(problems) {}

    void check(const Cursor& object);

private:
    void report_unknown_keys(const Cursor& object);
    /// Says where else the key is known, if it is in the object around this one, in one within it, or a command.
    [[nodiscard]] std::string where_it_belongs(std::string_view key, const Cursor& object) const;
    void check_missing_keys(const Cursor& object, bool decided);
    /// Returns false if the field is not allowed in `owner`.
    bool check_rules(const Cursor& place, const Json& owner);
    /// `inherits` allows a list one `"..."`, as under `from`. Those under `based_on` are gone before any check.
    void check_field(const Cursor& place, bool inherits);
    void check_entry_name(const Cursor& entry);
    void check_value(const Cursor& place);
    void check_number(const Cursor& place, const Json& value);
    void check_ranks(const Cursor& place);
    void check_numbers(const Cursor& place, bool has_right_size, std::string_view wanted);
    void report_unreadable_number(const Cursor& place, const Json& number);
    void check_choice(const Cursor& place);
    void check_name(const Cursor& place, Referent referent, std::string_view name);
    void check_reference(const Cursor& place, Referent referent, std::string_view name);
    /// Reports a value of the wrong type unless `fits` is true. Returns `fits`.
    bool expect(bool fits, const Cursor& place, std::string_view wanted);

    const Declarations* declared_;
    Problems& problems_;
    Suggester suggester_;
    const Shape* around_ = nullptr;  ///< Of the object whose fields are being checked.
};

}  // namespace spellbench
