#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "runtime/assets/assets.hpp"
#include "spellbench/content.hpp"

// The one place that follows `based_on`. What checks, compiles or previews content reads the result, in which every
// asset stands alone.
namespace spellbench {

/// Some content with all that its assets inherit written out.
class FlatAssets {
public:
    /// `written` must outlive this object. It may be flat already.
    explicit FlatAssets(const Assets& written);

    /// None of them has a `based_on`. One whose base cannot be followed has only its own fields.
    [[nodiscard]] const Assets& assets() const { return flat_ ? *flat_ : written_; }
    /// Unknown bases, cycles, passed limits, and a `null` or `"..."` that is out of place.
    [[nodiscard]] const Problems& problems() const { return problems_; }
    /// False for one of `assets()` whose base cannot be followed.
    [[nodiscard]] bool is_complete(const Asset& asset) const { return !incomplete_.contains(&asset); }

    /// Adds problems that were found in `assets()` to `problems`, each at its place in the files. One that an asset
    /// shares with its base is added only for the base.
    void report(const Problems& found, Problems& problems) const;

private:
    class Resolver;
    friend Assets flattened(const Assets& assets);

    const Assets& written_;
    std::optional<Assets> flat_;
    Problems problems_;
    /// Those whose base cannot be followed. Anything else that is wrong with them may only follow from that.
    std::set<const Asset*> incomplete_;
};

/// Whether any of them has a `based_on`.
bool any_has_base(const Assets& assets);

/// A flat copy, in which those whose base cannot be followed stay as written, and so still fail to compile.
Assets flattened(const Assets& assets);

/// The id of the asset that a flat one is based on, or an empty text.
const std::string& base_id(const Asset& flat);

/// A place in the file of an asset.
struct WrittenPlace {
    std::string id;
    std::string pointer;  ///< From the root of the asset.
};

/// Where the value at `pointer` in the flat asset `id` is written: in that asset, or in one of its bases.
WrittenPlace where_written(const AssetsById& flat, std::string_view id, std::string_view pointer);

}  // namespace spellbench
