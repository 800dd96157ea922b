#pragma once

#include "editor/analysis/why/why_line.hpp"
#include "runtime/sim/explainer.hpp"
#include "runtime/trace/event_fields.hpp"

namespace spellbench {

/// A term's own line, without its arithmetic or children: what it is called, and where it is written. `about` is the
/// event that it helps to account for, or an empty one.
WhyLine name_term(const Term& term, const Event& about, const EventNames& names);

/// Whether it tells that a hit picked, ranked, passed over or missed its subject.
bool is_about_a_pick(const Term& term);

}  // namespace spellbench
