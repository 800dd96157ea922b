#include <benchmark/benchmark.h>

#include <array>
#include <nlohmann/json.hpp>

#include "runtime/assets/bundle.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/content/formula_help.hpp"
#include "runtime/content/warnings.hpp"
#include "runtime/core/text.hpp"
#include "tests/benchmarks/runtime/verify.hpp"

namespace spellbench {
namespace {

/// Poisons, buffs, blows that apply a buff, and passives, in turn.
std::string bundle_of_effects(std::int64_t count) {
    std::string text = R"({"format":1,"attributes":{"health":{"default":100},"attack":{},"armor":{}},)"
                       R"("tags":{"debuff.poison":"","state.buff":""},"effects":{)";
    for (std::int64_t i = 0; i < count; ++i) {
        const std::array sorts{
            concat(R"("tags":["debuff.poison"],"duration_policy":"has_duration","duration":6,"period":1,)",
                   R"("stacking":{"limit":3},"damage":{"amount":"source.attack * 0.4 + )", i, "\"}"),
            concat(R"("duration_policy":"has_duration","duration":5,"granted_tags":["state.buff"],"modifiers":[)",
                   R"({"attribute":"armor","magnitude":"level * 2"},{"attribute":"attack","op":"percent","magnitude":)",
                   i, "}]"),
            concat(R"("damage":{"amount":40},"apply_if":{"ignore":["state.buff"]},)",
                   R"("on_apply":[{"do":"apply","effect":"e)", i - 1, "\"}]"),
            concat(R"("duration_policy":"infinite","modifiers":[{"attribute":"armor","magnitude":)", i, "}]")};
        text += concat(i == 0 ? "" : ",", "\"e", i, "\":{", sorts[i % sorts.size()], '}');
    }
    return text + "}}";
}

Assets assets_of_effects(std::int64_t count) {
    Problems problems;
    return read_bundle(bundle_of_effects(count), "bundle.json", problems).value();
}

void bare_json_parse(benchmark::State& state) {
    const std::string text = bundle_of_effects(state.range());
    while (state.KeepRunning()) benchmark::DoNotOptimize(nlohmann::json::parse(text));
    report_time_for_each(state, 1);
}

void bundle_load(benchmark::State& state) {
    const std::string text = bundle_of_effects(state.range());
    while (state.KeepRunning()) {
        Problems problems;
        const auto database = compile_bundle(text, "bundle.json", problems);
        verify(state, database && std::ssize(database->effects) == state.range() &&
                          database->effects[database->effect("e3")].held.at(0).magnitude.constant == 3);
    }
    report_time_for_each(state, 1);
}

void all_warnings(benchmark::State& state) {
    const Assets assets = assets_of_effects(state.range());
    while (state.KeepRunning()) {
        Problems problems;
        add_warnings(assets, problems);
        if (std::ssize(problems) != state.range() / 4 * 3) state.SkipWithError("only the buffs are used");
    }
}

void typed_formula(benchmark::State& state) {
    const Assets assets = assets_of_effects(state.range());
    while (state.KeepRunning()) {
        const auto errors = check_formula(assets, "/effects/e0/chance", "stacks_of(target, 'e99x')");
        if (errors.size() != 1) state.SkipWithError("the misspelt effect went unnoticed");
    }
}

BENCHMARK(bare_json_parse)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(bundle_load)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(all_warnings)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(typed_formula)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spellbench
