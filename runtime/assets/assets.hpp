#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "runtime/core/json.hpp"
#include "runtime/core/vocabulary.hpp"

namespace spellbench {

/// The kinds of asset, which are stored one to a file. Their words name a project's folders and a bundle's keys.
enum class AssetKind : std::uint8_t { Effect, Skill, Actor, Area, Curve, Scenario, Language };
template <>
inline constexpr auto words_of<AssetKind> =
    word_list({"effects", "skills", "actors", "areas", "curves", "scenarios", "texts"});

/// One asset, or the settings, as authored. It is not validated until it is compiled.
struct Asset {
    /// Never null, and never changed: an edit makes a new value, so copies of `Assets` are cheap and safe to hand to
    /// another thread.
    std::shared_ptr<const Json> value;
    std::string file;     ///< The path shown in problems: `effects/poison.json`.
    std::string pointer;  ///< Its place in that file: empty in a project, `/effects/poison` in a bundle.
    /// Set only by `FlatAssets`, where `value` has inherited fields: the asset as its file has it.
    std::shared_ptr<const Json> written;
};

using AssetsById = std::map<std::string, Asset, std::less<>>;

/// All the content of a project or a bundle.
struct Assets {
    Asset settings;
    std::array<AssetsById, words_of<AssetKind>.size()> by_kind;

    AssetsById& operator[](AssetKind kind) { return by_kind[static_cast<std::size_t>(kind)]; }
    const AssetsById& operator[](AssetKind kind) const { return by_kind[static_cast<std::size_t>(kind)]; }
};

}  // namespace spellbench
