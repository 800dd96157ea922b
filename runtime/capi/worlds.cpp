#include "runtime/capi/hosted_world.hpp"
#include "runtime/content/compile.hpp"

// The C functions on content, and on a world as a whole.

using namespace spellbench;
using namespace spellbench::capi;

// Neither table is ever destroyed: a game's own static objects may still call in while it exits.
Handles<const Content>& capi::contents() {
    static auto* const table = new Handles<const Content>("content");
    return *table;
}

WorldTable& capi::worlds() {
    static auto* const table = new WorldTable;
    return *table;
}

sb_result sb_load_content(const char* json, size_t size, const char* file, sb_content* content) {
    return guarded([&] {
        required(content, "content");
        Problems problems;
        auto database = compile_bundle({required(json, "json"), size}, file != nullptr ? file : "bundle", problems);
        if (!database) throw bad_input(problems);
        *content = contents().add(std::make_shared<const Content>(Content{std::move(database), {json, size}}));
    });
}

sb_result sb_release_content(sb_content content) {
    return guarded([&] { contents().remove(content); });
}

sb_result sb_create_world(sb_content content, uint64_t seed, const char* scenario, sb_world* world) {
    return guarded([&] {
        required(world, "world");
        const auto from = contents().at(content);
        const ScenarioId id = scenario != nullptr ? scenario_named(*from->database, scenario) : ScenarioId::None;
        *world = worlds().add(std::make_shared<HostedWorld>(from, seed, id));
    });
}

sb_result sb_destroy_world(sb_world world) {
    return guarded([&] {
        worlds().at(world)->refuse_in_listener("destroy its world");
        worlds().remove(world);
    });
}

sb_result sb_advance(sb_world world, double seconds) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("advance its world");
        if (seconds < 0) throw CallError{SB_BAD_ARGUMENT, "'seconds' is negative"};
        number_from(seconds, "seconds");
        hosted.world.advance(seconds);
    });
}

sb_result sb_now(sb_world world, double* seconds) {
    return on_world(world,
                    [&](HostedWorld& hosted) { *required(seconds, "seconds") = hosted.world.now().to_double(); });
}

sb_result sb_hash(sb_world world, uint64_t* hash) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("hash its world");
        *required(hash, "hash") = hosted.world.hash();
    });
}

sb_result sb_swap_content(sb_world world, sb_content content) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("swap its world's content");
        const auto next = contents().at(content);
        hosted.prepare_for_other_content();
        const bool swapped = hosted.link ? swap_through_link(hosted, *next) : hosted.world.swap_content(next->database);
        if (!swapped) throw CallError{SB_BAD_INPUT, "the world's state does not fit that content"};
        hosted.content = next;
    });
}

sb_result sb_keep_events(sb_world world, uint64_t kinds) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("choose which events are kept");
        hosted.events.keep(hosted.world, hosted.ids(), kinds);
    });
}

sb_result sb_drain_events(sb_world world, const sb_event** events, size_t* count) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("drain events");
        hosted.events.drain(hosted.ids(), events, count);
    });
}
