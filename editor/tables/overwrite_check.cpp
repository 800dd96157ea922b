#include "editor/tables/overwrite_check.hpp"

#include <algorithm>

#include "editor/project/disk/files.hpp"
#include "editor/tables/merge/import_plan.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

/// Returns false if writing would change no file that has anything in it.
bool read_replaced_files(const std::filesystem::path& folder, Outgoing& outgoing) {
    bool changes_any = false;
    for (const FileChange& change : outgoing.files) {
        const std::filesystem::path path = folder / path_from_text(change.file);
        if (std::error_code ignored; !is_regular_file(path, ignored)) continue;
        auto bytes = read_file(path, change.file, outgoing.problems);
        if (!bytes) continue;
        changes_any = changes_any || (!bytes->empty() && bytes != change.bytes);
        outgoing.replaced[change.file] = std::move(*bytes);
    }
    return changes_any;
}

void list_pending_changes(const Incoming& incoming, const ImportPlan& plan, const Source& target, Problems& edits) {
    std::map<AssetKey, const SourceLocation*> places;
    for (const IncomingAsset& asset : incoming.assets) places[asset.key] = &asset.place;
    const auto add = [&](const std::string& pointer, std::string_view what) {
        const auto place = places.find(address_of(pointer).asset);
        const SourceLocation file = place == places.end() || !place->first.kind ? target.place() : *place->second;
        edits.push_back(SourceLocation{file.file, file.line}.warning(concat(describe_pointer(pointer), what)));
    };
    const auto add_value = [&](const Difference& change) {
        add(change.pointer,
            change.incoming ? concat(" is ", describe_value(change.incoming), " here") : " is empty here");
    };
    std::ranges::for_each(plan.clashes, add_value);
    std::ranges::for_each(plan.changed, add_value);
    for (const std::string& pointer : plan.added) add(pointer, " is new here");
    for (const std::string& pointer : incoming.newly_missing) add(pointer, " has lost its row here");
}

}  // namespace

void check_overwrite(ExportFormat format, const Assets& project, const Source& target, Outgoing& outgoing) {
    const bool is_folder = !is_workbook(format);
    // An export that was killed may have replaced only some of the files.
    if (is_folder && !finish_interrupted_changes(target.path, outgoing.problems)) return;
    if (!read_replaced_files(is_folder ? target.path : target.path.parent_path(), outgoing)) return;
    const Incoming incoming = read_import(import_format_for(format), target, project);
    // A folder may hold other files, which the export leaves alone.
    const auto is_replaced = [&](const Problem& problem) {
        return outgoing.replaced.contains(problem.where.file) || problem.where.file == target.place().file;
    };
    for (const Problem& problem : incoming.problems) {
        if (problem.severity == Severity::Error && (is_replaced(problem) || incoming.assets.empty()))
            outgoing.edits_at_risk.push_back(problem);
    }
    std::ranges::copy_if(incoming.left_out, std::back_inserter(outgoing.edits_at_risk), is_replaced);
    if (!incoming.is_unedited)
        list_pending_changes(incoming, plan_import(project, incoming), target, outgoing.edits_at_risk);
    for (Problem& edit : outgoing.edits_at_risk) edit.severity = Severity::Error;
}

}  // namespace spellbench::tables
