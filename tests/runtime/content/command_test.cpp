#include <catch2/catch_test_macros.hpp>

#include "runtime/core/text.hpp"
#include "tests/runtime/content/compiling.hpp"

namespace spellbench::testing {
namespace {

ActorRef named(std::string_view id) { return {Role::Named, symbol_of(id)}; }

std::string scripted(std::string_view commands) {
    return concat(
        R"("skills": {"s": {}}, "scenarios": {"s": {"duration": 1, "actors": [{"id": "orc"}, {"id": "rat", "count": 12}],
                     "script": [)",
        commands, "]}}");
}

std::string reacting(std::string_view point, std::string_view command) {
    return concat(R"("effects": {"e": {"duration_policy": "infinite", "reactions": [{"on": ")", point,
                  R"(", "then": [)", command, "]}]}}");
}

TEST_CASE("in a script the source and the target stand in for each other, but a cast aims at nobody") {
    const auto database = compiled(scripted(R"({"do": "stop", "target": "orc"}, {"do": "stop", "source": "orc"},
                                               {"do": "cast", "skill": "s", "source": "orc"})"));
    const auto& script = database->scenarios[ScenarioId{0}].script;
    CHECK(script[0].command.source == named("orc"));
    CHECK_FALSE(script[0].command.names_source);
    CHECK(script[1].command.target == named("orc"));
    CHECK(script[2].command.target.role == Role::None);
    CHECK_THAT(errors_in(scripted(R"({"do": "stop"})")), ContainsSubstring("needs a 'target'"));
    CHECK_THAT(errors_in(scripted(R"({"do": "cast", "skill": "s"})")), ContainsSubstring("needs a 'source'"));
    CHECK_THAT(errors_in(scripted(R"({"do": "cue", "cue": "gong"})")), Equals(""));
}

TEST_CASE("a machine's commands act on its owner and cast at the enemy") {
    const auto database = compiled(R"("skills": {"s": {}}, "actors": {"a": {"machine": {"entrance": "idle",
        "data": {"z": 0, "n": 0}, "states": [{"id": "idle", "on_enter": [
            {"do": "stop"}, {"do": "cast", "skill": "s"}, {"do": "set_data", "key": "z", "value": 1}]}]}}})");
    const MachineDef& machine = *database->actor("a")->machine;
    const Commands& commands = machine.states[0].on_enter;
    CHECK(commands[0].target.role == Role::Owner);
    CHECK(commands[1].source.role == Role::Owner);
    CHECK(commands[1].target.role == Role::Enemy);
    CHECK(machine.data[commands[2].entry].first == "z");
}

TEST_CASE("a picking command needs a target only as its centre") {
    CHECK_THAT(errors_in(reacting("after_death", R"({"do": "damage", "amount": "each.mana", "area": {"radius": 3}})")),
               Equals(""));
    CHECK_THAT(errors_in(reacting("after_death", R"({"do": "stop", "area": {"radius": 3, "centre": "target"}})")),
               ContainsSubstring("must name its 'target'"));
    CHECK_THAT(errors_in(reacting("after_death", R"({"do": "stop", "targets": "allies", "source": "each"})")),
               ContainsSubstring("'each' is only for"));
}

TEST_CASE("block, set_amount and set_data stand only where they can act") {
    CHECK_THAT(errors_in(reacting("before_spell", R"({"do": "block"})")), Equals(""));
    CHECK_THAT(errors_in(reacting("before_give_cure", R"({"do": "set_amount", "amount": 1})")), Equals(""));
    CHECK_THAT(errors_in(reacting("before_spell", R"({"do": "set_amount", "amount": 1})")),
               ContainsSubstring("damage or healing"));
    CHECK_THAT(
        errors_in(reacting("before_spell",
                           R"({"do": "move", "target": "owner", "motion": {"wait": 1}, "then": [{"do": "block"}]})")),
        ContainsSubstring("/then/0/then/0: 'block'"));
    CHECK_THAT(errors_in(scripted(R"({"do": "set_data", "key": "n", "value": 1})")),
               ContainsSubstring("belongs in a skill, an effect, a machine"));
}

