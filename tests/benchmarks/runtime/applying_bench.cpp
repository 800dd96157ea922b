#include "runtime/content/compile.hpp"
#include "tests/benchmarks/runtime/polling.hpp"
#include "tests/benchmarks/runtime/verify.hpp"

// Churn: apply a buff of two modifiers and a tag to an actor that has ten effects, read all three, and remove it.
// Instant: apply an effect that takes 1.5 times the source's attack.
namespace spellbench {
namespace {

constexpr std::int64_t buffed_sum = 115 + 117 + 1;
constexpr int full_health = 16'000'000;  // Exact in a float.
constexpr int strikes = 100'000;

void churn(benchmark::State& state) {
    const Definitions& content = *workloads::crowd_content();
    World world = workloads::make_crowd(1, true);
    const ActorId actor = world.actors().front();
    const ApplyDef buff{.effect = content.effect("buff"), .target = actor};
    const AttributeId first = content.attribute("a2");
    const AttributeId second = content.attribute("a3");
    const TagId buffed = content.tag("buffed");
    std::int64_t sum = 0;
    while (state.KeepRunning()) {
        world.apply(buff);
        sum +=
            (*world.value(actor, first) + *world.value(actor, second)).whole() + (world.has_tag(actor, buffed) ? 1 : 0);
        world.remove(actor, buff.effect);
    }
    verify(state,
           sum == buffed_sum * state.iterations() && !world.has_tag(actor, buffed) && world.value(actor, first) == 110);
    report_time_for_each(state, 1);
}

void polling_churn(benchmark::State& state) {
    polling::Actor actor = polling::crowd_actor();
    polling::Effect buff{
        polling::Policy::HasDuration, 60, 0, {{2, polling::Op::Add, 5}, {3, polling::Op::Add, 7}}, {1}};
    std::int64_t sum = 0;
    while (state.KeepRunning()) {
        const polling::Spec* handle = actor.apply(buff, actor);
        benchmark::DoNotOptimize(actor);
        sum += static_cast<std::int64_t>(actor.current[2] + actor.current[3]) + (actor.has_tag(1) ? 1 : 0);
        actor.remove(handle);
        benchmark::DoNotOptimize(buff);
    }
    verify(state, sum == buffed_sum * state.iterations() && !actor.has_tag(1) && actor.current[2] == 110);
    report_time_for_each(state, 1);
}

void floor_churn(benchmark::State& state) {
    struct {
        std::int64_t first = 110, second = 110, tag_count = 0;
    } actor;
    const auto change = [&](std::int64_t sign) {
        actor.first += 5 * sign;
        actor.second += 7 * sign;
        actor.tag_count += sign;
        benchmark::DoNotOptimize(actor);
    };
    std::int64_t sum = 0;
    while (state.KeepRunning()) {
        change(1);
        sum += actor.first + actor.second + (actor.tag_count > 0 ? 1 : 0);
        change(-1);
    }
    verify(state, sum == buffed_sum * state.iterations());
    report_time_for_each(state, 1);
}

void instant(benchmark::State& state) {
    const Definitions& content = *workloads::crowd_content();
    World world(workloads::crowd_content(), 1);
    const ApplyDef strike{.effect = content.effect("strike"),
                          .source = world.spawn({.id = "hero"}),
                          .target = world.spawn({.id = "orc"})};
    Problems problems;
    world.send(compile_command(content, R"({"do": "set_attribute", "target": "hero", "attribute": "a1", "value": 10})",
                               problems));
    while (state.KeepRunning()) {
        for (int i = 0; i < strikes; ++i) world.apply(strike);
    }
    verify(state, world.value(strike.target, content.attribute("a0")) == 100 - 15 * strikes * state.iterations());
    report_time_for_each(state, strikes);
}

/// 500 actors who all move on every frame, with an area among them so that the spatial index has to follow.
void sync_of_moved_actors(benchmark::State& state) {
    constexpr int crowd = 500;
    World world(workloads::crowd_content(), 1);
    std::vector<ActorPose> poses(crowd);
    for (int i = 0; i < crowd; ++i) poses[i] = {world.spawn({.id = "walker"}), {i % 25 * 2, 0, i / 25 * 2}, 0};
    Problems problems;
    const auto area = compile_command(
        *workloads::crowd_content(),
        R"({"do": "hit", "source": "walker", "hit": {"area": {"radius": 1}, "cue": "step"}})", problems);
    int frame = 0;
    bool is_right = true;
    while (state.KeepRunning()) {
        const Number stride = ++frame / 100 % 2 == 0 ? 0.05_n : -0.05_n;
        for (ActorPose& pose : poses) pose.position.x += stride;
        is_right = world.sync(poses) && world.send(area) && is_right;
    }
    verify(state, is_right && world.actor(poses.back().actor)->position == poses.back().position);
    report_time_for_each(state, crowd);
}

void polling_instant(benchmark::State& state) {
    polling::Actor source;
    polling::Actor target;
    source.base[1] = 10;
    source.recompute();
    polling::Effect strike{polling::Policy::Instant, 0, 0, {{0, polling::Op::Add, -1.5F, 1}}};
    while (state.KeepRunning()) {
        target.base[0] = full_health;
        for (int i = 0; i < strikes; ++i) {
            benchmark::DoNotOptimize(strike);
            benchmark::DoNotOptimize(source);
            target.apply(strike, source);
            benchmark::DoNotOptimize(target);
        }
    }
    verify(state, target.current[0] == full_health - 15 * strikes);
    report_time_for_each(state, strikes);
}

void floor_instant(benchmark::State& state) {
    std::int64_t attack = 10;
    std::int64_t health = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(attack);
        health -= attack * 3 / 2;
        benchmark::DoNotOptimize(health);
    }
    verify(state, health == -15 * state.iterations());
    report_time_for_each(state, 1);
}

BENCHMARK(churn);
BENCHMARK(polling_churn);
BENCHMARK(floor_churn);
BENCHMARK(instant)->Unit(benchmark::kMillisecond);
BENCHMARK(polling_instant)->Unit(benchmark::kMillisecond);
BENCHMARK(sync_of_moved_actors);
BENCHMARK(floor_instant);

}  // namespace
}  // namespace spellbench
