#pragma once

#include "runtime/sim/descriptions/imagined_use.hpp"

namespace spellbench::rules {

/// What a field word comes to in that use of the described asset, after skill modifiers.
Number described_number(Sim& sim, const ImaginedUse& use, const DescribedNumber& number);

}  // namespace spellbench::rules
