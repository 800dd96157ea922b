#include <algorithm>

#include "editor/language/language.hpp"
#include "editor/panels/link/link_state.hpp"
#include "editor/widgets/dialog.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "runtime/link/system.hpp"

namespace spellbench {
namespace {

class AttachDialog : public Panel {
public:
    explicit AttachDialog(SharedLinkState shared)
        : Panel({.id = "attach", .place = PanelSlot::Overlay}), shared_(shared) {}

    void open() {
        is_open_ = true;
        look_for_games();
    }

    void draw(PanelContext& context) override {
        if (!is_open_ || !begin_dialog("attach", tr("Attach to a game"), 460)) return;
        // A game may start while the dialog is open.
        context.requests.redraw();
        if (ImGui::GetTime() > looked_at_ + 0.5) look_for_games();
        draw_games();
        const bool can_attach = chosen_ < games_.size() && games_[chosen_].version == linking::format_version;
        const std::string_view pressed = end_dialog({{"Cancel"}, {"Attach", Emphasis::Primary, can_attach}});
        if (pressed == "Attach") shared_->watcher.emplace(shared_->debugger(), games_[chosen_], context.workbench.wake);
        is_open_ = pressed.empty();
    }

private:
    void look_for_games() {
        // The choice stays with its game when others start or end.
        const std::uint16_t port = games_.empty() ? 0 : games_[chosen_].port;
        games_ = linking::running_games(linking::games_folder());
        looked_at_ = ImGui::GetTime();
        const auto same = std::ranges::find(games_, port, &linking::GameCard::port);
        chosen_ = same == games_.end() ? 0 : static_cast<std::size_t>(same - games_.begin());
    }

    void draw_games() {
        if (games_.empty()) {
            paragraph(tr("No game is running with the link on."));
            return paragraph(tr("A game turns it on by making a spellbench::Link. To try it, start arena_game."),
                             Colour::Muted);
        }
        for (std::size_t i = 0; i < games_.size(); ++i) {
            const linking::GameCard& game = games_[i];
            const std::string detail = game.version == linking::format_version
                                           ? tr("process {0}", game.process)
                                           : std::string(tr("built with another version of Spellbench"));
            const ListRow row{.text = game.name, .detail = detail, .symbol = icon::play, .selected = i == chosen_};
            // Choosing a row would otherwise close the dialog.
            ImGui::PushItemFlag(ImGuiItemFlags_AutoClosePopups, false);
            if (list_row(concat("game:", i), row)) chosen_ = i;
            ImGui::PopItemFlag();
        }
    }

    std::shared_ptr<LinkState> shared_;
    std::vector<linking::GameCard> games_;
    std::size_t chosen_ = 0;
    double looked_at_ = 0;
    bool is_open_ = false;
};

}  // namespace

void add_attach_dialog(Workbench& workbench, SharedLinkState shared) {
    workbench.commands.push_back({"link.attach", translatable("Attach to a game…"), icon::link, Menu::Run, 4, 0,
                                  [&dialog = workbench.add<AttachDialog>(shared)](PanelContext&) { dialog.open(); }});
}

}  // namespace spellbench
