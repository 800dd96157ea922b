#include "editor/analysis/why/why.hpp"

#include <algorithm>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "runtime/core/text.hpp"
#include "tests/editor/analysis/analysing.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string why(std::string_view bundle, std::string_view what, std::optional<Time> time = {}) {
    const auto shown = analysed(request_for(bundle));
    return tree_text(explain(focus_on(what, shown->run, time), {time.value_or(shown->run.end())}, *shown).value());
}

/// Without their signs. Digits within a name are no number.
std::set<Number> numbers_in(std::string_view text) {
    std::set<Number> numbers;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" ()+-*/%,<>=!", at), text.size());
        if (const auto number = Number::parse(text.substr(at, end - at))) numbers.insert(*number);
        at = end + 1;
    }
    return numbers;
}

/// Checks a tree as a reader with a calculator would: each working gives its line's value, and uses only numbers that
/// the tree shows. By induction, the leaves then give the root.
class Recomputer {
public:
    explicit Recomputer(const SandboxRequest& request) : world_(request.database, 1) {}

    std::size_t workings = 0;

    void check(const WhyLine& line, std::set<Number> above = {}) {
        if (!line.working.empty()) check_working(line, above);
        for (const WhyLine& child : line.children) {
            check(child, above);
            if (child.value) above.insert(abs(*child.value));
        }
    }

private:
    void check_working(const WhyLine& line, std::set<Number> known) {
        INFO(line.text << " = " << line.working);
        ++workings;
        known.merge(numbers_in(line.formula));
        known.insert({0, 1, 100});
        for (const WhyLine& child : line.children) known.insert(abs(child.value.value_or(0)));
        // A magnitude written as a bare number is its own formula, and so has none beside it.
        if (!line.formula.empty()) REQUIRE(std::ranges::includes(known, numbers_in(line.working)));

        std::string formula = line.working;
        for (std::size_t at = 0; (at = formula.find("…")) != std::string::npos;)
            formula.replace(at, std::string_view("…").size(), "0");
        // A formula refuses a result that six places would change much, unless it rounds that itself.
        if (abs(*line.value) < 1) formula = "round((" + formula + ") * 1000000) / 1000000";
        Problems problems;
        const auto compiled = compile_formula(definitions_of(*world_.database()), ScenarioId::None, formula, problems);
        // The rules stop at the bound where a formula would fault.
        if (abs(*line.value) == Number::max()) return;
        if (!compiled) FAIL(problems.front().message);
        REQUIRE(world_.read(*compiled).value == line.value);
    }

    World world_;
};

TEST_CASE("the leaves of every Why tree recompute to the value explained") {
    std::size_t workings = 0;
    for (const SandboxRequest& request : every_scenario()) {
        INFO(request.database->scenarios[request.scenario].id);
        const auto shown = analysed(request);
        Recomputer recomputer(request);
        const auto& events = shown->run.kept();
        for (std::size_t i = 0; i < events.size(); i += 1 + events.size() / 400) {
            const Event& event = events[i];
            if (event.kind == EventKind::Point) continue;
            const WhyLine tree = explain({.event = event.id}, {}, *shown).value();
            INFO(tree_text(tree));
            recomputer.check(tree);
            const auto has_value = [&](Number value) {
                return std::ranges::count(tree.children, value, &WhyLine::value) > 0;
            };
            if (event.kind == EventKind::Damage || event.kind == EventKind::Heal) REQUIRE(has_value(event.amount()));
            if (event.kind != EventKind::Attribute && event.kind != EventKind::Base) continue;
            REQUIRE(has_value(event.to()));
            recomputer.check(
                explain({.actor = event.target, .attribute = event.attribute()}, {event.time, event.id}, *shown)
                    .value_or(WhyLine{}));
        }
        workings += recomputer.workings;
    }
    CHECK(workings > 2000);
}

