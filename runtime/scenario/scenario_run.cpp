#include "spellbench/world.hpp"

#include <algorithm>

#include "runtime/content/definitions.hpp"

namespace spellbench {

ScenarioRun::ScenarioRun(const std::shared_ptr<const Database>& database, ScenarioId scenario,
                         std::optional<std::uint64_t> seed)
    : world_(database, seed.value_or(definitions_of(*database).scenarios[scenario].seed), scenario) {}

bool ScenarioRun::step(Time limit) {
    if (finished_) return false;
    const ScenarioDef& scenario = definitions_of(*world_.database()).scenarios[world_.scenario()];
    limit = std::min(limit, scenario.duration);
    if (!world_.step(limit)) {
        world_.advance(limit - world_.now());
        finished_ = world_.now() >= scenario.duration;
        return false;
    }
    if (scenario.stop_when) finished_ = world_.should_stop();
    return true;
}

void ScenarioRun::run_to(Time time) {
    while (step(time)) {
    }
}

}  // namespace spellbench
