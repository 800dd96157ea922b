#pragma once

#include <string>
#include <string_view>

#include "runtime/assets/field.hpp"

// How the fields of an asset that is `based_on` another lie over that one's.
namespace spellbench {

inline constexpr std::string_view based_on_key = "based_on";
/// In a list, this item stands for the inherited ones.
inline constexpr std::string_view inherited_items = "...";

[[nodiscard]] inline bool is_inherited_items(const Json& item) { return item.text() == inherited_items; }
/// Whether `asset` has a `based_on`, and its kind allows one.
[[nodiscard]] bool has_base(const Json& asset, const Shape& shape);
/// Whether an asset takes this field from its base. What identifies the base, and its notes, stay with it.
[[nodiscard]] bool is_inheritable(const Field& field);
/// Whether an object or a map in this field merges with the inherited one. If not, it replaces that.
[[nodiscard]] bool merges(const Field& field);

/// Returns `own` with all that it inherits from `base` written out, and without `based_on`. `where` is the place of
/// `own`, for the problems.
Json overlay(const Json& base, const Json& own, const Shape& shape, const Location& where, Problems& problems);

/// Where a value of an overlay is written.
struct OverlayPlace {
    bool is_inherited = false;
    std::string pointer;  ///< Into the base if it is inherited, otherwise into the asset as written.
};

/// `result` is the overlay of `own` on `base`, and `pointer` leads into it. What none of them has counts as own.
OverlayPlace trace_overlay(const Json& base, const Json& own, const Json& result, std::string_view pointer);
/// The reverse, for a pointer into `own`. They differ only after a `"..."`.
std::string pointer_in_overlay(const Json& own, const Json& result, std::string_view pointer);

}  // namespace spellbench
