#pragma once

#include "editor/project/draft.hpp"
#include "editor/project/transaction.hpp"

// Each makes one edit in the draft, or throws EditRefused.
namespace spellbench {

void make_edit(Draft& draft, const SetValue& edit);
void make_edit(Draft& draft, const RemoveValue& edit);
void make_edit(Draft& draft, const Inherit& edit);
void make_edit(Draft& draft, const KeepInheritedItems& edit);
void make_edit(Draft& draft, const InsertItem& edit);
void make_edit(Draft& draft, const MoveItem& edit);
void make_edit(Draft& draft, const Create& edit);
void make_edit(Draft& draft, const Duplicate& edit);
void make_edit(Draft& draft, const MoveToFolder& edit);
void make_edit(Draft& draft, const Rename& edit);
void make_edit(Draft& draft, const RenameLocal& edit);

/// Makes any of them on the asset as it is shown, and writes what then differs from its base.
void make_shown_edit(Draft& draft, const Edit& edit);

}  // namespace spellbench
