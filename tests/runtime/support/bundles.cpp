#include "tests/runtime/support/bundles.hpp"

#include <catch2/catch_test_macros.hpp>

#include "runtime/content/compile.hpp"
#include "tests/support/folders.hpp"

namespace spellbench::testing {

std::shared_ptr<const Definitions> compile_or_fail(std::string_view bundle, std::string_view file) {
    Problems problems;
    auto database = compile_bundle(bundle, file, problems);
    if (database) return database;
    std::string listed;
    for (const Problem& problem : problems) listed += describe(problem) + " (" + problem.where.pointer + ")\n";
    FAIL(listed);
    return nullptr;
}

const std::map<std::string, std::shared_ptr<const Definitions>>& conformance_bundles() {
    static const auto bundles = [] {
        std::map<std::string, std::shared_ptr<const Definitions>> found;
        for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests" / "conformance")) {
            const std::string file = entry.path().filename().string();
            if (file.ends_with(".json")) found[file] = compile_or_fail(text_of_file(entry.path()), file);
        }
        return found;
    }();
    return bundles;
}

}  // namespace spellbench::testing
