#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "runtime/core/json_pointer.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"
#include "tests/support/json_of.hpp"

using namespace spellbench;
using Catch::Matchers::ContainsSubstring;
using testing::json_of;

namespace {

Problem syntax_error_in(std::string_view text) {
    Problems problems;
    CHECK(!read_json(text, "a.json", problems));
    REQUIRE(problems.size() == 1);
    return problems.front();
}

}  // namespace

TEST_CASE("JSON is written back with its digits, its order of keys and its text", "[json]") {
    const std::string text =
        R"({"z":1.150,"a":[1e3,-7,123456789012345678901234567890],"穿刺":"\"a\"\n\\\u0001😀","n":null})";
    CHECK(to_text(json_of(text)) == text);
    CHECK(json_of(text)["z"].number() == 1.15_n);
    CHECK(!json_of(text)["a"].items()[2].number());
}

TEST_CASE("a value knows its line, however the file was saved", "[json]") {
    const std::string end = GENERATE("\n", "\r\n");
    const std::string mark = GENERATE("", "\xEF\xBB\xBF");
    const Json value = json_of(mark + "{" + end + "\"a\": 1" + end + ", \"b\":" + end + "[2" + end + ",3" + end + "]}");
    CHECK(value.line() == 1);
    CHECK(value["a"].line() == 2);
    CHECK(value["b"].line() == 3);
    CHECK(value["b"].items()[0].line() == 4);
    CHECK(value["b"].items()[1].line() == 5);
}

TEST_CASE("each duplicate key is reported at its place, and reading goes on", "[json]") {
    const int others = GENERATE(0, 40);
    std::string text = R"({"list": [0, {"a/b": 1, )";
    for (int i = 0; i < others; ++i) text += "\"k" + std::to_string(i) + "\": 0, ";
    Problems problems;
    const auto value = read_json(text + "\n\"a/b\": 2}], \"after\": true}", "a.json", problems);
    REQUIRE(problems.size() == 1);
    CHECK(describe(problems[0]) == "a.json:2: error: duplicate key 'a/b'; remove or rename one of them");
    CHECK(problems[0].where.pointer == "/list/1/a~1b");
    CHECK((*value)["after"].is_true());
}

TEST_CASE("a syntax error names its line and cause", "[json]") {
    using namespace std::string_view_literals;
    const auto [text, line, cause] = GENERATE(table<std::string_view, int, std::string>({
        {"", 1, "empty"},
        {"{\"a\": 1,\n}", 1, "remove the comma"},
        {"[1,\n2,\n]", 2, "remove the comma"},
        {"{\"a\": 1\n\"b\": 2}", 2, "a comma or a closing }"},
        {"{\n// why\n}", 2, "no comments"},
        {"{'a': 1}", 1, "double quotes"},
        {"{“a”: 1}", 1, "double quotes"},
        {"{a: 1}", 1, "key in double quotes"},
        {"{\"a\"：1}", 1, "full-width"},
        {"{\"a\": True}", 1, "bare words"},
        {"{\"a\": .5}", 1, "digit before"},
        {"{\"a\": }", 1, "value is missing"},
        {"{\"a\": \"b\n}", 1, "closing quote"},
        {"{\"a\": \"C:\\icons\"}", 1, "backslash"},
        {"{\"a\": \"\xB4\xA9\"}", 1, "save the file as UTF-8"},
        {"\xFF\xFE{\0}\0"sv, 1, "UTF-16"},
        {"{\n<<<<<<< HEAD\n}", 2, "merge conflict"},
        {"{\"a\": [1", 1, "ends before"},
        {"```json\n{}", 1, "Markdown"},
        {"{} {}", 1, "more after"},
        {"{} \0more"sv, 1, "zero byte"},
    }));
    const Problem problem = syntax_error_in(text);
    CHECK_THAT(problem.message, ContainsSubstring(cause));
    CHECK(problem.where.line == line);
}

TEST_CASE("JSON may nest 64 levels and no more", "[json]") {
    CHECK(json_of(std::string(64, '[') + std::string(64, ']')).is_list());
    CHECK_THAT(syntax_error_in(std::string(1'000'000, '[')).message, ContainsSubstring("limit of 64"));
}

TEST_CASE("a motion may nest 64 levels of its own, however deep it stands", "[json]") {
    const auto motion_of = [](int levels) {
        std::string motion = R"({"by": [1, 0, 0]})";
        while (--levels > 0) motion.insert(0, R"({"sequence": [)").append("]}");
        return std::string(62, '[') + motion + std::string(62, ']');
    };
    CHECK(json_of(motion_of(64)).is_list());
    CHECK_THAT(syntax_error_in(motion_of(65)).message, ContainsSubstring("motions are nested past the limit of 64"));
    CHECK_THAT(syntax_error_in("[" + motion_of(64) + "]").message, ContainsSubstring("lists and objects are nested"));
}

TEST_CASE("the pretty form gives each value a line, and a short plain list one", "[json]") {
    CHECK(to_pretty_text(json_of(R"({"at": [1, 2, 3], "none": {}, "keys": [[1, 2], []]})")) == R"({
  "at": [1, 2, 3],
  "none": {},
  "keys": [
    [1, 2],
    []
  ]
}
)");
}

TEST_CASE("pointers find, set and erase", "[json]") {
    Json value = json_of(R"({"a~/b": [1, 2]})");
    const std::string list = child_pointer("", "a~/b");
    CHECK(*find_at(value, list + "/1") == Json(2));
    CHECK(find_at(value, list + "/2") == nullptr);
    CHECK(set_at(value, list + "/-", 3));
    CHECK(!set_at(value, list + "/9/x", 4));
    CHECK(set_at(value, "/new/0/deep", true));
    CHECK(erase_at(value, list + "/0"));
    CHECK(!erase_at(value, "/missing"));
    CHECK(to_text(value) == R"({"a~/b":[2,3],"new":[{"deep":true}]})");
    CHECK(is_within("/effects/fire/period", "/effects/fire"));
    CHECK(!is_within("/effects/fireball", "/effects/fire"));
}

TEST_CASE("a value can be replaced by one of its own parts", "[json]") {
    Json value = json_of(R"({"inner": {"list": [1]}})");
    value = value["inner"];
    value = std::move(*value.find("list"));
    CHECK(to_text(value) == "[1]");
}
