#include "editor/project/export.hpp"

#include "editor/project/checking.hpp"
#include "editor/project/disk/files.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {

namespace fs = std::filesystem;

namespace {

/// A `$schema` is a path from one file, and means nothing to a game.
void drop_schema_links(Json& bundle) {
    bundle.erase("$schema");
    for (const std::string_view kind : words_of<AssetKind>) {
        Json* of_kind = bundle.find(kind);
        if (!of_kind) continue;
        for (JsonMember& asset : of_kind->members()) asset.value.erase("$schema");
    }
}

}  // namespace

Problems export_bundle(const Project& project, const fs::path& file, WithScenarios scenarios) {
    if (auto refusal = project.stored().refuse_as_output(file)) return {std::move(*refusal)};
    Problems problems;
    if (!compile_project(project, problems)) return problems;
    Json bundle = join_bundle(project.effective_assets(), scenarios);
    drop_schema_links(bundle);
    const std::string text = to_pretty_text(bundle);
    // Files within the limits on size and nesting can add up to a bundle that is past them.
    if (read_json(text, path_text(file), problems)) write_file(file, text, problems);
    return problems;
}

}  // namespace spellbench
