#pragma once

#include "editor/project/draft.hpp"
#include "editor/project/references.hpp"

namespace spellbench {

/// Gives a mention its new name, or nothing to leave it.
using NewName = std::function<std::optional<std::string>(const Mention&)>;

/// In a value that is no part of the project.
void replace_mentions(Json& value, const Shape& shape, const NewName& new_name);

/// An asset in which nothing is replaced stays untouched.
void replace_mentions(Draft& draft, const AssetKey& asset, const NewName& new_name);

/// In every asset.
void replace_mentions(Draft& draft, const NewName& new_name);

/// Gives a member of `object` another key, in its place.
void rename_member(Json& object, std::string_view key, const std::string& new_key);

}  // namespace spellbench
