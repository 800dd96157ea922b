#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "spellbench/events.hpp"

namespace spellbench {

class Run;

/// Its cause, then that one's, and so on to the root or for `most` of them.
std::vector<Event> causes_of(const Event& event, const Run& run, std::size_t most);

/// What to do with an event that follows from another, directly or not.
enum class Follow : std::uint8_t {
    Take,    ///< List it, and look no further that way.
    Pass,    ///< Go on to what it caused.
    Ignore,  ///< Neither.
};

/// Looks at the events after `event` up to `until`, and at no more than some tens of thousands.
std::vector<Event> consequences_of(const Event& event, const Run& run, Time until,
                                   const std::function<Follow(const Event&)>& follow);

/// The line of the scenario's script that an event without a cause came from, if one did.
std::optional<std::size_t> script_line_of(const Event& root, const Run& run);

/// What that line of the script did when it first ran, such as a cast or its refusal. `None` if it left no event.
EventId outcome_of_line(std::size_t place, const Run& run);

}  // namespace spellbench
