#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/json.hpp"

// RFC 6901 pointers: `/modifiers/0/magnitude`. The empty pointer is the whole value.
namespace spellbench {

/// `pointer` one step deeper, with `/` and `~` in the key escaped.
std::string child_pointer(std::string_view pointer, std::string_view key);
std::string child_pointer(std::string_view pointer, std::size_t index);
/// `pointer` without its last step.
std::string_view parent_pointer(std::string_view pointer);
/// Returns the steps of `pointer`, unescaped.
std::vector<std::string> pointer_steps(std::string_view pointer);
/// Whether `pointer` equals `outer` or points to something inside it.
bool is_within(std::string_view pointer, std::string_view outer);
/// Returns the list index that a step names, or nothing if the step is not a whole number.
std::optional<std::size_t> step_index(std::string_view step);

/// Returns the value at `pointer`, or null if there is none.
const Json* find_at(const Json& root, std::string_view pointer);
Json* find_at(Json& root, std::string_view pointer);

/// Replaces or adds the value, creating missing parent objects and lists. A step that is `-` or the list's length
/// appends. Returns false, and changes nothing, if a step is past the end of a list.
bool set_at(Json& root, std::string_view pointer, Json value);

/// Removes a member or an item. Returns false if there was none.
bool erase_at(Json& root, std::string_view pointer);

}  // namespace spellbench
