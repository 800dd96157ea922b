#pragma once

#include <cmath>

#include "editor/analysis/balance/metric_query.hpp"
#include "editor/analysis/balance/tunable.hpp"
#include "runtime/assets/bundle.hpp"
#include "tests/editor/balance/long_fight.hpp"

namespace spellbench::testing {

/// A burn of 8 a second for 6 s, applied once.
inline constexpr std::string_view one_burn = R"json({
  "format": 1,
  "attributes": {"health": {"default": 1000}, "power": {"default": "level * 10"}, "luck": {}},
  "effects": {"burn": {"duration_policy": "has_duration", "duration": 6, "period": 1, "damage": {"amount": 8}}},
  "scenarios": {"fight": {"duration": 10, "actors": [{"id": "mage", "level": 2}, {"id": "orc"}],
                          "script": [{"do": "apply", "effect": "burn", "source": "mage", "target": "orc"}]}}
})json";

inline Assets content_of(std::string_view bundle, const std::vector<SetValue>& edits = {}) {
    Problems problems;
    Assets assets = read_bundle(bundle, "game.json", problems).value();
    for (const SetValue& edit : edits) assets = balance::edited(assets, edit);
    return assets;
}

inline balance::JobContext on_threads(std::size_t jobs = 0) {
    static JobProgress never_cancelled;
    return {never_cancelled, jobs};
}

/// For the scenario `fight`, with the breakdown.
inline balance::BatchRequest batch_of(const Assets& assets, std::size_t runs, const std::string& metric = "end") {
    balance::BatchRequest request = balance::MetricQuery{"fight", metric, runs}.request(assets);
    request.breakdown = true;
    return request;
}

/// Empty if it was answered.
inline std::string refusal_to(const std::function<void()>& ask) {
    try {
        ask();
    } catch (const balance::Unanswerable& trouble) {
        return trouble.reason;
    }
    return {};
}

inline bool is_near(Number found, double expected, double leeway) {
    return std::abs(found.to_double() - expected) <= leeway;
}

}  // namespace spellbench::testing
