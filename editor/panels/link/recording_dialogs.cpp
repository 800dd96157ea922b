#include "editor/language/language.hpp"
#include "editor/panels/link/link_state.hpp"
#include "editor/playback/background.hpp"
#include "editor/playback/sources/sandbox_recording.hpp"
#include "editor/playback/sources/to_scenario.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/project/naming.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/dialog.hpp"
#include "editor/widgets/file_browser.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench {
namespace {

namespace fs = std::filesystem;

/// Opens and saves recordings, and turns one into a scenario.
class RecordingDialogs : public Panel {
public:
    explicit RecordingDialogs(SharedLinkState shared)
        : Panel({.id = "recordings", .place = PanelSlot::Overlay}), shared_(shared) {}

    [[nodiscard]] bool busy() const override { return files_.busy() || scenario_.busy(); }

    void ask_to_open(const Project& project) {
        browser_.ask({.title = translatable("Open a recording"),
                      .button = translatable("Open"),
                      .folder = folder_or(project),
                      .extensions = {recording_extension},
                      .answered = [this](const fs::path& file) { open(file); }});
    }

    void ask_to_save(const Project& project) {
        browser_.ask({.title = translatable("Save this run as a recording"),
                      .button = translatable("Save"),
                      .folder = folder_or(project),
                      .name = concat("run", recording_extension),
                      .extensions = {recording_extension},
                      .answered = [this, &project](const fs::path& file) { save(file, project); }});
    }

    void start_scenario() {
        const RunWatcher& watcher = *shared_->watcher;
        scenario_.reset();
        scenario_.start([part = watcher.recording().parts()[watcher.part()]](JobProgress& progress) {
            return to_scenario(part, progress);
        });
    }

    void open(const fs::path& file) {
        folder_ = file.parent_path();
        files_.start([this, file](JobProgress&) -> Worker::Delivery {
            Problems problems;
            const std::string name = path_text(file.filename());
            const auto bytes = read_file(file, name, problems);
            std::string problem = bytes ? "" : problems.front().message;
            auto recording = bytes ? Recording::read(*bytes, problem) : std::nullopt;
            if (!recording) return [this, name, problem] { failure_ = tr("{0} cannot be opened. {1}", name, problem); };
            return [this, name, read = std::move(*recording)]() mutable {
                shared_->watcher.emplace(shared_->debugger(), name, std::move(read));
            };
        });
    }

    void update(PanelContext& context) override {
        files_.collect();
        scenario_.collect();
        if (!failure_.empty()) context.requests.report_failure(std::exchange(failure_, {}));
        if (!success_.empty()) context.requests.notify(std::exchange(success_, {}));
    }

    void draw(PanelContext& context) override {
        browser_.draw();
        if (scenario_.value()) draw_scenario(context, *scenario_.value());
    }

private:
    [[nodiscard]] fs::path folder_or(const Project& project) const {
        return folder_.empty() ? project.path().parent_path() : folder_;
    }

    /// What makes the bytes of the shown run, on any thread.
    [[nodiscard]] std::function<std::optional<std::string>()> recorder(const Project& project) const {
        if (shared_->watcher) return [recording = shared_->watcher->recording()] { return recording.bytes(); };
        return
            [bundle = bundle_to_send(project.effective_assets()), request = shared_->debugger().sandbox().request(),
             by_hand = shared_->debugger().sandbox().by_hand()] { return record_scenario(bundle, request, by_hand); };
    }

    void save(fs::path file, const Project& project) {
        // With its own extension, it can replace nothing but another recording.
        if (file.extension() != recording_extension) {
            file += recording_extension;
            // The browser has asked about replacing only the name as it was typed.
            if (std::error_code ignored; fs::exists(file, ignored)) {
                failure_ = concat(path_text(file), ": ", tr("There is already a file of that name."));
                return;
            }
        }
        folder_ = file.parent_path();
        files_.start([this, file, record = recorder(project)](JobProgress&) -> Worker::Delivery {
            const auto bytes = record();
            if (!bytes) return [this] { failure_ = tr("Mend the errors listed under Problems."); };
            Problems problems;
            if (!write_file(file, *bytes, problems)) return [this, problems] { failure_ = describe(problems.front()); };
            return [this, file] { success_ = tr("Saved {0}", path_text(file)); };
        });
    }

    void draw_scenario(PanelContext& context, const ScenarioFromRecording& made) {
        if (!begin_dialog("to_scenario", tr("Turn into a scenario"), 520)) return;
        const std::string id = free_id(context.project.assets(), Referent::Scenario, "recorded");
        paragraph(tr("The scenario '{0}' will do what the game did, under this project's content.", id));
        if (made.differences.empty()) paragraph(tr("Its script repeats all of it."), Colour::Good);
        for (const std::string& difference : made.differences) paragraph(difference, Colour::Warning);
        const std::string_view pressed =
            end_dialog({{"Cancel"}, {"Create", Emphasis::Primary, !made.scenario.is_null()}});
        if (pressed == "Create") {
            context.requests.apply(
                {std::string(tr("Turn into a scenario")), {Create{Referent::Scenario, id, made.scenario}}});
            context.requests.run("link.leave");
            context.requests.show("/scenarios/" + id);
        }
        if (!pressed.empty()) scenario_.reset();
    }

    std::shared_ptr<LinkState> shared_;
    FileBrowser browser_;
    fs::path folder_;
    std::string failure_, success_;
    Background<ScenarioFromRecording> scenario_;
    Worker files_;
};

}  // namespace

void add_recording_dialogs(Workbench& workbench, SharedLinkState shared) {
    auto& dialogs = workbench.add<RecordingDialogs>(shared);
    const auto has_recorded = [shared](const PanelContext&) {
        return shared->watcher && !shared->watcher->recording().parts().empty();
    };
    workbench.import = [&dialogs, import_other = std::move(workbench.import)](const std::string& path) {
        path.ends_with(recording_extension) ? dialogs.open(path_from_text(path)) : import_other(path);
    };
    workbench.commands.push_back({"recording.open", translatable("Open a recording…"), icon::open, Menu::Run, 5, 0,
                                  [&dialogs](PanelContext& context) { dialogs.ask_to_open(context.project); }});
    workbench.commands.push_back({"recording.save", translatable("Save as a recording…"), icon::save, Menu::Run, 5, 0,
                                  [&dialogs](PanelContext& context) { dialogs.ask_to_save(context.project); },
                                  [shared, has_recorded](const PanelContext& context) {
                                      return has_recorded(context) || can_edit_scenario(context, shared->debugger());
                                  }});
    workbench.commands.push_back({"recording.to_scenario", translatable("Turn into a scenario…"), icon::scenario,
                                  Menu::Run, 5, 0, [&dialogs](PanelContext&) { dialogs.start_scenario(); },
                                  has_recorded});
}

}  // namespace spellbench
