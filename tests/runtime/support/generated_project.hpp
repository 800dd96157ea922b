#pragma once

#include <cstdint>
#include <string>

namespace spellbench::testing {

/// A valid bundle that mixes the rules at random, with one scenario, `brawl`, whose checks need not hold. The same seed
/// gives the same text with every compiler.
std::string generated_project(std::uint64_t seed);

}  // namespace spellbench::testing
