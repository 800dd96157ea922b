#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/cli/shell.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

struct ProjectWithHeir : NewProject {
    ProjectWithHeir() {
        put("skills/zap.json",
            R"({"values": {"power": 5}, "shared_cooldown": {"group": "a", "time": 1}, "hits": [{"damage": {"amount": "value.power"}}]})");
        put("skills/arc.json", R"({"based_on": "zap", "hits": [{}, "..."]})");
        put("scenarios/try.json", R"({"duration": 1, "actors": [{"id": "a", "skills": ["arc"]}, {"id": "b"}],
            "script": [{"do": "cast", "skill": "arc", "source": "a", "target": "b"}]})");
    }
};

}  // namespace

TEST_CASE_METHOD(ProjectWithHeir, "why points to the base that writes an inherited hit", "[cli][based_on]") {
    CHECK_THAT(spellbench_with({"why", path, "try", "kind=damage", "--json"}).out,
               ContainsSubstring("\"/skills/zap/hits/0\""));
}

TEST_CASE_METHOD(ProjectWithHeir, "a value and a group are renamed from the command line", "[cli][rename]") {
    CHECK_THAT(spellbench_with({"rename", path, "value", "skills/arc/power", "might"}).out,
               ContainsSubstring("with 1 use"));
    CHECK(spellbench_with({"rename", path, "group", "a", "spells"}).status == 0);
    CHECK_THAT(text_of_file(path_from_text(path) / "skills/zap.json"),
               ContainsSubstring("value.might") && ContainsSubstring("spells"));
    CHECK_THAT(spellbench_with({"rename", path, "value", "might", "x"}).err, ContainsSubstring("skills/bolt/slow"));
    CHECK_THAT(spellbench_with({"rename", path, "data", "skills/zap/might", "x"}).err,
               ContainsSubstring("there is no data"));
}

}  // namespace spellbench::testing
