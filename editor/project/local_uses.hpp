#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/project/references.hpp"

// The uses of names that no asset or setting declares: an effect's or a skill's values and data, and groups.
namespace spellbench {

struct LocalUse {
    std::string pointer;           ///< Into the bundle form, as written.
    std::optional<TextSpan> span;  ///< The name's bytes in the text there. Without it, the name is the key.
};

struct LocalUses {
    std::string name;
    /// In order within each text. The entries that declare the name are among them.
    std::vector<LocalUse> uses;
    /// A skill modifier that means a namesake in another skill too, so that it could not follow a rename. Or empty.
    std::string shared_use;
};

/// Whether `place` is an entry of an effect's or a skill's `values` or `data`.
bool is_own_number(const Cursor& place);
/// Whether it names a group of modifiers or of cooldowns.
bool is_group(const Cursor& place);

/// Of the value, data or group at `pointer`, which is as shown. They include those in assets that inherit it, in
/// skill modifiers, `data_of`, recasts, descriptions and translations.
LocalUses find_local_uses(const Assets& written, const std::string& pointer);

/// The names of all groups of the same sort as that at `place`, sorted.
std::vector<std::string> group_names(const Assets& assets, const Cursor& place);

}  // namespace spellbench
