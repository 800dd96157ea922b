#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/editor/cli/shell.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("a new project has no problem, and its checks pass", "[cli]") {
    const NewProject game;
    CHECK(spellbench_with({"check", game.path, "--json"}).out == "{\"problems\":[]}\n");
    CHECK(spellbench_with({"fmt", game.path, "--check"}).status == 0);
    const Printed tested = spellbench_with({"test", game.path});
    CHECK(tested.status == 0);
    CHECK(tested.out == "ok    duel\n1 passed, 0 failed\n");
    CHECK(spellbench_with({"new", game.path}).status == 2);
}

TEST_CASE("run reports how the scenario ended, whatever the frame", "[cli]") {
    const NewProject game;
    const Printed run = spellbench_with({"run", game.path, "duel", "--json", "--trace", game.beside("whole.jsonl")});
    REQUIRE(run.status == 0);
    // Five stabs of 40, and ticks of 8 a stack: two at one stack, two at two, four at three.
    CHECK(to_text(run.json()["actors"]["orc"]) ==
          R"({"alive":true,"position":[0,0,2],"attributes":{"armour":25,"attack":50,"health":656,"max_health":1000},)"
          R"("effects":[{"effect":"poison","stacks":3,"remaining":5.25,"paused":false}]})");
    CHECK(run.json()["end"] == Json(9));
    CHECK(run.json()["faults"] == Json(0));

    CHECK(spellbench_with(
              {"run", game.path, "duel", "--json", "--frame", "0.017", "--trace", game.beside("sliced.jsonl")})
              .out == run.out);
    const std::string trace = game.files().at("whole.jsonl");
    CHECK(trace == game.files().at("sliced.jsonl"));
    CHECK(json_of(trace.substr(0, trace.find('\n')))["kind"] == Json("spawn"));
    CHECK_THAT(spellbench_with({"run", game.path, "duel"}).out, ContainsSubstring("has poison × 3, 5.25 s left"));
}

TEST_CASE("a failed check fails test, and a fault fails run too", "[cli]") {
    const NewProject game;
    game.put("scenarios/wrong.json",
             R"({"duration": 1, "actors": [{"id": "a"}], "script": [{"do": "cue", "cue": "<b>&\u0001"}],
        "expect": [{"events": {"kind": "cue"}, "field": "cue", "list": ["x"]}]})");
    game.put("scenarios/faulty.json", R"({"duration": 1, "actors": [{"id": "a"}],
        "script": [{"do": "damage", "target": "a", "amount": "1 / a.armour"}]})");
    const Printed tested = spellbench_with({"test", game.path, "--json", "--junit", game.beside("results.xml")});
    CHECK(tested.status == 1);
    CHECK(tested.json()["passed"] == Json(1));
    CHECK(tested.json()["failed"] == Json(2));
    CHECK_THAT(game.files().at("results.xml"), ContainsSubstring("tests=\"3\" failures=\"2\"") &&
                                                   ContainsSubstring("&lt;b&gt;&amp;") && !ContainsSubstring("&#01;"));
    CHECK_THAT(spellbench_with({"test", game.path, "duel", "wrong"}).out,
               Catch::Matchers::EndsWith("1 passed, 1 failed\n"));
    CHECK(spellbench_with({"run", game.path, "wrong"}).status == 0);
    CHECK(spellbench_with({"run", game.path, "faulty"}).status == 1);
}

TEST_CASE("bad usage exits with 2 and says what to do", "[cli]") {
    const NewProject game;
    const FileTexts before = game.files();
    const auto refuses = [&](const std::vector<std::string>& arguments, const std::string& words) {
        const Printed printed = spellbench_with(arguments);
        CHECK(printed.status == 2);
        CHECK(printed.out.empty());
        CHECK_THAT(printed.err, ContainsSubstring(words));
    };
    refuses({}, "check");
    refuses({"chek"}, "did you mean 'check'?");
    refuses({"run", game.path}, "SCENARIO is required");
    refuses({"run", game.path, "dual"}, "did you mean 'duel'?");
    refuses({"run", game.path, "duel", "--seed", "-1"}, "whole number");
    refuses({"run", game.path, "duel", "--frame", "0"}, "at least");
    refuses({"run", game.path, "duel", "--trace", game.path + "/spellbench.json"}, "project's own files");
    refuses({"run", game.path, "duel", "--trace", game.path}, "cannot write it");
    refuses({"test", game.beside("nowhere")}, "no such file");
    refuses({"test", game.path + "/effects"}, "no spellbench.json");
    refuses({"rename", game.path, "spell", "a", "b"}, "KIND");
    CHECK(game.files() == before);
    CHECK(spellbench_with({"run", "--json"}).json()["problems"].items().size() == 1);
    CHECK_THAT(spellbench_with({"run", "--help"}).out, ContainsSubstring("--trace FILE"));
}
