#pragma once

#include <cstdint>

#include "spellbench/state_machine.hpp"

namespace spellbench {

struct Application;

enum class LifePhase : std::uint8_t { Launching, Welcoming, OpeningProject, Editing, Closing };

/// The editor's life. Each update draws the present procedure into the current window; it stops running on exit.
using LifeCycle = Procedures<LifePhase, Application&>;

void start_life(LifeCycle& life);

}  // namespace spellbench
