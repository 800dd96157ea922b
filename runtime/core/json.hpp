#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spellbench/number.hpp"

namespace spellbench {

struct JsonMember;

/// A JSON value that keeps what a designer wrote: a number's digits, the order of keys, and its line in the file.
class Json {
public:
    enum class Type : std::uint8_t { Null, Boolean, Number, Text, List, Object };

    Json();
    Json(bool value);
    Json(Number value);
    template <std::integral Whole>
    Json(Whole value) : Json(from_digits(std::to_string(value))) {}
    Json(std::string text);
    Json(std::string_view text);
    Json(const char* text);
    Json(const Json&);
    Json(Json&&) noexcept;
    Json& operator=(const Json&);
    Json& operator=(Json&&) noexcept;
    ~Json();

    /// A number exactly as written. `digits` is a valid JSON number.
    static Json from_digits(std::string digits);
    static Json list(std::vector<Json> items = {});
    static Json object();
    static Json object(std::vector<JsonMember> members);

    [[nodiscard]] Type type() const { return type_; }
    [[nodiscard]] bool is_null() const { return type_ == Type::Null; }
    [[nodiscard]] bool is_boolean() const { return type_ == Type::Boolean; }
    [[nodiscard]] bool is_number() const { return type_ == Type::Number; }
    [[nodiscard]] bool is_text() const { return type_ == Type::Text; }
    [[nodiscard]] bool is_list() const { return type_ == Type::List; }
    [[nodiscard]] bool is_object() const { return type_ == Type::Object; }

    // Reading never fails: a value of another type reads as false, `nullopt` or empty.
    [[nodiscard]] bool is_true() const { return truth_; }
    /// Returns nothing if this is not a number, or if `Number::parse` rejects it.
    [[nodiscard]] std::optional<Number> number() const;
    /// The text, or a number's digits.
    [[nodiscard]] const std::string& text() const { return is_text() || is_number() ? text_ : no_text(); }
    [[nodiscard]] const std::vector<Json>& items() const { return is_list() ? items_ : no_items(); }
    [[nodiscard]] const std::vector<JsonMember>& members() const { return is_object() ? members_ : no_members(); }
    [[nodiscard]] const Json* find(std::string_view key) const;
    /// Returns the member, or a JSON null if there is none.
    const Json& operator[](std::string_view key) const;

    /// If this is not a list (or, for members, not an object), changes to the returned vector are discarded.
    std::vector<Json>& items();
    std::vector<JsonMember>& members();
    Json* find(std::string_view key);
    /// Replaces the member or appends it, and returns it. Null becomes an object first.
    Json& set(std::string_view key, Json value);
    /// Removes a member. Returns false if there was none.
    bool erase(std::string_view key);
    /// Appends the item and returns it. Null becomes a list first.
    Json& push(Json item);

    /// Starts at 1. It is 0 for a value that was not read from a file.
    [[nodiscard]] int line() const { return line_; }
    void set_line(int line) { line_ = line; }

    /// Ignores line numbers, but not the order of keys or the spelling of numbers.
    friend bool operator==(const Json& a, const Json& b);

private:
    static const std::string& no_text();
    static const std::vector<Json>& no_items();
    static const std::vector<JsonMember>& no_members();
    /// Call it only while this value holds no text, items or members.
    template <class Other>
    void construct_from(Other&& other);
    void destroy();

    Type type_ = Type::Null;
    bool truth_ = false;
    int line_ = 0;
    /// `type_` says which member is active, if any. A union, because a large file has millions of values.
    union {
        std::string text_;
        std::vector<Json> items_;
        std::vector<JsonMember> members_;
    };
};

struct JsonMember {
    std::string key;
    Json value;
    friend bool operator==(const JsonMember&, const JsonMember&) = default;
};

}  // namespace spellbench
