#include "editor/app/check_results.hpp"

#include <catch2/catch_test_macros.hpp>
#include <memory>
#include <string>
#include <vector>

#include "editor/project/project.hpp"
#include "tests/ui/harness/test_projects.hpp"

namespace spellbench::testing {
namespace {

std::vector<std::string> places_and_messages(const CheckResults& results) {
    std::vector<std::string> lines;
    for (const Problem& problem : results.problems) lines.push_back(problem.where.pointer + ": " + problem.message);
    return lines;
}

}  // namespace

TEST_CASE("checking only the edits finds their errors and warnings as a whole check does", "[findings]") {
    const ArenaCopy arena;
    put_file(arena.path / "effects/slip.json", R"({"duraton": 3, "chance": 20})");
    Problems unread;
    Project project = Project::open(arena.path, unread).value();
    const auto snapshot = [&] { return std::make_shared<const Assets>(project.effective_assets()); };
    CheckResults results = check_whole(snapshot(), {});
    const std::vector<std::string> at_first = places_and_messages(results);
    const auto check_again = [&] {
        const std::vector<std::string> before = places_and_messages(results);
        results = check_edits(snapshot(), results);
        CHECK(places_and_messages(results) != before);
        CHECK(places_and_messages(results) == places_and_messages(check_whole(snapshot(), {})));
    };

    const std::vector<Edit> edits{SetValue{"/effects/poison/damage/amount", "source.atack"},
                                  SetValue{"/effects/poison/chance", 30}, SetValue{"/effects/slip/chance", 1},
                                  SetValue{"/attributes/attack/default", "much"}};
    for (const Edit& edit : edits) {
        REQUIRE_FALSE(project.apply({"Change", {edit}}));
        check_again();
    }
    while (!project.undo().empty()) check_again();
    CHECK(places_and_messages(results) == at_first);
}

}  // namespace spellbench::testing
