#include "editor/panels/link/add_link.hpp"

#include "editor/language/language.hpp"
#include "editor/panels/link/link_desk.hpp"
#include "editor/project/export.hpp"
#include "editor/widgets/icons.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

constexpr std::string_view link_panel = "link";

/// The button beside the source's badge. Its update also keeps a recording or a game coming in.
class LinkButton : public Panel {
public:
    explicit LinkButton(SharedLinkDesk desk) : Panel({.id = link_panel, .place = Place::Toolbar}), desk_(desk) {
        desk_->debugger_desk->draw_source_notices = [&desk = *desk_](PanelContext& context, RunNotices& notices) {
            if (desk.spectator) draw_spectator_notices(context, notices, *desk.spectator);
        };
    }

    /// A running game is never done, so nothing waits for one.
    [[nodiscard]] bool busy() const override {
        return desk_->spectator && !desk_->spectator->attached() && desk_->spectator->behind();
    }

    void update(PanelContext& context) override {
        std::optional<Spectator>& spectator = desk_->spectator;
        if (!desk_->debugger().watching()) spectator.reset();
        if (!spectator) return;
        spectator->update();
        desk_->debugger_desk->game_is_attached = spectator->attached();
        if (spectator->behind()) context.requests.redraw();
        for (std::string& failure : spectator->take_failures()) context.requests.report_failure(std::move(failure));
    }

    void draw(PanelContext& context) override { command_button(context, "link.attach"); }

    [[nodiscard]] const std::optional<Spectator>& spectator() const { return desk_->spectator; }

private:
    std::shared_ptr<LinkDesk> desk_;
};

}  // namespace

std::string bundle_to_send(const Assets& assets) { return to_text(game_bundle(assets, WithScenarios::Yes)); }

std::optional<std::string> watched_title(const Workbench& workbench) {
    const auto* panel = dynamic_cast<const LinkButton*>(workbench.find(link_panel));
    if (panel == nullptr) return std::nullopt;
    const std::optional<Spectator>& spectator = panel->spectator();
    if (!spectator) return std::nullopt;
    return concat(spectator->source() == RunSource::Live ? icon::link : icon::file, "  ", spectator->name());
}

void add_link(Workbench& workbench, const std::shared_ptr<DebuggerDesk>& desk_of_debugger) {
    const auto desk = std::make_shared<LinkDesk>();
    desk->debugger_desk = desk_of_debugger;
    workbench.add<LinkButton>(desk);
    add_attach_dialog(workbench, desk);
    add_push_dialog(workbench, desk);
    workbench.commands.push_back({"link.leave", translatable("Back to the sandbox"), icon::close, Menu::Run, 4, 0,
                                  [desk](PanelContext&) { desk->spectator.reset(); },
                                  [desk](const PanelContext&) { return desk->spectator.has_value(); }});
    add_recording_dialogs(workbench, desk);
}

}  // namespace spellbench
