#pragma once

#include <memory>

#include "spellbench/world.hpp"

namespace spellbench {

/// A World together with whatever drives it: a scenario, or the inputs of a game. It is all that a source of runs
/// has to provide; snapshots, seeking and explanations are built on it.
class Replayer {
public:
    virtual ~Replayer() = default;

    /// A copy goes through the same steps as the original.
    [[nodiscard]] virtual std::unique_ptr<Replayer> copy() const = 0;
    /// Runs the next step if it is due by `limit`. Otherwise moves the clock on to `limit` or the end, and returns
    /// false.
    virtual bool step(Time limit) = 0;
    [[nodiscard]] virtual World& world() = 0;
    [[nodiscard]] virtual const World& world() const = 0;
};

}  // namespace spellbench
