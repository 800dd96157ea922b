#include "editor/cli/loading.hpp"

#include <utility>

#include "editor/project/checking.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

LoadedProject load_project(const Invocation& call, std::string_view parameter) {
    Problems problems;
    auto stored = read_project(call.path(parameter), problems);
    auto database = stored ? compile_project(*stored, problems) : nullptr;
    if (!database) throw BadInput{std::move(problems)};
    return {std::move(*stored), std::move(database)};
}

Project open_project(const Invocation& call, std::string_view parameter) {
    Problems problems;
    auto project = Project::open(call.path(parameter), problems);
    if (!project) throw BadInput{std::move(problems)};
    return std::move(*project);
}

ScenarioId find_scenario(const Definitions& database, std::string_view id) {
    if (const ScenarioId found = database.scenario(id); found != ScenarioId::None) return found;
    std::string hint = did_you_mean(id, database.scenarios, &ScenarioDef::id);
    constexpr std::size_t few = 12;
    if (database.scenarios.size() == 0) {
        hint = "; there are none, and an export holds them only with --scenarios";
    } else if (hint.empty() && database.scenarios.size() <= few) {
        for (const ScenarioDef& each : database.scenarios)
            hint += concat(hint.empty() ? "; the project has " : ", ", each.id);
    }
    refuse_input(concat("unknown scenario '", id, "'", hint));
}

std::filesystem::path output_path(const Invocation& call, std::string_view parameter, const StoredProject& project) {
    std::filesystem::path path = call.path(parameter);
    if (auto refusal = project.refuse_as_output(path)) throw BadInput{{std::move(*refusal)}};
    return path;
}

std::filesystem::path report_path(const Invocation& call, std::string_view parameter, const ReportKind& kind) {
    std::filesystem::path path = call.path(parameter);
    if (auto refusal = refuse_as_report(path, kind)) throw BadInput{{std::move(*refusal)}};
    return path;
}

}  // namespace spellbench
