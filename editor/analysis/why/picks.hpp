#pragma once

#include "editor/analysis/why/why_builder.hpp"

namespace spellbench {

/// Why actors were hit, passed over or missed, for an event of a hit or an object. Nothing for any other event.
std::vector<WhyLine> explain_picks(const Event& event, const Run& run, WhyBuilder& builder);

}  // namespace spellbench
