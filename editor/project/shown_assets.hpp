#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/project/asset_key.hpp"

// The editor shows an asset that is `based_on` another with all that it inherits, and addresses its parts as they are
// shown. The file holds only what differs from the base.
namespace spellbench {

/// `written` with inherited fields written out, and each `based_on` kept. It is for reading, and not for compiling.
Assets shown_assets(const Assets& written);
/// The same, keeping from an `earlier` result all that no change has reached since.
Assets shown_assets(const Assets& written, const Assets& earlier);

/// An asset that has a `based_on`.
struct Heir {
    Json base;   ///< With all that it inherits itself. Null if it cannot be followed.
    Json shown;  ///< Keeps its `based_on`.
};

/// Nothing unless the asset has a `based_on`. It reads only the asset's bases, from written or from shown assets.
std::optional<Heir> find_heir(const Assets& assets, const AssetKey& key);
/// The same, were the asset written as `value`.
std::optional<Heir> find_heir(const Assets& assets, const AssetKey& key, const Json& value);

/// The settings and that one asset, as shown.
Assets shown_alone(const Assets& assets, const AssetKey& key);

/// Turns a pointer into the bundle form as written, such as a problem's, into one to the same value as shown.
std::string shown_pointer(const Assets& written, const std::string& pointer);
/// The reverse, which leads into a base if the value is inherited. `assets` are shown or flat.
std::string written_pointer(const Assets& assets, const std::string& pointer);

/// What the asset's base has at `pointer`. Null if it has nothing, and within lists, which are overridden whole.
const Json* value_in_base(const Assets& shown, std::string_view pointer);
/// Whether the base has a value there, and the asset writes its own or removes it.
bool is_overridden(const Assets& shown, std::string_view pointer);
/// The id of the base that writes the value at `pointer`. Empty if it is the asset's own, or there is none.
std::string base_behind(const Assets& shown, const std::string& pointer);

/// The ids of the assets that are based on `base`, directly or not.
std::vector<std::string> heirs_of(const Assets& written, const AssetKey& base);

}  // namespace spellbench
