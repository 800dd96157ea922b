#include "runtime/assets/based_on.hpp"

#include <catch2/catch_test_macros.hpp>

#include "runtime/assets/bundle.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/content/valid_part.hpp"
#include "runtime/content/warnings.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"
#include "tests/runtime/content/compiling.hpp"
#include "tests/support/json_of.hpp"

namespace spellbench::testing {
namespace {

/// The asset `heir` with all that it inherits, in canonical form.
std::string flat_heir(AssetKind kind, std::string_view base, std::string_view heir) {
    const Assets assets = assets_of(concat('"', word_for(kind), R"(": {"base": )", base, R"(, "heir": )", heir, '}'));
    return to_text(canonical(*FlatAssets(assets).assets()[kind].at("heir").value, shape_of(kind)));
}

/// Skills `s0` to `sN`, each based on the one after it.
Assets chain_of_skills(int bases, std::string_view last) {
    std::string skills;
    for (int i = 0; i < bases; ++i) skills += concat("\"s", i, R"(": {"based_on": "s)", i + 1, "\"},");
    return assets_of(concat(R"("skills": {)", skills, "\"s", bases, "\": ", last, '}'));
}

Problems problems_of(const Assets& assets) {
    Problems problems;
    compile(assets, problems);
    return problems;
}

TEST_CASE("maps and objects merge, null removes, and lists and a machine replace", "[based_on]") {
    CHECK(
        flat_heir(
            AssetKind::Skill,
            R"({"cooldown": 9, "cost": {"mana": 5, "health": 1}, "tags": ["buff"], "recast": {"skill": "a", "window": 2}})",
            R"({"based_on": "base", "cooldown": null, "cost": {"health": null, "attack": 2}, "tags": [], "recast": {"window": 3}})") ==
        R"({"cost":{"attack":2,"mana":5},"recast":{"skill":"a","window":3}})");
    CHECK(flat_heir(AssetKind::Actor, R"({"machine": {"entrance": "a", "data": {"n": 1}, "states": [{"id": "a"}]}})",
                    R"({"based_on": "base", "machine": {"entrance": "b", "states": [{"id": "b"}]}})") ==
          R"({"machine":{"entrance":"b","states":[{"id":"b"}]}})");
}

TEST_CASE("three dots stand for inherited ranks and parts of damage too, or for nothing", "[based_on]") {
    CHECK(
        flat_heir(
            AssetKind::Effect, R"({"damage": {"amount": 1}, "chance": [0.1, 0.2]})",
            R"({"based_on": "base", "damage": ["...", {"amount": 2}], "chance": ["...", 0.3], "tags": ["...", "buff"]})") ==
        R"({"damage":[{"amount":1},{"amount":2}],"tags":["buff"],"chance":[0.1,0.2,0.3]})");
}

TEST_CASE("inherited fields that the result rules out are dropped, within objects too", "[based_on]") {
    CHECK(flat_heir(AssetKind::Effect, R"({"duration_policy": "infinite", "period": 1, "damage": {"amount": 1},
                        "aura": {"area": {"radius": 2, "angle": 90}, "effects": ["a"]}})",
                    R"({"based_on": "base", "period": null, "aura": {"area": {"width": 1}}})") ==
          R"({"duration_policy":"infinite","aura":{"area":{"radius":2,"width":1},"effects":["a"]}})");
}

TEST_CASE("a base keeps its notes and former ids to itself", "[based_on]") {
    CHECK(flat_heir(AssetKind::Skill,
                    R"({"$schema": "s", "name": "Bolt", "icon": "i.png", "notes": "n", "former_ids": ["old"]})",
                    R"({"based_on": "base"})") == R"({"name":"Bolt","icon":"i.png"})");
}

TEST_CASE("canonical form keeps a default or a null that overrides, but not within a list's items", "[based_on]") {
    constexpr std::string_view tidy =
        R"({"based_on":"base","duration_policy":"instant","modifiers":["...",{"attribute":"mana","magnitude":1}],)"
        R"("tags":[],"chance":null,"stacking":{"by":"target"}})";
    CHECK(
        to_text(canonical(
            json_of(
                R"({"notes": "", "stacking": {"by": "target"}, "chance": null, "tags": [], "duration_policy": "instant",
        "modifiers": ["...", {"attribute": "mana", "op": "add", "magnitude": 1.0}], "based_on": "base"})"),
            effect_shape())) == tidy);
}

TEST_CASE("the content hash counts what is inherited, and survives an export", "[based_on]") {
    const auto with = [](std::string_view heir) {
        return assets_of(concat(R"("skills": {"base": {"cooldown": 4, "range": 2}, "heir": )", heir, '}'));
    };
    const Assets overriding = with(R"({"based_on": "base", "cooldown": 0})");
    CHECK(content_hash(overriding) == content_hash(with(R"({"range": 2})")));
    CHECK(content_hash(overriding) != content_hash(with(R"({"based_on": "base"})")));
    Problems problems;
    const auto loaded = compile_bundle(to_text(join_bundle(overriding)), "game.json", problems);
    REQUIRE(loaded);
    CHECK(loaded->hash == content_hash(overriding));
}

TEST_CASE("a chain may be as long as the limit, and a far longer one or a long cycle is one error", "[based_on]") {
    CHECK(listed(problems_of(chain_of_skills(limits::bases, "{}"))).empty());
    CHECK_THAT(listed(problems_of(chain_of_skills(limits::bases + 1, "{}"))),
               Equals("/skills/s0/based_on: a chain of 'based_on' is past the limit of 64 bases\n"));
    // Quadratic work or recursion would not get through these.
    CHECK(problems_of(chain_of_skills(50'000, "{}")).size() == 1);
    const Problems cycle = problems_of(chain_of_skills(50'000, R"({"based_on": "s0"})"));
    REQUIRE(cycle.size() == 1);
    CHECK_THAT(cycle[0].message, ContainsSubstring("s0 → s1 →") && ContainsSubstring("→ … → s0"));
}

TEST_CASE("many heirs of a huge base stop at a limit", "[based_on]") {
    std::string skills = concat(R"("base": {"fx": ")", std::string(limits::inherited_bytes / 64, 'x'), "\"}");
    for (int i = 0; i < 2000; ++i) skills += concat(",\"s", i, R"(": {"based_on": "base"})");
    const Assets assets = assets_of(concat(R"("skills": {)", skills, '}'));
    const FlatAssets flat(assets);
    REQUIRE(flat.problems().size() == 1);
    CHECK_THAT(flat.problems()[0].message, ContainsSubstring("past the limit of 512 MiB"));
}

TEST_CASE("a problem is reported at the file and line where its cause is written", "[based_on]") {
    Assets assets = assets_of(R"("skills": {})");
    const auto put = [&](const std::string& id, std::string_view text) {
        assets[AssetKind::Skill][id] = {std::make_shared<const Json>(json_of(text)), concat("skills/", id, ".json")};
    };
    put("bolt", "{\"values\": {\"power\": 1},\n\n\"hits\": [{}, {\"at\": -1}],\n\"range\": \"value.power\"}");
    put("heir", "{\"values\": null,\n\"based_on\": \"bolt\",\n\"hits\": [{}, \"...\",\n{\"at\": -2}]}");
    std::string places;
    for (const Problem& problem : problems_of(assets))
        places += concat(problem.where.file, ':', problem.where.line, ' ', problem.where.pointer, '\n');
    CHECK(places == "skills/bolt.json:3 /hits/1/at\nskills/heir.json:4 /hits/2/at\nskills/heir.json:2 /based_on\n");
    CHECK_THAT(problems_of(assets).back().message, ContainsSubstring("(inherited from 'bolt', skills/bolt.json:4)"));
}

TEST_CASE("a mistake leaves out its asset and the heirs, but never a sound base", "[based_on]") {
    Problems problems;
    const ValidPart part = compile_valid_part(assets_of(R"("skills": {
        "base": {"values": {"power": 1}, "range": "value.power"}, "broken": {"based_on": "base", "values": null},
        "heir": {"based_on": "broken"}, "loop": {"based_on": "loop"}, "of_loop": {"based_on": "loop"}})"),
                                              problems);
    REQUIRE(part.database);
    CHECK(part.left_out ==
          std::vector<std::string>{"/skills/broken", "/skills/heir", "/skills/loop", "/skills/of_loop"});
}

TEST_CASE("warnings see inherited fields, come once, and count a base as used", "[based_on]") {
    const Assets assets = assets_of(R"("effects": {
        "base": {"duration_policy": "has_duration", "duration": 1, "period": 2, "damage": {"amount": 1}},
        "same": {"based_on": "base", "stacking": null}, "longer": {"based_on": "base", "duration": 4, "period": 5}},
        "skills": {"cast": {"hits": [{"effects": ["same", "longer"]}]}})");
    Problems problems = problems_of(assets);
    add_warnings(assets, problems);
    std::string places;
    for (const Problem& problem : problems) places += problem.where.pointer + ' ';
    CHECK(places == "/effects/same/stacking /effects/base/period /effects/longer/period ");
    CHECK(problems[0].message == "null removes nothing here: no 'stacking' is inherited");
}

TEST_CASE("under from, three dots keep the asset's items, in a game's own spawn too", "[based_on]") {
    const auto database = compiled(R"("skills": {"a": {}, "b": {}},
        "actors": {"grunt": {"tags": ["buff"], "rotation": [{"skill": "a"}]}, "chief": {"based_on": "grunt"}})");
    Problems problems;
    const auto spawn = compile_command(*database, R"({"do": "spawn", "actor": {"id": "x", "from": "chief",
        "tags": ["...", "state.wet"], "rotation": [{"skill": "b"}, "..."]}})",
                                       problems);
    REQUIRE(spawn);
    const ActorDef& actor = spawn->catalogue.actors.at(0);
    CHECK(actor.tags == std::vector{database->tag("buff"), database->tag("state.wet")});
    REQUIRE(actor.rotation.size() == 2);
    CHECK(actor.rotation[1].skill == database->skill("a"));
}

}  // namespace
}  // namespace spellbench::testing
