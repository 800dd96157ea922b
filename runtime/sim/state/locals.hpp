#pragma once

#include "runtime/sim/formulas/evaluate.hpp"

// The numbers that a cast or an instance keeps for itself: its `data`, and how long it has run.
namespace spellbench::rules {

/// A new record. It is freed after this step, unless something has retained it by then.
LocalsId add_locals(Sim& sim);

/// Works out the starting values of `data` into the locals of `scope`.
void start_data(Sim& sim, std::span<const DataDef> data, const EvalScope& scope);

/// Null if there is no such entry.
Number* find_datum(Sim& sim, LocalsId locals, Symbol name);
/// Adds the entry if it is missing.
void put_datum(Sim& sim, LocalsId locals, Datum datum);
/// Runs a `set_data`. What reads the entry follows it.
void set_datum(Sim& sim, LocalsId locals, Datum datum, EventId cause);

/// `age`, or `cast.held`.
Time elapsed_of(Sim& sim, LocalsId locals);
/// `time_left`.
Time time_left_of(Sim& sim, LocalsId locals);
/// From now on both keep the values that they have.
void stop_counting(Sim& sim, LocalsId locals);

}  // namespace spellbench::rules
