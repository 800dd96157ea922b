#include "editor/app/preferences.hpp"

#include <algorithm>
#include <array>

#include "editor/project/disk/files.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

constexpr std::string_view preferences_file = "preferences.json";
constexpr std::size_t most_recent_projects = 8;
constexpr std::array<std::pair<std::string_view, float Splits::*>, 4> split_keys{{{"assets", &Splits::assets},
                                                                                  {"side", &Splits::side},
                                                                                  {"timeline", &Splits::timeline},
                                                                                  {"bottom", &Splits::bottom}}};

void read_within(const Json& json, float least, float most, float& value) {
    if (const auto number = json.number()) value = std::clamp(static_cast<float>(number->to_double()), least, most);
}

}  // namespace

void Preferences::add_recent(const std::filesystem::path& project) {
    std::erase(recent, path_text(project));
    recent.insert(recent.begin(), path_text(project));
    recent.resize(std::min(recent.size(), most_recent_projects));
}

Preferences read_preferences(const std::filesystem::path& folder) {
    Problems ignored;
    const auto text = read_file(folder / preferences_file, preferences_file, ignored);
    const Json json = read_json(text.value_or(""), preferences_file, ignored).value_or(Json());
    Preferences preferences;
    if (json["theme"].text() == "light") preferences.theme = Theme::Light;
    if (json["language"].text() == "zh") preferences.language = Language::Chinese;
    read_within(json["zoom"], Preferences::least_zoom, Preferences::most_zoom, preferences.zoom);
    for (const auto& [key, share] : split_keys) read_within(json["splits"][key], 0, 1, preferences.splits.*share);
    preferences.splits.bottom_open = json["splits"]["bottom_open"].is_true();
    preferences.splits.bottom_panel = json["splits"]["bottom_panel"].text();
    for (const Json& project : json["recent"].items()) {
        std::string path = path_text_from_json(project);
        if (!path.empty() && preferences.recent.size() < most_recent_projects)
            preferences.recent.push_back(std::move(path));
    }
    return preferences;
}

void write_preferences(const Preferences& preferences, const std::filesystem::path& folder, Problems& problems) {
    Json splits = Json::object(
        {{"bottom_open", preferences.splits.bottom_open}, {"bottom_panel", preferences.splits.bottom_panel}});
    for (const auto& [key, share] : split_keys) splits.set(key, Number::from_double(preferences.splits.*share));
    Json recent = Json::list();
    for (const std::string& path : preferences.recent) recent.push(path_text_to_json(path));
    const Json json = Json::object({{"theme", preferences.theme == Theme::Light ? "light" : "dark"},
                                    {"language", preferences.language == Language::Chinese ? "zh" : "en"},
                                    {"zoom", Number::from_double(preferences.zoom)},
                                    {"splits", splits},
                                    {"recent", recent}});
    write_file(folder / preferences_file, to_pretty_text(json), problems);
}

}  // namespace spellbench
