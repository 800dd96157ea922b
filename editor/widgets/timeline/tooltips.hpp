#pragma once

#include "editor/analysis/totals.hpp"
#include "editor/widgets/timeline/track_painter.hpp"

namespace spellbench {

void show_tooltip(const TimelineHit& hit, const TrackScene& scene);

/// `3 s · 144 damage (48/s)`
std::string headline_of(const SpanTotals& totals, Time length);
void show_tooltip(const SpanTotals& totals, Time from, Time to, const Definitions& database);

}  // namespace spellbench
