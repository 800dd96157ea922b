#include <catch2/catch_test_macros.hpp>
#include <set>

#include "runtime/assets/bundle.hpp"
#include "runtime/assets/cursor.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/functions.hpp"
#include "runtime/formula/syntax.hpp"
#include "spellbench/world.hpp"
#include "tests/runtime/support/bundles.hpp"
#include "tests/runtime/support/generated_project.hpp"

namespace spellbench::testing {
namespace {

/// Fields, commands and formula functions, each named as a failure shows it.
using Features = std::set<std::string>;

/// Rows that share a key differ in what they need. A script line shares its rows with commands.
std::string field_feature(const Shape& shape, const Field& field) {
    const std::string_view owner = &shape == &script_line_shape() ? command_shape().id : shape.id;
    const std::string& needs = field.allowed.needs;
    return concat("field ", owner, '.', field.key, needs.empty() ? "" : ", which needs ", needs);
}
std::string command_feature(std::string_view verb) { return concat("command ", verb); }
std::string function_feature(std::string_view name) { return concat("function ", name); }

Features every_feature() {
    Features features;
    const auto add_fields_within = [&](const Shape& root) {
        for (const Shape* shape : shapes_within(root)) {
            for (const Field& field : shape->fields) features.insert(field_feature(*shape, field));
        }
    };
    add_fields_within(settings_shape());
    for (const std::string_view kind : words_of<AssetKind>) add_fields_within(shape_of(*from_word<AssetKind>(kind)));
    for (const std::string_view verb : words_of<Verb>) features.insert(command_feature(verb));
    for (const Function& function : formula_functions()) features.insert(function_feature(function.name));
    return features;
}

void erase_called_functions(const Syntax& syntax, Features& missed) {
    if (syntax.kind == Syntax::Kind::Call) missed.erase(function_feature(syntax.name));
    for (const Syntax& operand : syntax.operands) erase_called_functions(operand, missed);
}

void erase_used_features(const std::string& bundle, Features& missed) {
    const auto visit = [&](const Cursor& place) {
        if (place.field() && place.field()->type == FieldType::Formula && place.json().is_text()) {
            FormulaError error;
            if (const auto syntax = parse_formula(place.text(), error)) erase_called_functions(*syntax, missed);
        }
        if (!place.shape() || place.is_collection()) return;
        for (const Cursor& field : place.written_fields()) {
            missed.erase(field_feature(*place.shape(), *field.field()));
            if (field.field()->key == "do") missed.erase(command_feature(field.text()));
        }
    };
    Problems problems;
    const std::optional<Assets> assets = read_bundle(bundle, "generated.json", problems);
    REQUIRE(assets);
    walk(Cursor(assets->settings, settings_shape()), visit);
    for (const std::string_view word : words_of<AssetKind>) {
        const AssetKind kind = *from_word<AssetKind>(word);
        for (const auto& [id, asset] : (*assets)[kind]) walk(Cursor(asset, shape_of(kind)), visit);
    }
}

void check_plays_on_from_a_save(const std::string& bundle) {
    const auto database = compile_or_fail(bundle);
    World world(database, 7, database->scenario("brawl"));
    world.advance(6.1_n);
    World restored(database, 0);
    REQUIRE(restored.restore(world.save()) == std::nullopt);
    world.advance(5);
    restored.advance(5);
    CHECK(restored.hash() == world.hash());
}

}  // namespace

TEST_CASE("the project generator reaches every field, command and formula function", "[generator]") {
    Features missed = every_feature();
    for (std::uint64_t seed = 1; seed <= 300 && !missed.empty(); ++seed) {
        CAPTURE(seed);
        const std::string bundle = generated_project(seed);
        const std::size_t missed_before = missed.size();
        erase_used_features(bundle, missed);
        // A feature counts only in a project that is valid and runs.
        if (missed.size() < missed_before) check_plays_on_from_a_save(bundle);
    }
    for (const std::string& feature : missed) FAIL_CHECK("the project grammar never writes the " << feature);
}

}  // namespace spellbench::testing
