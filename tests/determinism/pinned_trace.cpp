// Plays the frozen projects and compares a hash of each one's whole trace with the one pinned here. It needs only the
// runtime, so that every compiler, build type and platform can be held to the same figures.
#include <array>
#include <fstream>
#include <iostream>
#include <sstream>

#include "runtime/content/compile.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/text.hpp"
#include "runtime/scenario/checked_run.hpp"

namespace {

using namespace spellbench;

/// For 1.json, 2.json and so on, each played with its number as the seed. Only a change to the rules may change these.
constexpr std::array<std::string_view, 7> pinned{"c753e3fcd6580d58", "3bd57537b9172119", "15c1b3fe8cc40e6b",
                                                 "14567017998ecfa6", "6e1a537eeb54ca74", "8548873dff623bb2",
                                                 "a5165c232cf7619d"};

std::string trace_hash(std::string_view folder, std::uint64_t seed) {
    const std::string file = concat(folder, '/', seed, ".json");
    std::ostringstream json;
    json << std::ifstream(file).rdbuf();
    Problems problems;
    const auto database = compile_bundle(json.str(), file, problems);
    if (!database) return describe(problems.front());
    ScenarioRun run(database, database->scenario("brawl"), seed);
    Hasher hasher;
    run_and_check(run, {.on_events = [&](std::span<const Event> events, const EventNames& names, const ScenarioRun&) {
                      for (const Event& event : events) hasher.add(to_text(to_json(event, names)));
                      return true;
                  }});
    return hash_text(hasher.add(run.world().hash()).value());
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: pinned_trace FOLDER\n";
        return 2;
    }
    int differences = 0;
    for (std::size_t i = 0; i < pinned.size(); ++i) {
        const std::string found = trace_hash(argv[1], i + 1);
        std::cout << "project " << i + 1 << ": " << found;
        if (found != pinned[i]) {
            std::cout << ", but the pinned hash is " << pinned[i];
            ++differences;
        }
        std::cout << '\n';
    }
    return differences == 0 ? 0 : 1;
}