TEST_CASE("a motion is flattened, and its then acts on the mover for the move's source") {
    const auto database =
        compiled(scripted(R"({"do": "move", "source": "orc", "target": "rat_1", "then": [{"do": "stop"}],
        "motion": {"repeat": -1, "sequence": [{"sequence": [{"wait": 2}]}, {"toward": "orc", "distance": -3, "speed": 4}]}})"));
    const MoveDef& move = database->catalogue.moves.at(0);
    using enum MotionStep::Kind;
    std::vector<std::pair<MotionStep::Kind, std::uint32_t>> steps;
    steps.reserve(move.steps.size());
    for (const MotionStep& step : move.steps) steps.emplace_back(step.kind, step.partner);
    CHECK(steps == decltype(steps){{Begin, 5}, {Begin, 3}, {Wait, 0}, {End, 1}, {Toward, 0}, {End, 0}});
    CHECK(move.steps[0].amount == -1);
    CHECK(move.steps[1].amount == 1);
    CHECK(move.legs.at(0).toward == named("orc"));
    CHECK(move.then[0].source == named("orc"));
    CHECK(move.then[0].on_mover);
}

TEST_CASE("a script names its actors, each of a crowd, and what anything spawns, before or after") {
    const auto errors_naming = [](std::string_view id) {
        return errors_in(
            R"("effects": {"e": {"on_apply": [{"do": "spawn", "actor": {"id": "imp"}}]}}, )" +
            scripted(concat(R"({"do": "stop", "target": ")", id, R"("}, {"do": "spawn", "actor": {"id": "wolf"}})")));
    };
    for (const char* id : {"rat_1", "rat_12", "wolf", "wolf_2", "imp"}) CHECK_THAT(errors_naming(id), Equals(""));
    for (const char* id : {"rat", "rat_0", "rat_01", "rat_13", "orc_2", "target"}) {
        CHECK_THAT(errors_naming(id), ContainsSubstring("unknown actor"));
    }
}

TEST_CASE("a host's command may name any actor, but only content that exists") {
    const auto database = compiled(R"("effects": {"burn": {}}, "areas": {"ring": {"radius": 4}})");
    Problems problems;
    const auto sent = compile_command(
        *database, R"({"do": "apply", "effect": "burn", "source": "anyone", "area": "ring"})", problems);
    REQUIRE(sent);
    CHECK(sent->command.source == named("anyone"));
    CHECK(sent->command.picking->area->radius.constant == 4);
    CHECK(compile_command(*database, sent->json, problems));

    CHECK_FALSE(compile_command(*database, R"({"do": "apply", "effect": "brun", "target": "a", "at": 1})", problems));
    CHECK_FALSE(
        compile_command(*database, R"({"do": "spawn", "actor": {"id": "a", "attributes": {"mama": 1}}})", problems));
    CHECK_THAT(listed(problems), ContainsSubstring("did you mean 'burn'?") && ContainsSubstring("unknown key 'at'") &&
                                     ContainsSubstring("did you mean 'mana'?"));
}

TEST_CASE("a host's spawn brings along all that the inherited machine refers to") {
    const auto database = compiled(R"("actors": {"other": {}, "slime": {"machine": {"entrance": "split", "states": [
        {"id": "split", "on_enter": [{"do": "move", "motion": {"wait": 7},
                                      "then": [{"do": "spawn", "actor": {"id": "drop", "from": "slime"}}]}]}]}}})");
    Problems problems;
    const auto sent =
        compile_command(*database, R"({"do": "spawn", "actor": {"id": "king", "from": "slime"}})", problems);
    REQUIRE(sent);
    const Catalogue& catalogue = sent->catalogue;
    const ActorDef* actor = &catalogue.actors.at(sent->command.entry);
    for (int generation = 0; generation < 3; ++generation) {
        const MoveDef& move = catalogue.moves.at(actor->machine->states[0].on_enter[0].entry);
        CHECK(move.steps[0].amount == 7);
        actor = &catalogue.actors.at(move.then[0].entry);
        CHECK(actor->id.text == "drop");
    }
}

}  // namespace
}  // namespace spellbench::testing
