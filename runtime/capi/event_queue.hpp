#pragma once

#include "runtime/capi/ids.hpp"
#include "runtime/capi/reply.hpp"
#include "spellbench/events.hpp"

namespace spellbench::capi {

/// Holds a World's events until the C caller drains them.
class EventQueue {
public:
    void keep(World& world, const Ids& ids, std::uint64_t kinds);
    /// Converts the logged events to their C form. Call it before swapping content, which invalidates their ids.
    void collect(const Ids& ids);
    void drain(const Ids& ids, const sb_event** events, std::size_t* count);

private:
    std::uint64_t kinds_ = 0;
    EventLog log_;
    Reply<sb_event> waiting_, drained_;
};

}  // namespace spellbench::capi
