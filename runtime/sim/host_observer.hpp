#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/geometry.hpp"
#include "runtime/core/id_table.hpp"
#include "runtime/sim/game_calls.hpp"

namespace spellbench {

/// Hears of all that a World's state depends on besides its content, so that a run can be repeated elsewhere.
class HostObserver {
public:
    virtual ~HostObserver() = default;

    /// When it begins to observe, and after the state was replaced: restored, assigned or put under other content.
    virtual void on_start(std::uint64_t /*seed*/) {}
    virtual void before_replacing() {}
    /// Only while `wants_inputs` is set.
    virtual void on_input(HostInput& /*input*/) {}
    /// Where an arrival's callback runs, whether or not there is one.
    virtual void on_arrival(EventId /*arrived*/) {}
    /// May make calls on the World. Gives the span to advance by instead.
    virtual Time before_advance(Time span) { return span; }
    /// Only while `wants_inputs` is set.
    virtual void after_advance() {}

    bool wants_inputs = false;
};

}  // namespace spellbench
