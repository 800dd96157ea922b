#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "editor/project/asset_key.hpp"

namespace spellbench {

// The edits. Pointers lead into the bundle form: `/effects/poison/period`, `/attributes/health/max`. An asset
// that is `based_on` another is addressed as it is shown, with all that it inherits.

/// Makes what is missing on the way; a last step of `-` appends to a list. At `/effects/poison` it replaces or adds
/// the whole asset, and at the empty pointer the settings.
struct SetValue {
    std::string pointer;
    Json value;
};
/// A field, which then has its default; an item; or a whole asset. It is no mistake if there is none.
struct RemoveValue {
    std::string pointer;
};
/// Takes back what an asset writes at `pointer` over its base, so that it inherits that again.
struct Inherit {
    std::string pointer;
};
/// Writes `"..."` for `inherited` in the list at `pointer`, if they are all there, in a row and unchanged.
struct KeepInheritedItems {
    std::string pointer;
    Json inherited;
};
/// Into a list, before the item that `pointer` names.
struct InsertItem {
    std::string pointer;
    Json value;
};
/// Within its list, so that it ends up at the place `to`.
struct MoveItem {
    std::string pointer;
    std::size_t to = 0;
};
/// An asset, attribute, tag or damage type whose id must be free.
struct Create {
    Referent kind = Referent::Effect;
    std::string id;
    Json value;
    std::string folder;  ///< Below its kind's: `bosses/act_1`.
};
struct Duplicate {
    Referent kind = Referent::Effect;
    std::string id, new_id;
};
/// Only in a project folder.
struct MoveToFolder {
    AssetKey asset;
    std::string folder;
};
/// With every use, in formulas and checks too. A tag takes its descendants along.
struct Rename {
    Referent kind = Referent::Effect;
    std::string id, new_id;
};
/// What is declared at `pointer` and known only nearby, with its uses: the `id` of a scenario's actor or of a state,
/// an entry of `values` or `data`, or a `group`.
struct RenameLocal {
    std::string pointer;
    std::string new_id;
};

using Edit = std::variant<SetValue, RemoveValue, Inherit, KeepInheritedItems, InsertItem, MoveItem, Create, Duplicate,
                          MoveToFolder, Rename, RenameLocal>;

/// Edits that happen together or not at all, and are undone together.
struct Transaction {
    std::string label;  ///< Follows "Undo": `Set period`.
    std::vector<Edit> edits;
    /// Transactions that follow one another with the same gesture, until `Project::end_gesture`, are one undo step:
    /// a drag, or a run of typing. Empty for none.
    std::string gesture;
    /// Its edits address and give assets as their files have them, and not as they are shown.
    bool is_as_written = false;
};

}  // namespace spellbench