TEST_CASE("a change is traced through its arithmetic and its causes to a line of the script") {
    CHECK(why(paused_poison(), "kind=attribute", 4) == R"(orc.health 952 → 928  (#48, 4 s)
├ 24  amount of poison = 8 × 3
│ └ 3  stacks
├ 24  taken from health
├ 928  new base of orc.health = 952 - 24
│ └ 952  base of orc.health  (#36, 3 s)
└ Because
  ├ orc takes 24 damage from poison  (#47, 4 s)
  ├ poison ×3 ticks on orc  (#44, 4 s)
  ├ poison on orc now has 3 stacks  (#39, 3.5 s)
  └ Line 2 of the script
)");
}

TEST_CASE("a value lists the modifiers that count, and those that are outranked or paused") {
    const std::string tree = why(R"json({"format": 1, "tags": {"day": ""},
      "attributes": {"speed": {"default": "90 + level * 10", "max": 120}},
      "effects": {
        "haste": {"duration_policy": "infinite", "modifiers": [{"attribute": "speed", "op": "percent", "magnitude": "level * 30", "group": "g"}]},
        "jog": {"duration_policy": "infinite", "modifiers": [{"attribute": "speed", "op": "percent", "magnitude": 5, "group": "g"}]},
        "sun": {"duration_policy": "infinite", "active_while": {"require": ["day"]}, "modifiers": [{"attribute": "speed", "magnitude": 7}]}},
      "scenarios": {"s": {"duration": 1, "actors": [{"id": "elf", "effects": ["haste", "jog", "sun"]}]}}})json",
                                 "elf.speed");
    CHECK_THAT(tree, ContainsSubstring("120  elf.speed at 1 s = min(100 × (1 + 30 ÷ 100), 120)"));
    CHECK_THAT(tree, ContainsSubstring("100  base of elf.speed = 90 + 1 × 10  [90 + level * 10]"));
    CHECK_THAT(tree, ContainsSubstring("30  percent from haste (elf) = 1 × 30"));
    CHECK_THAT(tree, ContainsSubstring("5  outranked: percent from jog"));
    CHECK_THAT(tree, ContainsSubstring("7  paused: add from sun"));
}

TEST_CASE("a rotation's silence is explained by trying the cast") {
    constexpr std::string_view bundle = R"({"format": 1, "tags": {"stunned": ""},
      "effects": {"stun": {"duration_policy": "has_duration", "duration": 2, "granted_tags": ["stunned"]}},
      "skills": {"jab": {"cooldown": 5, "cast_if": {"ignore": ["stunned"]}}},
      "scenarios": {"s": {"duration": 4, "actors": [{"id": "monk", "effects": ["stun"], "rotation": [{"skill": "jab"}]}, {"id": "post"}]}}})";
    CHECK_THAT(why(bundle, "monk.jab", 1), ContainsSubstring("monk has the tag stunned, from stun"));
    CHECK_THAT(why(bundle, "monk.jab", 3), ContainsSubstring("4  seconds until jab is ready"));
    CHECK_THAT(why(bundle, "kind=cast"), ContainsSubstring("The rotation of monk chooses it"));
}

TEST_CASE("thousands of modifiers are explained without running out of stack") {
    const std::string tree = why(R"({"format": 1, "attributes": {"might": {}},
      "effects": {"drop": {"duration_policy": "infinite", "modifiers": [{"attribute": "might", "magnitude": 2}]}},
      "scenarios": {"s": {"duration": 3, "actors": [{"id": "a"}],
                          "script": [{"at": 0.001, "every": 0.001, "do": "apply", "effect": "drop", "target": "a"}]}}})",
                                 "a.might");
    CHECK(tree.starts_with("6000  a.might at 3 s = 0 + 2 + 2"));
}

TEST_CASE("a value that is rounded on the way has a line of its own") {
    const std::string tree = why(R"({"format": 1, "attributes": {"attack": {"default": 0}},
        "effects": {"third": {"duration_policy": "infinite",
                              "modifiers": [{"attribute": "attack", "magnitude": "level / 3", "multiplier": 3}]}},
        "scenarios": {"s": {"duration": 1, "actors": [{"id": "a"}],
                            "script": [{"do": "apply", "effect": "third", "target": "a"}]}}})",
                                 "a.attack");
    CHECK_THAT(tree, Catch::Matchers::ContainsSubstring("0.333333 × 3"));
    CHECK_THAT(tree, Catch::Matchers::ContainsSubstring("rounded to six places = 1 ÷ 3"));
}

}  // namespace
}  // namespace spellbench::testing
