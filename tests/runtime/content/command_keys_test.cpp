#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <map>
#include <set>

#include "runtime/assets/shapes.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/core/text.hpp"

// A key in the field table is accepted in files and shown in the editor, whether or not the compiler reads it.
namespace spellbench::testing {
namespace {

/// The member of one `Command` that each key goes into.
std::map<std::string_view, const void*> bound_members(Command& command) {
    std::map<std::string_view, const void*> members;
    const auto bind = [&](std::string_view key, const auto& member) { members[key] = &member; };
    bind_keys(command, bind);
    return members;
}

struct CompiledLine {
    std::shared_ptr<const Definitions> content;
    const ScriptLine& line;
    const Command& in_procedure;

    [[nodiscard]] const Command& command() const { return line.command; }
    [[nodiscard]] const MoveDef& move() const { return content->catalogue.moves.at(command().entry); }
};

/// Two commands that differ in one key, and what tells the second from the first once compiled.
struct KeyProbe {
    std::string_view shared, first, second;
    std::function<bool(const CompiledLine&)> shows_second;
    bool in_procedure = false;
};

CompiledLine compile_probe(const KeyProbe& probe, std::string_view key, std::string_view value) {
    const std::string probed = concat('{', probe.shared, ", \"", key, "\": ", value, '}');
    const std::string filler = R"({"do": "cue", "cue": "idle"})";
    const std::string bundle =
        concat(R"({"format": 1, "actors": {"imp": {}, "wolf": {}},
                   "scenarios": {"s": {"duration": 9, "actors": [{"id": "a"}, {"id": "b"}], "script": [)",
               probe.in_procedure ? filler : probed,
               R"(], "procedure": {"entrance": "x", "data": {"m": 0, "n": 0}, "states": [{"id": "x", "on_enter": [)",
               probe.in_procedure ? probed : filler, "]}]}}}}");
    Problems problems;
    const auto content = compile_bundle(bundle, "probe.json", problems);
    if (!content) FAIL(describe(problems.front()));
    const ScenarioDef& scenario = content->scenarios[content->scenario("s")];
    return {content, scenario.script.front(), scenario.procedure.value().states.front().on_enter.front()};
}

/// For each key that the compiler reads by hand, not through `bind_keys`.
const std::map<std::string_view, KeyProbe>& key_probes() {
    constexpr std::string_view stop = R"("do": "stop", "target": "a")";
    constexpr std::string_view pick = R"("do": "stop", "source": "a", "targets": "enemies")";
    constexpr std::string_view move = R"("do": "move", "target": "a", "motion": {"wait": 1})";
    using Line = const CompiledLine&;
    static const std::map<std::string_view, KeyProbe> probes{
        {"do",
         {R"("target": "a")", R"("stop")", R"("despawn")", [](Line c) { return c.command().verb == Verb::Despawn; }}},
        {"source",
         {stop, R"("a")", R"("b")", [](Line c) { return c.command().source.name != c.command().target.name; }}},
        {"target",
         {R"("do": "stop", "source": "a")", R"("a")", R"("b")",
          [](Line c) { return c.command().source.name != c.command().target.name; }}},
        {"when", {stop, "1", "0", [](Line c) { return c.command().when.constant == 0; }}},
        {"targets",
         {R"("do": "stop", "source": "a")", R"("enemies")", R"("allies")",
          [](Line c) { return c.command().picking.value().targets == Targets::Allies; }}},
        {"area",
         {pick, R"({"radius": 1})", R"({"radius": 2})",
          [](Line c) { return c.command().picking.value().area.value().radius.constant == 2; }}},
        {"max_targets",
         {pick, "1", "2", [](Line c) { return c.command().picking.value().max_targets.value().constant == 2; }}},
        {"order_by",
         {pick, "1", "2", [](Line c) { return c.command().picking.value().order_by.value().constant == 2; }}},
        {"hit",
         {R"("do": "hit", "source": "a", "target": "b")", R"({"at": 1})", R"({"at": 2})",
          [](Line c) { return c.content->catalogue.hits.at(c.command().entry).at == 2; }}},
        {"from",
         {R"("do": "summon", "source": "a")", R"("imp")", R"("wolf")", [](Line c) { return c.command().entry == 1; }}},
        {"motion",
         {R"("do": "move", "target": "a")", R"({"wait": 1})", R"({"wait": 2})",
          [](Line c) { return c.move().steps.at(0).amount == 2; }}},
        {"lock", {move, "false", "true", [](Line c) { return c.move().lock; }}},
        {"jump", {move, "false", "true", [](Line c) { return c.move().jump; }}},
        {"then", {move, "[]", R"([{"do": "stop"}])", [](Line c) { return c.move().then.size() == 1; }}},
        {"actor",
         {R"("do": "spawn")", R"({"id": "c"})", R"({"id": "c", "level": 2})",
          [](Line c) { return c.content->catalogue.actors.at(c.command().entry).level == 2; }}},
        {"key",
         {R"("do": "set_data", "value": 1)", R"("m")", R"("n")", [](Line c) { return c.in_procedure.entry == 1; },
          true}},
        {"at", {stop, "1", "2", [](Line c) { return c.line.at == 2; }}},
        {"every", {stop, "1", "2", [](Line c) { return c.line.every == 2; }}},
        {"until", {R"("do": "stop", "target": "a", "every": 1)", "1", "2", [](Line c) { return c.line.until == 2; }}},
        {"late", {stop, "false", "true", [](Line c) { return c.line.late; }}},
    };
    return probes;
}

}  // namespace

TEST_CASE("the compiler reads every key of a command", "[command_keys]") {
    Command command;
    const auto bound = bound_members(command);
    for (const Field& field : script_line_shape().fields) {
        if (field.descriptive || bound.contains(field.key)) continue;
        CAPTURE(field.key);
        const auto found = key_probes().find(field.key);
        if (found == key_probes().end()) {
            FAIL_CHECK("add this key to bind_keys; or, if the compiler reads it by hand, to key_probes");
            continue;
        }
        const KeyProbe& probe = found->second;
        CHECK(!probe.shows_second(compile_probe(probe, field.key, probe.first)));
        CHECK(probe.shows_second(compile_probe(probe, field.key, probe.second)));
    }
}

TEST_CASE("bind_keys names only keys of the table, and no two keys of one command share a member", "[command_keys]") {
    Command command;
    for (const std::string_view verb : words_of<Verb>) {
        Json written;
        written.set("do", std::string(verb));
        std::map<std::string_view, const void*> members;
        for (const auto& [key, member] : bound_members(command)) {
            CAPTURE(verb, key);
            const Field* field = command_shape().find(key, written);
            REQUIRE(field != nullptr);
            if (field->may_appear(written)) members[key] = member;
        }
        // Keys that rule each other out may share one.
        for (const auto& [key, member] : members) written.set(std::string(key), 1_n);
        std::set<const void*> filled;
        for (const auto& [key, member] : members) {
            CAPTURE(verb, key);
            if (command_shape().find(key, written)->may_appear(written)) CHECK(filled.insert(member).second);
        }
    }
}

}  // namespace spellbench::testing
