#include "editor/language/language.hpp"
#include "editor/panels/authoring.hpp"
#include "editor/panels/workbench.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/dialog.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

/// What has happened on each side, and what keeping the user's would do.
std::string_view story_of_clash(const Project& project, const AssetKey& key) {
    const Asset* mine = find_asset(project.assets(), key);
    if (!mine) return tr("You have deleted or renamed it here. Keeping yours deletes the file when you next save.");
    if (project.stored().broken_files.contains(mine->file))
        return tr("Its file cannot be read. Keeping yours holds your unsaved edits until the file is mended.");
    if (!find_asset(project.stored().assets, key))
        return tr(
            "Its file is gone, and you have unsaved edits to it. Keeping yours writes it again when you next save.");
    return tr("You also have unsaved edits to it. Keeping yours overwrites the file when you next save.");
}

class ClashDialog : public Panel {
public:
    ClashDialog() : Panel({.id = "clash", .place = PanelSlot::Overlay}) {}

    void draw(PanelContext& context) override {
        const auto& clashes = context.project.clashes();
        for_all_ &= clashes.size() > 1;
        if (clashes.empty()) return;
        const AssetKey& first = clashes.begin()->first;
        const std::string_view name = first.kind ? std::string_view(first.id) : tr("Project settings");
        if (!begin_dialog("clash", tr("{0} was changed outside the editor", name), 500)) return;
        paragraph(story_of_clash(context.project, first));
        paragraph(tr("Taking the file's can be undone. To have both, save yours as another project."), Colour::Muted);
        if (clashes.size() > 1) tick_box("all clashes", for_all_, tr("Do the same for all {0}", clashes.size()));
        const std::string_view pressed =
            end_dialog({{translatable("Save as…")}, {translatable("Take the file's")}, {translatable("Keep mine")}});
        if (pressed.empty()) return;
        if (pressed == "Save as…") return context.requests.run("file.save_as");
        std::vector<AssetKey> assets;
        for (const auto& [key, base] : clashes) {
            if (for_all_ || key == first) assets.push_back(key);
        }
        const Project::Keep keep = pressed == "Keep mine" ? Project::Keep::Mine : Project::Keep::Theirs;
        context.requests.change([assets, keep](Project& project) { project.resolve_clashes(assets, keep); });
    }

private:
    bool for_all_ = false;
};

}  // namespace

void add_clash_dialog(Workbench& workbench) { workbench.add<ClashDialog>(); }

}  // namespace spellbench
