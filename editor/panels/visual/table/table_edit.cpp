#include "editor/panels/visual/table/table_edit.hpp"

#include "editor/language/language.hpp"
#include "editor/project/shown_assets.hpp"
#include "editor/project/starting_values.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench::visual {

Cursor TableEdit::root_of(const std::string& id) const {
    const auto changed = changed_.find(id);
    return {changed != changed_.end() ? changed->second : assets_[kind_].at(id), shape_of(kind_)};
}

bool TableEdit::enter(const std::string& id, const std::string& path, std::string_view text) {
    const Cursor root = root_of(id);
    const auto cell = FieldCell::find(assets_, root, path);
    if (!cell) return text.empty();
    if (text == cell->text()) return true;
    const bool counts_in_percent = root.at(parent_pointer(cell->path))->json()["op"].text() == "percent";
    write(id, cell->path, *cell, cell->read(text, counts_in_percent));
    return true;
}

bool TableEdit::operate(const std::string& id, const std::string& path, BulkOperation operation) {
    const auto cell = FieldCell::find(assets_, root_of(id), path);
    if (!cell || !cell->is_numeric() || cell->value.is_null()) return false;
    // An attribute that is left to a default formula has no number of its own to change.
    if (!cell->place.written() && !cell->value.is_number()) return false;
    const auto result = operated_on(cell->value, operation);
    if (!result) throw CellRefused(tr("The arithmetic cannot be done on “{0}”.", cell->text()));
    if (*result != cell->value) write(id, cell->path, *cell, *result);
    return true;
}

void TableEdit::write(const std::string& id, const std::string& path, const FieldCell& cell, const Json& value) {
    const Field& field = cell.field();
    for (const Json& each : value.is_list() ? value.items() : std::vector{value}) {
        if (const auto objection = each.number() ? field.out_of_range(*each.number()) : std::nullopt)
            throw CellRefused(concat(each.text(), ' ', *objection, '.'));
    }
    if (value.is_null() && !cell.place.written()) return;
    // Emptying an override goes back to the inherited value, and emptying that leaves the field out.
    const Json* inherited = value_in_base(assets_, AssetKey{kind_, id}.pointer() + path);
    if (value.is_null() && inherited && *inherited != cell.value) return write(id, path, cell, *inherited);
    const Cursor root = root_of(id);
    Json asset = root.json();
    if (value.is_null()) {
        // Damage without an amount is no damage; a modifier without a magnitude is a mistake.
        const std::string_view gone = field.required ? parent_pointer(path) : path;
        if (field.required && (gone.empty() || root.at(gone)->field()->form != Form::One))
            throw CellRefused(std::string(tr("It cannot be left empty.")));
        erase_at(asset, gone);
    } else if (field.type == FieldType::Choice) {
        Assets alone{.settings = assets_.settings};
        alone[kind_].emplace(id, Asset{root.asset().value});
        for (const Edit& edit : edits_to_choose(alone, AssetKey{kind_, id}.pointer() + path, value.text()))
            set_at(asset, address_of(std::get<SetValue>(edit).pointer).within, std::get<SetValue>(edit).value);
    } else {
        set_at(asset, path, value);
    }
    changed_[id].value = std::make_shared<const Json>(std::move(asset));
    ++cells_changed_;
}

std::vector<Edit> TableEdit::edits() const {
    std::vector<Edit> edits;
    edits.reserve(changed_.size());
    for (const auto& [id, asset] : changed_) edits.emplace_back(SetValue{AssetKey{kind_, id}.pointer(), *asset.value});
    return edits;
}

}  // namespace spellbench::visual
