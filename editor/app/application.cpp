#include "editor/app/application.hpp"

#include "editor/playback/sources/recording.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/tables/formats.hpp"

namespace spellbench {

void Application::choose_theme(Theme chosen) {
    options.theme.reset();
    preferences.theme = chosen;
}

void Application::choose_language(Language chosen) {
    options.language.reset();
    preferences.language = chosen;
}

std::filesystem::path Application::browsing_folder() const {
    return preferences.recent.empty() ? options.home : path_from_text(preferences.recent.front()).parent_path();
}

void Application::ask_to_open() {
    browser.ask({.title = translatable("Open a project or a bundle"),
                 .button = translatable("Open"),
                 .folder = browsing_folder(),
                 .extensions = {".json"},
                 .takes_folder = true,
                 .answered = [this](const auto& path) { destination = {Destination::Kind::ExistingProject, path}; }});
}

void Application::ask_to_create(Destination::Kind kind, std::filesystem::path data) {
    browser.ask(
        {.title = translatable("Where should the new project go?"),
         .button = translatable("Create"),
         .folder = browsing_folder(),
         .name = "my_game",
         .answered = [this, kind, data = std::move(data)](const auto& path) { destination = {kind, path, data}; }});
}

void Application::ask_to_import() {
    browser.ask({.title = translatable("Which file or folder holds the data?"),
                 .button = translatable("Choose"),
                 .folder = browsing_folder(),
                 .extensions = {".xlsx", ".xlsm", ".csv", ".tsv", ".txt", ".xml", ".ini", ".json", recording_extension},
                 .takes_folder = true,
                 .answered = [this](const auto& path) { ask_to_create(Destination::Kind::Import, path); }});
}

void Application::ask_to_save_as() {
    const Project& project = session->project();
    std::error_code ignored;
    const bool has_neighbours = is_directory(project.path().parent_path(), ignored);
    browser.ask({.title = translatable("Save as a new project: a folder, or one .json file"),
                 .button = translatable("Save"),
                 .folder = has_neighbours ? project.path().parent_path() : options.home,
                 .name = project.is_bundle() ? path_text(project.path().stem()) + "_copy.json"
                                             : path_text(project.path().filename()) + "_copy",
                 .answered = [this](const auto& path) { destination = {Destination::Kind::SavedAs, path}; }});
}

void Application::take_dropped(const std::filesystem::path& path) {
    const bool is_data = path.extension() == recording_extension || tables::format_of({path});
    if (std::error_code ignored; exists(path / settings_file, ignored) || !is_data) {
        destination = {Destination::Kind::ExistingProject, path};
    } else if (session) {
        session->workbench().import(path_text(path));
    } else {
        ask_to_create(Destination::Kind::Import, path);
    }
}

std::string name_of_project(const Project& project) {
    const std::string& name = (*project.assets().settings.value)["name"].text();
    return name.empty() ? path_text(project.path().filename()) : name;
}

}  // namespace spellbench
