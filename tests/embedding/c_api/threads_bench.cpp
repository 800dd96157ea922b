// Measures two Worlds on two threads against one, through the C API. The frames are mostly small calls, which is
// where anything that Worlds share would show. It fails below 1.8 times.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <vector>

#include "spellbench/spellbench.h"

namespace {

constexpr int frames = 20'000, rounds = 7;
constexpr double wanted_speedup = 1.8;
constexpr std::string_view bundle = R"({
  "format": 1,
  "attributes": {"health": {"default": 1000000}},
  "effects": {"burn": {"duration_policy": "has_duration", "duration": 1, "period": 0.25, "damage": {"amount": 1}}}
})";

void must(sb_result result) {
    if (result == SB_OK) return;
    std::fprintf(stderr, "%s\n", sb_message());
    std::abort();
}

void play(sb_content content) {
    sb_world world = 0;
    must(sb_create_world(content, 1, nullptr, &world));
    must(sb_keep_events(world, SB_EVENT_BIT(SB_EVENT_DAMAGE)));
    const sb_spawn_def plain{};
    std::array<sb_actor, 50> actors{};
    for (sb_actor& actor : actors) must(sb_spawn(world, &plain, &actor));
    const sb_id health = sb_id_of("health");
    const sb_effect_def burn{.effect_id = sb_id_of("burn")};

    for (std::size_t frame = 0; frame < frames; ++frame) {
        must(sb_apply(world, &burn, actors[frame % actors.size()], 1));
        must(sb_advance(world, 1.0 / 60));
        const sb_event* events = nullptr;
        const sb_instance* instances = nullptr;
        std::size_t count = 0;
        double value = 0;
        must(sb_drain_events(world, &events, &count));
        for (const sb_actor actor : actors) {
            must(sb_value_by_id(world, actor, health, &value));
            must(sb_instances(world, actor, &instances, &count));
        }
    }
    must(sb_destroy_world(world));
}

double frames_per_second(sb_content content, std::size_t worlds) {
    const auto began = std::chrono::steady_clock::now();
    std::vector<std::thread> threads(worlds);
    for (std::thread& thread : threads) thread = std::thread(play, content);
    for (std::thread& thread : threads) thread.join();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    return static_cast<double>(worlds * frames) / taken.count();
}

}  // namespace

int main() {
    sb_content content = 0;
    must(sb_load_content(bundle.data(), bundle.size(), nullptr, &content));
    double one = 0, two = 0;
    for (int round = 0; round < rounds; ++round) {
        one = std::max(one, frames_per_second(content, 1));
        two = std::max(two, frames_per_second(content, 2));
    }
    must(sb_release_content(content));
    std::printf("one World: %.0f frames/s; two Worlds: %.0f frames/s; %.2f times\n", one, two, two / one);
    return two / one >= wanted_speedup ? 0 : 1;
}
