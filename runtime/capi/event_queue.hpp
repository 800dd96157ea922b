#pragma once

#include "runtime/capi/reply.hpp"
#include "spellbench/events.hpp"

namespace spellbench::capi {

/// A World's events on their way to C.
class EventQueue {
public:
    void keep(World& world, std::uint64_t kinds);
    /// Puts the log's events into words. It has to come before a change of content, which voids their ids.
    void collect(const Definitions& database);
    void drain(const Definitions& database, const sb_event** events, std::size_t* count);

private:
    std::uint64_t kinds_ = 0;
    EventLog log_;
    Reply<sb_event> waiting_, drained_;
};

}  // namespace spellbench::capi
