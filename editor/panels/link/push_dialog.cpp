#include <algorithm>
#include <map>

#include "editor/language/language.hpp"
#include "editor/panels/link/link_state.hpp"
#include "editor/panels/named.hpp"
#include "editor/playback/background.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/dialog.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/assets/bundle.hpp"
#include "runtime/assets/declarations.hpp"

namespace spellbench {
namespace {

struct PlannedPush {
    std::string bundle;
    /// The ids that the game has and the bundle lacks, by kind.
    std::map<Referent, std::vector<std::string>> dropped;
};

PlannedPush plan_push(const Assets& project, std::string_view game_bundle) {
    PlannedPush push{bundle_to_send(project)};
    Problems ignored;
    const auto game = read_bundle(game_bundle, {}, ignored);
    if (!game) return push;
    const Declarations in_game(*game), in_project(project);
    for (const KindLook& look : kind_looks()) {
        for (const std::string_view id : in_game.names(look.kind)) {
            if (!in_project.has(look.kind, id)) push.dropped[look.kind].emplace_back(id);
        }
    }
    return push;
}

std::string first_few(const std::vector<std::string>& ids) {
    constexpr std::size_t most_shown = 8;
    std::string text;
    for (std::size_t i = 0; i < std::min(ids.size(), most_shown); ++i) text += concat(i > 0 ? ", " : "", ids[i]);
    return ids.size() > most_shown ? text + ", …" : text;
}

/// Pushes the project to the game, and asks first if the game would lose something by it.
class PushDialog : public Panel {
public:
    explicit PushDialog(SharedLinkState shared) : Panel({.id = "push", .place = PanelSlot::Overlay}), shared_(shared) {}

    /// Until the game has sent its content, there is no telling what it would lose.
    [[nodiscard]] bool can_push() const {
        return shared_->watcher && shared_->watcher->attached() && !shared_->watcher->recording().parts().empty();
    }

    void start(const Project& project) {
        push_.reset();
        push_.start([assets = project.effective_assets(),
                     game = shared_->watcher->recording().parts().back()->bundle()](JobProgress&) {
            return plan_push(assets, *game);
        });
    }

    [[nodiscard]] bool busy() const override { return push_.busy(); }

    void update(PanelContext& /*context*/) override {
        if (!can_push()) return push_.reset();
        push_.collect();
        if (push_.value() && push_.value()->dropped.empty()) send();
    }

    void draw(PanelContext& /*context*/) override {
        if (!push_.value() || !can_push()) return;
        if (!begin_dialog("push", tr("Push to {0}?", shared_->watcher->name()), 620)) return;
        paragraph(
            tr("The game would lose these, as this project does not have them. It may be another project's game."));
        ImGui::Spacing();
        for (const auto& [kind, ids] : push_.value()->dropped) {
            label(concat(tr(look_of(kind).many), "  ", ids.size()), Colour::Warning, TextStyle::Strong);
            ImGui::SameLine(px(160));
            elided_label(first_few(ids), Colour::Text, ImGui::GetContentRegionAvail().x);
        }
        ImGui::Spacing();
        paragraph(tr("Whatever is running on them is dropped, and the game's calls that name them fail."),
                  Colour::Muted);
        const std::string_view pressed = end_dialog({{"Cancel"}, {translatable("Push anyway")}});
        if (pressed == "Push anyway") send();
        if (!pressed.empty()) push_.reset();
    }

private:
    void send() {
        shared_->watcher->push(push_.value()->bundle);
        push_.reset();
    }

    std::shared_ptr<LinkState> shared_;
    Background<PlannedPush> push_;
};

}  // namespace

void add_push_dialog(Workbench& workbench, SharedLinkState shared) {
    auto& dialog = workbench.add<PushDialog>(shared);
    workbench.commands.push_back({"link.push", translatable("Push edits to the game"), icon::export_file, Menu::Run, 4,
                                  ImGuiKey_F6, [&dialog](PanelContext& context) { dialog.start(context.project); },
                                  [&dialog](const PanelContext&) { return dialog.can_push(); }});
}

}  // namespace spellbench
