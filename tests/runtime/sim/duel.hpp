#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "runtime/content/compile.hpp"
#include "spellbench/events.hpp"
#include "spellbench/world.hpp"
#include "tests/runtime/support/bundles.hpp"

namespace spellbench::testing {

/// `content` is the members of a bundle besides its format and attributes.
inline std::shared_ptr<const Definitions> duel_content(const std::string& content,
                                                       const std::string& more_attributes = "") {
    return compile_or_fail(
        R"({"format": 1, "attributes": {"health": {"default": 1000, "min": 0}, "attack": {"default": 10})" +
        more_attributes + "}" + (content.empty() ? "" : ", ") + content + "}");
}

/// A hero and an orc in a World that a test drives as a game would.
struct Duel {
    explicit Duel(const std::string& content = "") : world(duel_content(content), 1) {
        world.record_to(&log);
        hero = world.spawn({.id = "hero"});
        orc = world.spawn({.id = "orc"});
    }

    [[nodiscard]] const Definitions& db() const { return definitions_of(*world.database()); }

    [[nodiscard]] std::shared_ptr<const HostCommand> command(std::string_view json) const {
        Problems problems;
        auto compiled = compile_command(db(), json, problems);
        if (!compiled) FAIL(describe(problems.front()));
        return compiled;
    }
    Outcome send(std::string_view json) { return world.send(command(json)); }
    Outcome strike(int amount) {
        return send(R"({"do": "damage", "source": "hero", "target": "orc", "amount": )" + std::to_string(amount) + "}");
    }
    Outcome apply(std::string_view effect) {
        return world.apply({.effect = db().effect(effect), .source = hero, .target = orc});
    }

    [[nodiscard]] Number value(ActorId actor, std::string_view attribute) const {
        return world.value(actor, db().attribute(attribute)).value();
    }
    [[nodiscard]] std::vector<Event> events(EventKind kind) const {
        std::vector<Event> found;
        std::ranges::copy_if(log.events, std::back_inserter(found),
                             [&](const Event& event) { return event.kind == kind; });
        return found;
    }

    EventLog log;
    World world;
    ActorId hero{}, orc{};
};

}  // namespace spellbench::testing
