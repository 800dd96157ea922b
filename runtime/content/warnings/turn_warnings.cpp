#include <algorithm>
#include <set>

#include "runtime/content/warnings/reach.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// The effects and skills with a time that counts turns, and their ids.
std::map<const Asset*, std::string_view> assets_that_wait_for_turns(const Survey& survey) {
    std::map<const Asset*, std::string_view> waiting;
    for (const AssetKind kind : {AssetKind::Effect, AssetKind::Skill}) {
        for (const auto& [id, asset] : survey.assets[kind]) {
            const bool waits = kind == AssetKind::Skill
                                   ? asset.value->find("cooldown") != nullptr
                                   : asset.value->find("duration") != nullptr || asset.value->find("period") != nullptr;
            if (waits && survey.counts_turns(Cursor(asset, shape_of(kind)))) waiting.emplace(&asset, id);
        }
    }
    return waiting;
}

/// One that ends with its script only tries what those lines do at once.
bool lets_time_pass(const Cursor& scenario) {
    Time last_line;
    for (const Cursor& line : scenario["script"].items())
        last_line = std::max({last_line, line["at"].number(), line["until"].number()});
    return scenario["duration"].number() > last_line + 1;
}

}  // namespace

void warn_of_turns(const Survey& survey, Problems& problems) {
    const auto waiting = assets_that_wait_for_turns(survey);
    if (waiting.empty()) return;
    std::set<const Asset*> ends_turns;
    for (const Cursor& command : survey.all(command_shape())) {
        if (does(command, Verb::EndTurn)) ends_turns.insert(&command.asset());
    }
    Reach reach(survey);
    for (const Cursor& scenario : survey.all(scenario_shape())) {
        if (scenario["turns"].written() || !lets_time_pass(scenario)) continue;
        const std::vector<Cursor> used = reach.from(scenario);
        if (std::ranges::any_of(used, [&](const Cursor& each) { return ends_turns.contains(&each.asset()); })) continue;
        const auto stuck =
            std::ranges::find_if(used, [&](const Cursor& each) { return waiting.contains(&each.asset()); });
        if (stuck == used.end()) continue;
        problems.push_back(scenario["turns"].warning(concat(
            "'", waiting.at(&stuck->asset()),
            "' counts turns, but no turn ever ends in this scenario; give it 'turns', or an 'end_turn' command")));
    }
}

}  // namespace spellbench
