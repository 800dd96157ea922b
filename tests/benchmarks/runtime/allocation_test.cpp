#include <catch2/catch_test_macros.hpp>

#include "spellbench/events.hpp"
#include "tests/benchmarks/runtime/heap.hpp"
#include "tests/benchmarks/runtime/workloads.hpp"

namespace spellbench {
namespace {

std::size_t allocations_once_warm(World& world) {
    EventLog log;
    world.record_to(&log);
    const World start = world;
    std::size_t allocations = 0;
    // The second time through, every vector has already been as long as it will need to be.
    for (int pass = 0; pass < 2; ++pass) {
        world = start;
        const std::size_t before = heap::allocations();
        for (int frame = 0; frame < 600; ++frame, log.clear()) workloads::advance_one_frame(world, frame);
        allocations = heap::allocations() - before;
    }
    REQUIRE(world.last_event() > start.last_event());
    world.record_to(nullptr);
    return allocations;
}

}  // namespace

TEST_CASE("a warm World allocates nothing in a step", "[memory]") {
    World crowd = workloads::make_crowd(200, false);
    CHECK(allocations_once_warm(crowd) == 0);
    World brawl = workloads::make_brawl(200);
    CHECK(allocations_once_warm(brawl) == 0);
}

}  // namespace spellbench
