#include "editor/playback/sources/to_scenario.hpp"

#include <map>

#include "editor/language/language.hpp"
#include "editor/playback/sandbox.hpp"
#include "editor/playback/sources/input_replayer.hpp"
#include "runtime/content/database.hpp"
#include "runtime/core/json_reader.hpp"

namespace spellbench {
namespace {

Json json_of(const Vector& position) { return Json::list({position.x, position.y, position.z}); }

void set_placing(Json& object, const std::optional<Vector>& position, std::optional<Number> facing) {
    if (position) object.set("position", json_of(*position));
    if (facing) object.set("facing", *facing);
}

/// Builds the scenario from a World on its way through the recording.
class ScriptWriter {
public:
    ScriptWriter(const World& world, const RecordedPart& part)
        : world_(world), database_(*world.database()), start_(world.now()), scenario_(Json::object()) {
        if (world.last_event() != EventId::None) {
            take_on_actors();
        } else if (world.scenario() != ScenarioId::None) {
            take_on_scenario(*part.bundle());
        }
        scenario_.set("seed", part.start().seed);
    }

    void add(const HostInput& input) {
        using enum HostInput::Kind;
        if (input.kind == ShouldStop) return;
        if (input.kind == SetAmount || input.kind == Block) {
            return count(
                translatable("Amounts changed or actions blocked by the game's listeners are left out ({0})."));
        }
        const auto command = command_for(input.kind == ApplySpec ? as_application(input) : input);
        if (!command) return count(translatable("Calls on actors that were not there are left out ({0})."));
        if (input.within != EventId::None) {
            count(translatable("Calls from listeners and callbacks run at the end of their instant instead ({0})."));
        }
        if (input.kind == ApplySpec) count(translatable("Specs made earlier read their source when applied ({0})."));
        if (scenario_.find("script") == nullptr) scenario_.set("script", Json::list());
        scenario_.find("script")->push(HandCommand{input.at - start_, *command}.script_line());
    }

    ScenarioFromRecording finish() {
        scenario_.set("duration", world_.now() - start_);
        ScenarioFromRecording result{std::move(scenario_)};
        for (const auto& [english, times] : differences_) result.differences.push_back(tr(english, times));
        return result;
    }

private:
    void count(std::string_view english) { ++differences_[english]; }

    void take_on_scenario(std::string_view bundle) {
        Problems ignored;
        const Json content = read_json(bundle, {}, ignored).value_or(Json());
        scenario_ = content["scenarios"][database_.scenarios[world_.scenario()].id];
        for (const std::string_view key : {"$schema", "name", "notes", "stop_when", "expect"}) scenario_.erase(key);
    }

    void take_on_actors() {
        Json& actors = scenario_.set("actors", Json::list());
        for (const ActorId actor : world_.actors()) {
            actors.push(entry_for(*world_.actor(actor)));
            count(
                translatable("Actors from before the recording ({0}) start afresh with their place, base values and "
                             "skills; their effects, casts, cooldowns and dice are not carried over."));
        }
    }

    [[nodiscard]] Json entry_for(const ActorView& actor) const {
        Json entry = Json::object({{"id", actor.name}});
        // A World does not tell which asset an actor came from, but its name mostly does: `ogre`, `ogre_2`.
        const std::string_view stem = actor.name.substr(0, actor.name.rfind('_'));
        for (const std::string_view asset : {stem, actor.name}) {
            if (database_.actor(asset) != nullptr) entry.set("from", asset);
        }
        entry.set("team", actor.team);
        entry.set("level", actor.level);
        set_placing(entry, actor.position, actor.facing);
        Json attributes = Json::object(), skills = Json::list();
        for (const AttributeDef& attribute : database_.attributes) {
            const auto base = world_.base(actor.id, database_.attributes.id_of(attribute));
            if (base && !attribute.derived) attributes.set(attribute.id, *base);
        }
        for (const SkillView& skill : world_.skills(actor.id)) skills.push(database_.skills[skill.skill].id);
        entry.set("attributes", std::move(attributes));
        entry.set("skills", std::move(skills));
        return entry;
    }

    static Json spawn_command(const HostInput& input) {
        const std::string& id = input.text.empty() ? input.from : input.text;
        Json actor = Json::object({{"id", id.empty() ? "actor" : id}});
        if (!input.from.empty()) actor.set("from", input.from);
        if (input.team) actor.set("team", *input.team);
        if (input.level) actor.set("level", *input.level);
        set_placing(actor, input.position, input.facing);
        return Json::object({{"do", word_for(Verb::Spawn)}, {"actor", std::move(actor)}});
    }

    static HostInput as_application(HostInput input) {
        input.source = input.spec.source;
        input.effect = input.spec.effect;
        input.level = input.spec.level;
        input.callers = input.spec.callers;
        return input;
    }

    static Verb verb_of(HostInput::Kind kind) {
        switch (kind) {
            case HostInput::Kind::Despawn: return Verb::Despawn;
            case HostInput::Kind::Place: return Verb::Place;
            case HostInput::Kind::Remove: return Verb::Remove;
            case HostInput::Kind::Cast: return Verb::Cast;
            case HostInput::Kind::GrantSkill: return Verb::GrantSkill;
            case HostInput::Kind::RevokeSkill: return Verb::RevokeSkill;
            default: return Verb::Apply;
        }
    }

    [[nodiscard]] std::optional<Json> command_for(const HostInput& input) const {
        Problems ignored;
        if (input.kind == HostInput::Kind::Send) return read_json(input.text, {}, ignored);
        if (input.kind == HostInput::Kind::Spawn) return spawn_command(input);
        if (input.source == ActorId::None && input.target == ActorId::None) return std::nullopt;

        Json command = Json::object({{"do", word_for(verb_of(input.kind))}});
        for (const auto& [key, id] : {std::pair("source", input.source), std::pair("target", input.target)}) {
            if (id == ActorId::None) continue;
            const auto actor = world_.actor(id);
            if (!actor) return std::nullopt;
            command.set(key, actor->name);
        }
        if (database_.skills.contains(input.skill)) command.set("skill", database_.skills[input.skill].id);
        if (input.stacks) command.set("stacks", *input.stacks);
        if (input.level) command.set("level", *input.level);
        set_placing(command, input.position, input.facing);
        if (!database_.effects.contains(input.effect)) return command;

        command.set("effect", database_.effects[input.effect].id);
        Json values;
        for (const CallerValue& given : values_set_by(input, database_)) values.set(given.name, given.value);
        if (!values.is_null()) command.set("set", std::move(values));
        return command;
    }

    const World& world_;
    const Database& database_;
    Time start_;
    Json scenario_;
    std::map<std::string_view, std::size_t> differences_;
};

}  // namespace

ScenarioFromRecording to_scenario(const std::shared_ptr<const RecordedPart>& part, JobProgress& progress) {
    std::string problem;
    const auto replayer = InputReplayer::open(part, problem);
    if (!replayer) return {{}, {problem}};
    ScriptWriter writer(replayer->world(), *part);
    replayer->before_input = [&](const HostInput& input) { writer.add(input); };
    const std::size_t frames = part->frame_count();
    while (replayer->frames_done() < frames && replayer->step(Number::max())) {
        if (progress.cancelled) return {};
    }
    return writer.finish();
}

}  // namespace spellbench
