#include "tests/fuzz/exercising.hpp"

#include <algorithm>
#include <stdexcept>

#include "runtime/assets/bundle.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/scenario/checks.hpp"
#include "runtime/sim/explainer.hpp"

namespace spellbench::fuzzing {
namespace {

void read_everything(const World& world) {
    for (const ActorId actor : world.actors()) {
        promise(world.find(world.actor(actor)->name) == actor, "an actor is found by its name");
        std::ignore = world.tags(actor);
        std::ignore = world.instances(actor);
        std::ignore = world.skills(actor);
        std::ignore = world.machine(actor);
    }
}

void judge(const World& world, const EventLog& log) {
    const Definitions& database = definitions_of(*world.database());
    const EventNames names{database, log.texts};
    constexpr std::size_t most_events_put_in_words = 40;
    for (const Event& event : std::span(log.events).first(std::min(log.events.size(), most_events_put_in_words)))
        to_json(event, names);
    if (world.scenario() == ScenarioId::None) return;
    for (const CheckDef& written : database.scenarios[world.scenario()].expect) {
        RunningCheck check(written);
        if (written.kind == CheckDef::Kind::Value) check.read(world);
        for (const Event& event : log.events) {
            if (written.kind != CheckDef::Kind::Value && matches(written.events, event, names)) check.see(event, names);
        }
        promise(!check.result(world.now()).text.empty(), "a check says what it found");
    }
}

void use_effects_and_skills(World& world) {
    constexpr std::size_t most_used = 8;
    const Definitions& database = definitions_of(*world.database());
    const ActorId user = world.spawn({.id = "user"}), other = world.spawn({.id = "other"});
    for (std::size_t i = 0; i < std::min(database.effects.size(), most_used); ++i)
        world.apply({.effect = static_cast<EffectId>(i), .source = user, .target = other});
    for (std::size_t i = 0; i < std::min(database.skills.size(), most_used); ++i) {
        const ActorId caster = world.spawn({});
        world.grant_skill(caster, static_cast<SkillId>(i));
        world.cast(caster, static_cast<SkillId>(i), other);
    }
}

}  // namespace

void promise(bool is_kept, std::string_view what) {
    if (!is_kept) throw std::logic_error("not so: " + std::string(what));
}

bool has_crowds(const Catalogue& catalogue) {
    constexpr std::uint32_t crowd = 40;
    return std::ranges::any_of(catalogue.actors, [](const ActorDef& actor) { return actor.count.value_or(1) > crowd; });
}

void exercise(World& world) {
    constexpr std::size_t most_events = 2000;
    EventLog log;
    Explainer explainer;
    world.record_to(&log);
    for (int step = 0; step < most_steps && log.events.size() < most_events && world.step(Number::max()); ++step) {
        world.explain_to(step % 4 == 0 ? &explainer : nullptr);
        world.should_stop();
    }
    world.explain_to(nullptr);
    world.record_to(nullptr);
    read_everything(world);
    judge(world, log);
    World restored(world.database(), 0);
    const auto refusal = restored.restore(world.save());
    promise(!refusal, refusal.value_or(""));
    promise(restored.hash() == world.hash(), "a restored World is the one that was saved");
}

void exercise(const Assets& assets, const std::shared_ptr<const Definitions>& database) {
    Problems problems;
    const auto reopened = compile_bundle(to_pretty_text(join_bundle(assets)), "saved.json", problems);
    promise(reopened != nullptr, problems.empty() ? "" : "what was saved opens again: " + describe(problems.front()));
    promise(reopened->hash == database->hash, "saving changes no content");
    if (has_crowds(database->catalogue)) return;
    const ScenarioId scenario = database->scenarios.size() == 0 ? ScenarioId::None : ScenarioId{0};
    World world(database, 1, scenario);
    if (scenario == ScenarioId::None) use_effects_and_skills(world);
    exercise(world);
}

}  // namespace spellbench::fuzzing
