#include "editor/panels/link/add_link.hpp"

#include "editor/language/language.hpp"
#include "editor/panels/link/link_state.hpp"
#include "editor/project/export.hpp"
#include "editor/widgets/icons.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

constexpr std::string_view link_panel = "link";

/// The button beside the source's badge. Its update also keeps a recording or a game coming in.
class LinkButton : public Panel {
public:
    explicit LinkButton(SharedLinkState shared)
        : Panel({.id = link_panel, .place = PanelSlot::Toolbar}), shared_(shared) {
        shared_->debugger_state->draw_source_notices = [&shared = *shared_](PanelContext& context,
                                                                            RunNotices& notices) {
            if (shared.watcher) draw_watcher_notices(context, notices, *shared.watcher);
        };
    }

    /// A running game is never done, so nothing waits for one.
    [[nodiscard]] bool busy() const override {
        return shared_->watcher && !shared_->watcher->attached() && shared_->watcher->behind();
    }

    void update(PanelContext& context) override {
        std::optional<RunWatcher>& watcher = shared_->watcher;
        if (!shared_->debugger().watching()) watcher.reset();
        if (!watcher) return;
        watcher->update();
        shared_->debugger_state->game_is_attached = watcher->attached();
        if (watcher->behind()) context.requests.redraw();
        for (std::string& failure : watcher->take_failures()) context.requests.report_failure(std::move(failure));
    }

    void draw(PanelContext& context) override { command_button(context, "link.attach"); }

    [[nodiscard]] const std::optional<RunWatcher>& watcher() const { return shared_->watcher; }

private:
    std::shared_ptr<LinkState> shared_;
};

}  // namespace

std::string bundle_to_send(const Assets& assets) { return to_text(game_bundle(assets, WithScenarios::Yes)); }

std::optional<std::string> watched_title(const Workbench& workbench) {
    const auto* panel = dynamic_cast<const LinkButton*>(workbench.find(link_panel));
    if (panel == nullptr) return std::nullopt;
    const std::optional<RunWatcher>& watcher = panel->watcher();
    if (!watcher) return std::nullopt;
    return concat(watcher->source() == RunSource::Live ? icon::link : icon::file, "  ", watcher->name());
}

void add_link(Workbench& workbench, const std::shared_ptr<DebuggerState>& debugger_state) {
    const auto shared = std::make_shared<LinkState>();
    shared->debugger_state = debugger_state;
    workbench.add<LinkButton>(shared);
    add_attach_dialog(workbench, shared);
    add_push_dialog(workbench, shared);
    workbench.commands.push_back({"link.leave", translatable("Back to the sandbox"), icon::close, Menu::Run, 4, 0,
                                  [shared](PanelContext&) { shared->watcher.reset(); },
                                  [shared](const PanelContext&) { return shared->watcher.has_value(); }});
    add_recording_dialogs(workbench, shared);
}

}  // namespace spellbench
