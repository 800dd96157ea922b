// Advances separate Worlds that share one Database on separate threads. It is run under ThreadSanitizer too.
#include <algorithm>
#include <array>
#include <iostream>
#include <thread>

#include "spellbench/events.hpp"
#include "tests/benchmarks/runtime/workloads.hpp"

int main() {
    using namespace spellbench;
    const World start = workloads::make_brawl(60);
    const auto play = [&] {
        World world = start;
        EventLog log;
        world.record_to(&log);
        world.advance(5);
        return world.restore(world.save()) ? 0 : world.hash();
    };
    std::array<std::uint64_t, 4> hashes{};
    {
        std::array<std::jthread, hashes.size()> threads;
        for (std::size_t i = 0; i < threads.size(); ++i) threads[i] = std::jthread([&, i] { hashes[i] = play(); });
    }
    const std::uint64_t alone = play();
    const auto agreeing = std::ranges::count(hashes, alone);
    std::cout << agreeing << " of " << hashes.size() << " threads reached the hash of a run on its own\n";
    return alone != 0 && agreeing == std::ssize(hashes) ? 0 : 1;
}
