#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "runtime/sim/state/records.hpp"
#include "spellbench/world.hpp"

namespace spellbench {
struct EventLog;
struct HostCommand;
class Explainer;
class HostObserver;
}  // namespace spellbench

namespace spellbench::rules {

struct DryRun;

using ArrivalCallback = std::function<void(ActorId)>;

/// What the program around a World has attached to it. None of it is state.
struct Host {
    struct Registration {
        ListenerId id = ListenerId::None;
        /// Shared, so that a listener can remove itself while it runs.
        std::shared_ptr<Listener> listener;
    };
    struct Arrival {
        EventId move = EventId::None;
        std::shared_ptr<const HostCommand> command;
        ArrivalCallback callback;
    };

    EventLog* log = nullptr;
    Explainer* explainer = nullptr;
    HostObserver* observer = nullptr;
    DryRun* dry_run = nullptr;  ///< Set only while a description is being worked out.

    Flags<ActionPoint> listens_to;
    /// For each point, oldest first.
    std::array<std::vector<Registration>, words_of<ActionPoint>.size()> listeners;
    std::uint64_t listeners_added = 0;

    std::unordered_map<ActorId, Arrival> arrivals;
    std::string last_error;
};

}  // namespace spellbench::rules
