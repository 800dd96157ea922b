#pragma once

// All that a game in C++ needs. Link spellbench::runtime, and start from docs/embedding.md.

#include "spellbench/content.hpp"
#include "spellbench/events.hpp"
#include "spellbench/state_machine.hpp"
#include "spellbench/world.hpp"
