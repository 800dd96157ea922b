#include "editor/analysis/balance/diff.hpp"

#include <algorithm>

#include "editor/analysis/balance/wording.hpp"
#include "editor/language/language.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::balance {
namespace {

ScenarioDiff diff_scenario(const Version& before, const Version& after, const std::string& id, std::size_t runs,
                           const JobContext& job) {
    const std::uint64_t seed = after.database->scenarios[after.database->scenario(id)].seed;
    std::vector<std::string> values = attribute_formulas(*after.database, after.database->scenario(id));
    std::vector<std::string> old_values = attribute_formulas(*before.database, before.database->scenario(id));
    std::ranges::sort(old_values);
    std::erase_if(values, [&](const std::string& formula) { return !std::ranges::binary_search(old_values, formula); });
    const auto play = [&](const Version& version, std::size_t half) {
        return run_batch({version.database, version.database->scenario(id), runs, seed, values, true},
                         job.part(half, 2));
    };
    Batch was = play(before, 0), is = play(after, 1);
    for (const std::string& figure : was.figures()) is.column(figure);
    for (const std::string& figure : is.figures()) was.column(figure);

    std::vector<std::string> names = is.figures();
    names.emplace(names.begin(), fight_length);
    names.insert(names.end(), values.begin(), values.end());
    ScenarioDiff result{id};
    for (const std::string& name : names) {
        const auto shift = shift_between(was.sample(name), is.sample(name));
        if (shift && shift->before != shift->after) result.shifts.push_back({name, *shift});
    }
    return result;
}

}  // namespace

std::string Diff::headline(const AssetChange& change) const {
    std::string text = concat(change.id, ": ", change.words);
    if (change.kind != Referent::Effect && change.kind != Referent::Skill) return text;
    for (const auto& [figure_kind, pattern] :
         {std::pair("damage_", translatable("total damage {0}")), {"healing_", translatable("total healing {0}")}}) {
        const std::string metric = concat(figure_kind, word_for(change.kind), ':', change.id);
        for (const ScenarioDiff& scenario : scenarios) {
            const auto found = std::ranges::find(scenario.shifts, metric, &MetricShift::metric);
            if (found == scenario.shifts.end() || found->shift.within_noise) continue;
            const std::string total = tr(pattern, shift_text(metric, found->shift));
            text += "; " + (scenarios.size() == 1 ? total : tr("{0} in {1}", total, scenario.id));
            break;
        }
    }
    return text;
}

Diff diff(const Version& before, const Version& after, std::vector<std::string> scenarios, std::size_t runs,
          const JobContext& job) {
    Diff result{asset_changes(before.assets, after.assets), runs};
    if (result.assets.empty()) return result;
    if (scenarios.empty()) {
        for (const ScenarioDef& scenario : after.database->scenarios) scenarios.push_back(scenario.id);
    }
    std::erase_if(scenarios, [&](const std::string& id) {
        return before.database->scenario(id) == ScenarioId::None || after.database->scenario(id) == ScenarioId::None;
    });
    for (const std::string& id : scenarios) {
        result.scenarios.push_back(
            diff_scenario(before, after, id, runs, job.part(result.scenarios.size(), scenarios.size())));
    }
    return result;
}

}  // namespace spellbench::balance
