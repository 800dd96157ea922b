#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "runtime/core/json_reader.hpp"
#include "tests/runtime/content/compiling.hpp"
#include "tests/support/folders.hpp"

namespace spellbench::testing {
namespace {

TEST_CASE("every invalid conformance bundle is refused once, at the place and with the words that it states") {
    int bundles = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests/conformance/invalid")) {
        const std::filesystem::path& file = entry.path();
        const std::string text = text_of_file(file);
        Problems ignored, problems;
        const Json wanted = read_json(text, "", ignored).value()["extra"]["error"];
        CHECK_FALSE(compile_bundle(text, file.filename().string(), problems));
        INFO(file.filename().string() << '\n' << listed(problems));
        std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].where.pointer.starts_with(wanted["pointer"].text()));
        CHECK(problems[0].where.line > 0);
        for (const Json& word : wanted["mentions"].items())
            CHECK(problems[0].message.find(word.text()) != std::string::npos);
        ++bundles;
    }
    CHECK(bundles >= 61);
}

}  // namespace
}  // namespace spellbench::testing
