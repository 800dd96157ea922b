#include "editor/project/json_merge.hpp"

#include "runtime/core/json_writer.hpp"
#include "tests/support/json_of.hpp"

using namespace spellbench;
using namespace spellbench::testing;

namespace {

/// The merged value, with `!` after it if there was a conflict.
std::string merged_text(std::string_view base, std::string_view mine, std::string_view theirs) {
    const MergedJson merged = merge_json(json_of(base), json_of(mine), json_of(theirs));
    return to_text(merged.value) + (merged.has_conflict ? "!" : "");
}

}  // namespace

TEST_CASE("a merge keeps both sides' changes to different members", "[merge]") {
    CHECK(merged_text(R"({"a":1,"b":1,"c":1})", R"({"a":2,"b":1,"d":1})", R"({"a":1,"c":1,"e":1})") ==
          R"({"a":2,"e":1,"d":1})");
    CHECK(merged_text(R"({"a":1,"b":1})", R"({"a":2,"b":2})", R"({"a":3,"b":1})") == R"({"a":3,"b":2}!)");
    CHECK(merged_text(R"({"a":{"x":1}})", "{}", R"({"a":{"x":2}})") == R"({"a":{"x":2}}!)");
}

TEST_CASE("a merged change to a list's item never lands on another item", "[merge]") {
    CHECK(merged_text("[1,2,3]", "[1,9,3]", "[7,2,8]") == "[7,9,8]");
    CHECK(merged_text("[1,2,3]", "[1,2,9]", "[0,1,2,3]") == "[0,1,2,9]");
    CHECK(merged_text("[1,2,3]", "[2,3]", "[1,2,3,4]") == "[2,3,4]");
    CHECK(merged_text(R"([{"at":1,"n":5},{"at":2,"n":5}])", R"([{"at":1,"n":6},{"at":2,"n":5}])",
                      R"([{"at":2,"n":5},{"at":1,"n":5}])") == R"([{"at":2,"n":5},{"at":1,"n":5}]!)");
}

TEST_CASE("my edit of one hit merges with their edit of another and a hit that they append", "[merge]") {
    CHECK(merged_text(R"([{"at":1,"n":5},{"at":2,"n":6}])", R"([{"at":1,"n":5},{"at":2,"n":7}])",
                      R"([{"at":1,"n":9},{"at":2,"n":6},{"at":3,"n":1}])") ==
          R"([{"at":1,"n":9},{"at":2,"n":7},{"at":3,"n":1}])");
}

TEST_CASE("a merge keeps the hits that both sides add", "[merge]") {
    CHECK(merged_text(R"([{"at":2}])", R"([{"at":1},{"at":2}])", R"([{"at":2},{"at":3}])") ==
          R"([{"at":1},{"at":2},{"at":3}])");
}
