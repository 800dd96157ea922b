#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "editor/project/asset_key.hpp"

// An actor that is `from` an asset is shown with all that it inherits, and an edit of any of that is made on a copy.
namespace spellbench {

class Project;
struct Inspection;
struct Spot;

/// Keeps a copy of the project's assets in which the actors of the open document have what they inherit written out.
class ResolvedAssets {
public:
    /// The project's own assets if nothing in `document` inherits. Valid until the next call or edit.
    const Assets& of(const Project& project, const std::string& document);

private:
    std::uint64_t revision_ = 0;
    std::string document_;
    std::optional<Assets> resolved_;
};

/// The pointer of the inherited field, or entry of a map, that `pointer` is or lies within. Empty if there is none.
std::string inherited_root(const Inspection& in, std::string_view pointer);
/// The id of the actor asset that such a field comes from. Empty if `pointer` is not inherited.
std::string inherited_from(const Inspection& in, std::string_view pointer);

/// The place as the document has it, without what it inherits, so that a summary tells what is special to it.
Cursor without_inherited(const Inspection& in, const Spot& spot);

/// Call it after drawing. Each queued edit within an inherited field first copies that field into the document.
void copy_inherited_before_edits(Inspection& in);

}  // namespace spellbench
