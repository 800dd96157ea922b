#include <algorithm>

#include "runtime/assets/cursor.hpp"

#include "runtime/assets/shapes.hpp"
#include "runtime/core/text.hpp"
#include "tests/runtime/assets/bundles.hpp"

using namespace spellbench;
using namespace spellbench::testing;

TEST_CASE("what is left out or wrong reads as its default", "[cursor]") {
    const Assets assets = assets_with(R"("actors": {"a": {"think": 0, "reach": "far", "position": [1, 2, 3]}})");
    const Cursor actor(assets[AssetKind::Actor].at("a"), actor_shape());
    CHECK(actor["level"].number() == 1);
    CHECK(!actor["level"].written());
    CHECK(actor["think"].number() == 0.1_n);
    CHECK(actor["reach"].number() == 1);
    CHECK(actor["position"].vector() == Vector{1, 2, 3});
    CHECK(!actor["chase_speed"].optional_number());
    CHECK(actor["machine"]["states"].items().empty());
    CHECK(actor["machine"]["states"].location().pointer == "/actors/a/machine");
}

TEST_CASE("a command's fields follow its verb, and its formulas the place where it stands", "[cursor]") {
    const Assets assets = assets_with(R"("effects": {"e": {"on_apply": [{"do": "apply"}, {"do": "remove"},
        {"do": "spawn", "actor": {"rotation": [{}]}}]}})");
    const Cursor effect(assets[AssetKind::Effect].at("e"), effect_shape());
    CHECK(effect.at("/on_apply/0/stacks")->optional_number() == 1);
    CHECK(!effect.at("/on_apply/1/stacks")->optional_number());
    CHECK(effect.at("/on_apply/0/when")->scope() == FormulaScope::Hook);
    CHECK(effect.at("/on_apply/2/actor/rotation/0/when")->scope() == FormulaScope::Rotation);
    CHECK(!effect.at("/on_apply/0/nonsense"));
}

TEST_CASE("an item far down a long list knows its pointer and line", "[cursor]") {
    std::string script = "{}";
    for (int i = 1; i <= 20'000; ++i) script += ",\n{}";
    const Assets assets = assets_with(R"("scenarios": {"s": {"script": [)" + script + "]}}");
    const Location where =
        Cursor(assets[AssetKind::Scenario].at("s"), scenario_shape())["script"].items().back()["do"].location();
    CHECK(where.pointer == "/scenarios/s/script/20000/do");
    CHECK(where.line == 20'001);
}

TEST_CASE("every row has its words, and a default that its own rules accept", "[tables]") {
    std::vector<const Shape*> shapes = shapes_within(settings_shape());
    for (const AssetKind kind : asset_kinds)
        std::ranges::copy(shapes_within(shape_of(kind)), std::back_inserter(shapes));
    for (const Shape* shape : shapes) {
        for (const Field& field : shape->fields) {
            INFO(concat(shape->id, '.', field.key));
            CHECK(!field.label.empty());
            CHECK(field.help.ends_with('.'));
            CHECK((field.fallback.is_null() || !field.required));
            CHECK(!field.out_of_range(field.fallback.number().value_or(field.range.max)));
            // A gate that only chooses among the rows of one key has nothing to ask for.
            const bool chooses_a_row = std::ranges::count(shape->fields, field.key, &Field::key) > 1;
            CHECK((field.allowed.gate.is_open() == field.allowed.needs.empty() ||
                   (chooses_a_row && field.allowed.needs.empty())));
        }
    }
}
