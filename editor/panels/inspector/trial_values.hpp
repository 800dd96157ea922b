#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "editor/panels/context.hpp"
#include "editor/panels/named.hpp"

namespace spellbench {

class World;

/// Spawns the `caster`, from that actor asset and at `level`, and the trial's `dummy`. Whether there is a caster.
bool spawn_trial(World& world, const std::string& caster, Number level, const Trial& trial);
/// What `formula` comes to in a world that holds the trial's `caster` and `dummy`.
std::optional<Number> read_in_trial(const World& world, const std::string& formula, const Trial& trial);

/// What the formulas of an effect or a skill come to in the trial, as the runtime works them out.
class TrialValues {
public:
    /// With one stack. Nothing if it has a mistake, rolls dice or faults.
    std::optional<Number> value_of(const std::string& formula, const Named& subject, const PanelContext& context);

private:
    std::uint64_t stage_revision_ = 0;
    Trial trial_;
    Named subject_;
    std::map<std::string, std::optional<Number>> known_;
};

}  // namespace spellbench
