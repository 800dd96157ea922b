#pragma once

#include <cstdint>

#include "spellbench/state_machine.hpp"

namespace spellbench {

struct Application;

enum class LifePhase : std::uint8_t { Launching, Welcoming, OpeningProject, Editing, Closing };

/// The editor's top-level state machine. Each update draws the current phase into the current window. It stops on exit.
using LifeCycle = Procedures<LifePhase, Application&>;

void start_life(LifeCycle& life);

}  // namespace spellbench
