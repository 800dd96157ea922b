#pragma once

#include <map>
#include <optional>
#include <stdexcept>

#include "editor/project/naming.hpp"
#include "editor/project/renaming.hpp"
#include "editor/project/stored_project.hpp"

namespace spellbench {

/// Why an edit cannot be made. It abandons the whole transaction, and never leaves `Project::apply`.
struct EditRefused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A transaction in progress. It changes the assets in place, copying each on first touch, and remembers what was
/// there.
class Draft {
public:
    struct Touch {
        std::optional<Asset> before;
        /// Set while it has only been renamed, moved or had names replaced: the key that it had.
        std::optional<AssetKey> carried_from;
        std::shared_ptr<Json> own_copy;
    };

    Draft(Assets& assets, const StoredProject& stored) : assets_(assets), stored_(stored) {}

    [[nodiscard]] const Assets& assets() const { return assets_; }
    [[nodiscard]] const StoredProject& stored() const { return stored_; }
    [[nodiscard]] const std::map<AssetKey, Touch>& touched() const { return touched_; }
    [[nodiscard]] const std::vector<Renaming>& renamings() const { return renamings_; }

    /// Refuses if there is none.
    [[nodiscard]] const Asset& existing(const AssetKey& key) const;
    /// The asset's value, for the designer's own changes.
    Json& edit(const AssetKey& key);
    /// The same, for the changes that a rename makes.
    Json& carry(const AssetKey& key);
    void add(const AssetKey& key, Json value, std::string_view folder);
    void remove(const AssetKey& key);
    void relocate(const AssetKey& from, const AssetKey& to, std::string_view folder);
    void note(const Renaming& renaming) { renamings_.push_back(renaming); }
    /// Rolls back every change.
    void abandon();

private:
    Touch& touch(const AssetKey& key);
    void require_touchable(const std::string& file) const;
    void claim(const AssetKey& key, std::shared_ptr<const Json> value, std::string_view folder);

    Assets& assets_;
    const StoredProject& stored_;
    std::map<AssetKey, Touch> touched_;
    std::map<AssetKind, TakenNames> taken_;
    std::vector<Renaming> renamings_;
};

}  // namespace spellbench
