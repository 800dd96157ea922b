#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "runtime/core/text.hpp"
#include "tests/runtime/content/compiling.hpp"

namespace spellbench::testing {
namespace {

/// Content with `@` where a formula goes, a formula that may stand there, and names that may not.
struct FormulaPlace {
    std::string content;
    const char* allowed;
    std::vector<const char*> refused;

    [[nodiscard]] std::string with(std::string_view formula) const {
        return std::string(content).replace(content.find('@'), 1, concat('"', formula, '"'));
    }
};

std::string lasting_with(std::string_view fields) {
    return concat(R"("effects": {"e": {"duration_policy": "infinite", )", fields, "}}");
}

std::string state_with(std::string_view fields) {
    return concat(R"("skills": {"s": {}}, "actors": {"a": {"machine": {"entrance": "idle", "data": {"n": 0},
                     "states": [{"id": "idle", )",
                  fields, "}]}}}");
}

std::string scenario_with(std::string_view fields) {
    return concat(R"("scenarios": {"s": {"duration": 1, "actors": [{"id": "orc"}], )", fields, "}}");
}

std::string amount_errors(std::string_view formula) {
    return errors_in(concat(R"("curves": {"growth": {"keys": [[1, 1]]}}, "effects": {"e": {"damage": {"amount": ")",
                            formula, "\"}}}"));
}

TEST_CASE("a formula reads what its place offers and nothing else") {
    const std::vector<FormulaPlace> places{
        {R"("attributes": {"a": {}, "b": {"default": @}})",
         "a + base(a) + live(a) + level",
         {"owner.a", "stacks", "roll(1, 6)", "alive('x')"}},
        {lasting_with(R"("chance": @)"),
         "source.attack + target.attack + level + stacks + caller.n + roll(1, 6)",
         {"owner.attack", "attack", "time", "amount", "data.n", "each.attack"}},
        {lasting_with(R"("reactions": [{"on": "after_kill", "when": @, "then": []}])"),
         "owner.mana + other.mana + giver.mana + source.mana + target.mana + amount + absorbed + overkill + overheal + "
         "level + stacks + caller.n",
         {"enemy.mana", "time"}},
        {R"("damage_types": {"t": {"stages": [{"name": "n", "amount": @}]}})",
         "amount * source.attack / target.attack",
         {"level", "absorbed", "caller.n"}},
        {R"("skills": {"s": {"level": @}})",
         "source.attack + target.attack + level",
         {"stacks", "caller.n", "owner.mana"}},
        {state_with(R"("rotation": [{"skill": "s", "when": @}])"),
         "owner.mana + target.mana + time",
         {"source.mana", "level"}},
        {R"("actors": {"a": {"chase_speed": @}})", "owner.attack", {"enemy.attack", "time", "data.n"}},
        {state_with(R"("on_enter": [{"do": "heal", "amount": @}])"),
         "owner.mana + distance(owner, enemy) + data.n",
         {"time", "target.mana", "data.m"}},
        {state_with(R"("transitions": [{"to": "idle", "when": @}])"),
         "owner.mana + data.n + charges(owner, 's')",
         {"enemy.mana", "chance(0.5)", "x(owner)", "distance(owner, owner)", "cooldown(owner, 's')"}},
        {scenario_with(R"("script": [{"do": "heal", "source": "orc", "targets": "allies", "amount": @}])"),
         "orc.mana + each.mana + time + roll(1, 6)",
         {"source.mana", "elf.mana", "level", "data.n"}},
        {scenario_with(R"("stop_when": @)"), "not is_alive(orc)", {"time", "z(orc)", "chance(0.5)"}},
        {scenario_with(R"("expect": [{"value": @, "equals": 0}])"), "time + x(orc)", {"random(0, 1)", "each.mana"}},
    };
    for (const FormulaPlace& place : places) {
        INFO(place.content);
        CHECK_THAT(errors_in(place.with(place.allowed)), Equals(""));
        for (const char* formula : place.refused) {
            INFO(formula);
            CHECK_THAT(errors_in(place.with(formula)), ContainsSubstring("at column"));
        }
    }
}

TEST_CASE("a wrong name or call in a formula says what to write instead") {
    const auto [formula, advice] = GENERATE(table<const char*, const char*>({
        {"attack * 2", "source.attack"},
        {"levle", "did you mean 'level'?"},
        {"suorce.attack", "did you mean 'source'?"},
        {"flor(1.5)", "did you mean 'floor'?"},
        {"growth", "growth(x)"},
        {"growth(1, 2)", "1 argument"},
        {"max(1)", "2 or more"},
        {"base(1 + source.attack)", "takes an attribute"},
        {"has_tag(target, buff)", "single quotes"},
        {"is_alive('target')", "without quotes"},
        {"'buff' + 1", "not a number"},
    }));
    CHECK_THAT(amount_errors(formula), ContainsSubstring(advice));
}

TEST_CASE("every mistake in a formula is listed, at a byte for the editor and a character for people") {
    Problems problems;
    compile(assets_of(R"("effects": {"e": {"chance": "2 × source.atack + target.mama"}})"), problems);
    REQUIRE(problems.size() == 2);
    CHECK(problems[0].column == 12);
    CHECK(problems[0].message == "in 'chance' at column 12: unknown attribute 'atack'; did you mean 'attack'?");
    CHECK(problems[1].column == 27);
    CHECK(problems[1].where.pointer == "/effects/e/chance");
}

TEST_CASE("only a plain or negated number is a constant, and it is held to its field's range") {
    const auto database = compiled(R"("effects": {"a": {"chance": " -0.5"}, "b": {"chance": "1 / 2"}})");
    CHECK(database->effects[EffectId{0}].chance.is_constant());
    CHECK(database->effects[EffectId{0}].chance.constant == -0.5_n);
    CHECK(database->effects[EffectId{1}].chance.code.back().op == Op::Divide);
    CHECK_THAT(errors_in(lasting_with(R"("period": "0")")), ContainsSubstring("at least 0.001"));
}

TEST_CASE("min and max of several values nest, each operand before its use") {
    const auto database = compiled(R"~("effects": {"e": {"chance": "min(7, 8, 9)"}})~");
    const auto& code = database->effects[EffectId{0}].chance.code;
    const Node& outer = code.back();
    CHECK(code[outer.b].constant == 9);
    REQUIRE(code[outer.a].op == Op::Min);
    CHECK(code[code[outer.a].a].constant == 7);
    CHECK(code[code[outer.a].b].constant == 8);
}

}  // namespace
}  // namespace spellbench::testing
