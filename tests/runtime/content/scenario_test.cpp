#include <catch2/catch_test_macros.hpp>

#include "runtime/core/text.hpp"
#include "tests/runtime/content/compiling.hpp"

namespace spellbench::testing {
namespace {

std::string fight(std::string_view fields) {
    return concat(R"("effects": {"burn": {}}, "damage_types": {"fire": {"stages": [{"name": "dodge", "cancel": true}]}},
                     "scenarios": {"s": {"duration": 1, )",
                  fields, "}}");
}

std::string filter_errors(std::string_view filter) {
    return errors_in(fight(concat(R"("expect": [{"count": 0, "events": )", filter, "}]")));
}

TEST_CASE("an entry's attributes merge over its asset's, and its other fields replace") {
    const auto database = compiled(R"("skills": {"a": {}, "b": {}, "c": {}},
        "actors": {"orc": {"team": "horde", "level": 5, "attributes": {"attack": 1, "mana": 2}, "tags": ["buff"],
                           "skills": ["a"], "rotation": [{"skill": "b"}]}},
        "scenarios": {"s": {"duration": 1, "actors": [
            {"id": "chief", "from": "orc", "level": 1, "attributes": {"mana": 9}, "tags": [], "rotation": [{"skill": "c"}]}]}})");
    const ActorDef& chief = database->catalogue.actors[database->scenarios[ScenarioId{0}].actors[0]];
    CHECK(chief.team->text == "horde");
    CHECK(chief.level == 1);
    std::vector<std::pair<AttributeId, Number>> bases;
    bases.reserve(chief.attributes.size());
    for (const auto& [attribute, value] : chief.attributes) bases.emplace_back(attribute, value.constant);
    CHECK(bases == decltype(bases){{database->attribute("attack"), 1}, {database->attribute("mana"), 9}});
    CHECK(chief.tags.empty());
    CHECK(chief.skills == std::vector{database->skill("a"), database->skill("c")});
    CHECK(database->actor("chief") == nullptr);
}

TEST_CASE("no two actors of a scenario share an id, and together they stay within the limit") {
    const auto errors_of = [](std::string_view actors) {
        return errors_in(fight(concat(R"("actors": [)", actors, "]")));
    };
    CHECK_THAT(errors_of(R"({"id": "orc"}, {"id": "Orc"})"), ContainsSubstring("/actors/1/id: another actor"));
    CHECK_THAT(errors_of(R"({"id": "orc_2"}, {"id": "orc", "count": 2})"), ContainsSubstring("'orc_2'"));
    CHECK_THAT(errors_of(R"({"id": "orc"}, {"id": "orc_3"}, {"id": "orc", "count": 2})"), Equals(""));
    CHECK_THAT(errors_of(R"({"id": "ant", "count": 1000000})"), Equals(""));
    CHECK_THAT(errors_of(R"({"id": "ant", "count": 1000000}, {"id": "queen"})"), ContainsSubstring("limit of 1000000"));
}

TEST_CASE("a procedure has data that the scenario reads, and no rotation") {
    const auto database =
        compiled(fight(R"~("stop_when": "data.wave > 2", "procedure": {"entrance": "b", "data": {"wave": 0},
        "states": [{"id": "a"}, {"id": "b", "transitions": [{"to": "a", "when": "alive('horde') == 0"}]}]})~"));
    CHECK(database->scenarios[ScenarioId{0}].procedure->entrance == 1);
    CHECK(database->scenarios[ScenarioId{0}].procedure->counts_the_living);

    Problems problems;
    CHECK(compile_formula(*database, ScenarioId{0}, "data.wave + anyone.health", problems));
    CHECK_FALSE(compile_formula(*database, ScenarioId::None, "data.wave", problems));
    CHECK_FALSE(compile_formula(*database, ScenarioId{0}, "roll(1, 6)", problems));
    CHECK_THAT(errors_in(fight(R"("procedure": {"entrance": "a", "states": [{"id": "a", "rotation": []}]})")),
               ContainsSubstring("no 'rotation'"));
}

TEST_CASE("a filter that no event could match is an error, so that a count of 0 cannot pass by a typo") {
    CHECK_THAT(
        filter_errors(R"({"kind": ["blocked", "refused"], "reason": ["dodge", "burn", "immune"], "target": "nobody"})"),
        Equals(""));
    CHECK_THAT(filter_errors(R"({"knid": "tick"})"),
               ContainsSubstring("/events/knid: unknown event field 'knid'; did you mean 'kind'?"));
    CHECK_THAT(filter_errors(R"({"kind": ["tick", "damge"]})"), ContainsSubstring("did you mean 'damage'?"));
    CHECK_THAT(filter_errors(R"({"effect": "brun"})"), ContainsSubstring("did you mean 'burn'?"));
    CHECK_THAT(filter_errors(R"({"stage": "doge"})"), ContainsSubstring("did you mean 'dodge'?"));
    CHECK_THAT(filter_errors(R"({"reason": "imune"})"), ContainsSubstring("did you mean 'immune'?"));
    CHECK_THAT(filter_errors(R"({"amount": "8"})"), ContainsSubstring("is a number"));

    Problems problems;
    const auto database = compiled("");
    CHECK(compile_filter(*database, Json::object({{"kind", "tick"}}), problems).value().terms.size() == 1);
    CHECK_FALSE(compile_filter(*database, Json::object({{"kind", "tock"}}), problems));
    CHECK_FALSE(compile_filter(*database, "tick", problems));
}

TEST_CASE("a check bounds a value, a count or the sum of a numeric field") {
    const auto database = compiled(fight(R"("expect": [{"value": "time", "equals": 1}, {"events": {}, "min": 2},
                                                       {"events": {}, "field": "amount", "max": 3}])"));
    const auto& checks = database->scenarios[ScenarioId{0}].expect;
    CHECK((checks[0].min == 1 && checks[0].max == 1));
    CHECK((checks[1].kind == CheckDef::Kind::Count && checks[1].min == 2 && !checks[1].max));
    CHECK((checks[2].kind == CheckDef::Kind::Sum && !checks[2].min && checks[2].max == 3));
    CHECK_THAT(errors_in(fight(R"("expect": [{"events": {}, "field": "target", "sum": 0}])")),
               ContainsSubstring("no sum"));
}

}  // namespace
}  // namespace spellbench::testing
