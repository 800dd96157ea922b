#include "editor/app/editor.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/app/application.hpp"
#include "editor/app/life_cycle.hpp"
#include "editor/playback/worker.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/widgets/keyboard.hpp"
#include "editor/widgets/typed_input.hpp"

namespace spellbench {
namespace {

void begin_root_window() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colour(Colour::Backdrop));
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(3);
}

}  // namespace

class GuiContext {
public:
    GuiContext() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        // A blinking cursor would keep an idle window drawing.
        io.ConfigInputTextCursorBlink = false;
        // Ctrl+Tab goes through the editor's tabs, not through ImGui's windows.
        GImGui->ConfigNavWindowingKeyNext = GImGui->ConfigNavWindowingKeyPrev = 0;
    }
    ~GuiContext() { ImGui::DestroyContext(); }
    GuiContext(const GuiContext&) = delete;
    GuiContext& operator=(const GuiContext&) = delete;
};

struct Editor::Life {
    GuiContext gui;
    Keyboard keyboard;
    Application app;
    LifeCycle cycle{app};
    Preferences remembered;
    std::optional<std::pair<Theme, float>> look;

    void keep_look(float display_scale) {
        const std::pair wanted(app.theme(), app.options.scale.value_or(display_scale) * app.preferences.zoom);
        if (std::exchange(look, wanted) != wanted) apply_theme(wanted.first, wanted.second);
        set_language(app.language());
    }

    void remember_preferences() {
        if (app.options.config.empty() || ImGui::IsAnyMouseDown() || remembered == app.preferences) return;
        // Another editor may have opened projects meanwhile.
        Preferences merged = app.preferences;
        merged.recent = read_preferences(app.options.config).recent;
        if (app.preferences.recent != remembered.recent)
            merged.add_recent(path_from_text(app.preferences.recent.front()));
        remembered = app.preferences;
        Problems problems;
        write_preferences(merged, app.options.config, problems);
        if (has_errors(problems)) app.notices.fail(tr("Your preferences cannot be kept."), problems);
    }
};

Editor::Editor(EditorOptions options) : life_(std::make_unique<Life>()) {
    Application& app = life_->app;
    app.options = std::move(options);
    if (!app.options.config.empty()) life_->remembered = app.preferences = read_preferences(app.options.config);
    start_life(life_->cycle);
}

Editor::~Editor() = default;

void Editor::frame(float display_scale) {
    Application& app = life_->app;
    life_->keep_look(display_scale);
    life_->keyboard.begin_frame();
    begin_root_window();
    life_->cycle.update(Number::from_double(ImGui::GetIO().DeltaTime));
    app.browser.draw();
    Keyboard::close_popup_on_escape();
    ImGui::End();
    for (const std::string& reason : Worker::take_failures())
        app.notices.fail(tr("Some work could not be finished; your edits are safe. {0}", reason));
    for (std::string& reason : take_refused_inputs()) app.notices.tell(std::move(reason), NoticeTone::Bad);
    app.notices.draw();
    ImGui::Render();
    life_->remember_preferences();
}

std::optional<double> Editor::seconds_to_next_frame() const {
    const Application& app = life_->app;
    const auto for_notices = app.notices.seconds_left();
    const auto for_session = app.session ? app.session->seconds_to_next_frame() : std::nullopt;
    if (for_notices && for_session) return std::min(for_notices, for_session);
    return for_notices ? for_notices : for_session;
}

bool Editor::busy() const { return life_->app.session && life_->app.session->busy(); }

bool Editor::busy_besides_checking() const { return life_->app.session && life_->app.session->busy_besides_checking(); }

void Editor::drop(const std::filesystem::path& path) { life_->app.take_dropped(path); }

void Editor::ask_to_quit() { life_->app.destination = {Destination::Kind::Exit}; }

bool Editor::finished() const { return !life_->cycle.running(); }

const std::string& Editor::launch_failure() const { return life_->app.launch_failure; }

std::string Editor::title() const {
    const Project* open = project();
    return open ? concat(open->is_dirty() ? "● " : "", name_of_project(*open), " – Spellbench") : "Spellbench";
}

const Project* Editor::project() const { return life_->app.session ? &life_->app.session->project() : nullptr; }

}  // namespace spellbench
