#include "editor/project/export.hpp"

#include "editor/project/checking.hpp"
#include "editor/project/disk/file_listing.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/project/import_settings.hpp"
#include "editor/project/output_files.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {

namespace fs = std::filesystem;

namespace {

void drop_notes(Json& object, const Shape& shape) {
    std::vector<std::string> notes;
    for (auto& [key, value] : object.members()) {
        const Field* field = shape.find(key, object);
        if (!field) continue;
        if (&shape == &translation_shape() && field->hints.has(Hint::Hidden)) {
            notes.push_back(key);
        } else if (field->type == FieldType::Notes) {
            // The keys of a map of notes declare the tags.
            for (JsonMember& entry : value.members()) entry.value = "";
            if (field->form == Form::One) notes.push_back(key);
        } else if (field->shape && field->form == Form::One) {
            drop_notes(value, field->shape());
        } else if (field->shape) {
            for (Json& item : value.items()) drop_notes(item, field->shape());
            for (JsonMember& entry : value.members()) drop_notes(entry.value, field->shape());
        }
    }
    for (const std::string& key : notes) object.erase(key);
}

}  // namespace

Json game_bundle(const Assets& assets, WithScenarios scenarios, WithNotes notes) {
    Json bundle = join_bundle(assets, scenarios);
    const auto tidy = [&](Json& asset, const Shape& shape) {
        // A `$schema` is a path from one file, and means nothing to a game.
        asset.erase("$schema");
        if (notes == WithNotes::No) drop_notes(asset, shape);
    };
    tidy(bundle, settings_shape());
    for (const AssetKind kind : stored_kinds) {
        Json* of_kind = bundle.find(word_for(kind));
        if (!of_kind) continue;
        for (JsonMember& asset : of_kind->members()) tidy(asset.value, shape_of(kind));
    }
    drop_exchange_logs(bundle);
    if (notes == WithNotes::No) drop_import_settings(bundle);
    return bundle;
}

Problems export_bundle(const Project& project, const fs::path& file, WithScenarios scenarios, WithNotes notes) {
    if (auto refusal = project.stored().refuse_as_output(file)) return {std::move(*refusal)};
    Problems problems;
    if (!compile_project(project, problems)) return problems;
    // Without `--as`, a bundle would land on the workbook that was meant.
    if (auto refusal = is_json_name(path_text(file)) ? std::nullopt : refuse_as_report(file, {"a bundle", "{"}))
        return {std::move(*refusal)};
    const Json bundle = game_bundle(project.effective_assets(), scenarios, notes);
    const std::string text = to_pretty_text(bundle);
    // Files within the limits on size and nesting can add up to a bundle that is past them.
    if (read_json(text, path_text(file), problems)) write_file(file, text, problems);
    return problems;
}

}  // namespace spellbench
