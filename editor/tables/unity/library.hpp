#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "editor/tables/source.hpp"
#include "editor/tables/unity/dialect.hpp"
#include "runtime/core/json.hpp"

namespace spellbench::tables::unity {

/// Inferred from an asset's fields, since its script is not available.
enum class AssetRole : std::uint8_t { Unknown, Effect, Tag, Attribute, MagnitudeFormulas };

/// One ScriptableObject.
struct UnityAsset {
    std::string file, guid, name;
    Json fields;  ///< Without Unity's own, whose names begin with `m_`.
    AssetRole role = AssetRole::Unknown;
    const Dialect* dialect = nullptr;  ///< Of an effect or a magnitude.

    /// One of the objects that a dialect names; for an empty name, all its fields.
    [[nodiscard]] const Json& part(std::string_view key) const { return key.empty() ? fields : fields[key]; }
    [[nodiscard]] SourceLocation place(const Json& value) const { return {file, value.line(), name}; }
    [[nodiscard]] SourceLocation place() const { return place(fields); }
};

/// The assets of a folder, by the GUIDs in their `.meta` files.
class Library {
public:
    Library(const Source& source, Problems& problems);

    [[nodiscard]] const std::vector<UnityAsset>& assets() const { return assets_; }
    /// Null if it is empty or dangles.
    [[nodiscard]] const UnityAsset* find(const Json& reference, const UnityAsset& from) const;

private:
    void read_file(const SourceFile& file, Problems& problems);

    std::vector<UnityAsset> assets_;
    std::map<std::pair<std::string, std::string>, std::size_t> by_reference_;  ///< GUID and file id.
};

/// Reads the fields of one asset. After the first that makes no sense it counts as failed, and is to be left out.
class AssetReader {
public:
    AssetReader(const Library& library, const UnityAsset& asset, Problems& problems)
        : library_(library), asset_(asset), problems_(problems) {}

    [[nodiscard]] const UnityAsset& asset() const { return asset_; }
    [[nodiscard]] bool failed() const { return failed_; }
    void fail(const Json& at, std::string_view why);
    /// For a part that is left out while the rest is imported.
    void note(const Json& at, std::string_view message);

    /// Null if the reference is empty, or fails.
    const UnityAsset* follow(const Json& owner, std::string_view key, AssetRole role);
    const UnityAsset* follow_item(const Json& reference, std::string_view list, AssetRole role);
    Number number(const Json& owner, std::string_view key);
    /// A whole number below `count`.
    std::size_t choice(const Json& owner, std::string_view key, std::size_t count);

private:
    const Library& library_;
    const UnityAsset& asset_;
    Problems& problems_;
    bool failed_ = false;
};

}  // namespace spellbench::tables::unity
