#include "editor/project/checking.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/content/compile.hpp"

namespace spellbench {
namespace {

std::shared_ptr<const Definitions> compile_with_file_problems(const Assets& assets, Problems found,
                                                              Problems& problems) {
    // Settings that were never read have no line. Without them every tag and attribute would be called unknown.
    const bool lacks_settings =
        assets.settings.value->line() == 0 &&
        std::ranges::any_of(found, [&](const Problem& problem) { return problem.where.file == assets.settings.file; });
    auto database = lacks_settings ? nullptr : compile(assets, found);
    std::ranges::stable_sort(found, {},
                             [](const Problem& problem) { return std::tie(problem.where.file, problem.where.line); });
    problems.insert(problems.end(), found.begin(), found.end());
    return has_errors(found) ? nullptr : database;
}

}  // namespace

std::shared_ptr<const Definitions> compile_project(const Project& project, Problems& problems) {
    return compile_with_file_problems(project.effective_assets(), project.file_problems(), problems);
}

std::shared_ptr<const Definitions> compile_project(const StoredProject& project, Problems& problems) {
    return compile_with_file_problems(project.assets, project.problems, problems);
}

std::optional<std::string> bundle_pointer_of(const Assets& assets, const Location& where) {
    // In a bundle everything shares the settings' file, and pointers are in that form already.
    const AssetKey key = where.file == assets.settings.file ? AssetKey{} : key_of_file(where.file);
    const Asset* asset = find_asset(assets, key);
    if (!asset || asset->file != where.file) return std::nullopt;
    return key.pointer() + where.pointer;
}

}  // namespace spellbench
