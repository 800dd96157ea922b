#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/core/event_words.hpp"
#include "runtime/sim/effect_spec.hpp"
#include "runtime/sim/listener.hpp"
#include "runtime/sim/views.hpp"

namespace spellbench {

struct Database;
struct EventLog;
struct Formula;
struct HostCommand;
struct HostInput;
class Explainer;
class HostObserver;
enum class TermId : std::uint64_t;
namespace rules {
struct Sim;
}

struct CallerValue {
    std::string_view name;
    Number value;
};

struct ApplyDef {
    EffectId effect = EffectId::None;
    ActorId source = ActorId::None;  ///< `None`: the target.
    ActorId target = ActorId::None;
    std::uint32_t stacks = 1;
    std::optional<Number> level;  ///< Nothing: the source's.
    std::span<const CallerValue> set;
};

struct SpawnDef {
    std::string_view id;    ///< If in use, it takes the first free suffix.
    std::string_view from;  ///< An actor asset; empty for an actor with nothing but defaults.
    std::optional<std::string_view> team;
    std::optional<Number> level;
    std::optional<Vector> position;
    std::optional<Number> facing;
};

/// What came of a call. A call from a listener is only queued, and is not refused yet.
struct Outcome {
    /// `Refusal::Error` is no answer of the rules: the call itself was wrong, and `World::last_error` says how.
    std::optional<Refusal> refusal;
    explicit operator bool() const { return !refusal; }
};

/// One simulation. Use it from one thread at a time; separate Worlds share nothing that changes.
/// Equal content, seed and calls give equal states, however time is sliced.
class World {
public:
    /// With a scenario, its actors, script and procedure start at time 0, on the first step.
    World(std::shared_ptr<const Database> database, std::uint64_t seed, ScenarioId scenario = ScenarioId::None);
    /// A copy has the state alone: no log, listeners or callbacks. Assigning, by copy or by move, keeps those of
    /// the World assigned to. A listener may neither copy its World nor assign to it.
    World(const World& other);
    World& operator=(const World& other);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    [[nodiscard]] const std::shared_ptr<const Database>& database() const;
    [[nodiscard]] ScenarioId scenario() const;

    // Time.
    [[nodiscard]] Time now() const;
    /// Runs all that is due within `span` from now.
    void advance(Time span);
    /// The same for a frame's length as an engine gives it. What is less than a microsecond is carried to the next
    /// call, so an hour of frames is an hour.
    void advance(std::floating_point auto seconds) { advance_seconds(static_cast<double>(seconds)); }
    /// When the next step is due, if any is.
    [[nodiscard]] std::optional<Time> next_due() const;
    /// Runs the next step, with the commands that it queues, if it is due by `limit`. Whether there was one.
    bool step(Time limit);
    /// Whether this instant has no work left and the scenario's `stop_when` holds. A fault in it is recorded.
    bool should_stop();

    // Calls. Each is a step of its own, after all that is due now. A stale actor id is refused as `no_actor`; an
    // id, spec or command that is not of this Database, or a caller value that the effect never reads, is an `error`,
    // with no event.
    /// Describes the latest mistake in a call on this World, with a suggestion for a misspelt name.
    [[nodiscard]] const std::string& last_error() const;
    /// `None` if `from` is no actor asset, the World is full, or the call is queued.
    ActorId spawn(const SpawnDef& def);
    Outcome despawn(ActorId actor);
    Outcome place(ActorId actor, std::optional<Vector> position, std::optional<Number> facing);
    Outcome apply(const ApplyDef& def);
    /// Captures the source now, for applying later. `target` and `stacks` are not read. The spec lands even if the
    /// source has despawned by then. Nothing after a mistake.
    [[nodiscard]] std::optional<EffectSpec> make_spec(const ApplyDef& def) const;
    Outcome apply(const EffectSpec& spec, ActorId target, std::uint32_t stacks = 1);
    /// Takes that many stacks, oldest instance first, or every instance.
    Outcome remove(ActorId target, EffectId effect, std::optional<std::uint32_t> stacks = {});
    Outcome cast(ActorId caster, SkillId skill, ActorId target = ActorId::None);
    Outcome grant_skill(ActorId actor, SkillId skill);
    Outcome revoke_skill(ActorId actor, SkillId skill);
    /// Any command, from `compile_command` on this World's Database. If it is a `move`, `on_arrival` is called for
    /// each actor that it brings to the end of the motion, as a listener would be.
    Outcome send(const std::shared_ptr<const HostCommand>& command, std::function<void(ActorId)> on_arrival = {});

    // Reading. An actor that is not there has no values and empty lists.
    /// In spawn order, the dead included.
    [[nodiscard]] std::vector<ActorId> actors() const;
    [[nodiscard]] ActorId find(std::string_view name) const;
    [[nodiscard]] std::optional<ActorView> actor(ActorId actor) const;
    [[nodiscard]] std::optional<Number> value(ActorId actor, AttributeId attribute) const;
    [[nodiscard]] std::optional<Number> base(ActorId actor, AttributeId attribute) const;
    /// Nothing, too, for an attribute without a `max`.
    [[nodiscard]] std::optional<Number> max(ActorId actor, AttributeId attribute) const;
    [[nodiscard]] bool has_tag(ActorId actor, TagId tag) const;
    [[nodiscard]] std::vector<TagView> tags(ActorId actor) const;
    /// Oldest first.
    [[nodiscard]] std::vector<InstanceView> instances(ActorId actor) const;
    /// Those that it has learned or been granted.
    [[nodiscard]] std::vector<SkillView> skills(ActorId actor) const;
    /// An actor's machine or, for `None`, the scenario's procedure.
    [[nodiscard]] std::optional<MachineView> machine(ActorId actor) const;
    /// A formula of a check, or from `compile_query`. Any other has no value. Reading records and changes nothing.
    [[nodiscard]] Reading read(const Formula& query) const;
    /// Works an attribute's current value, or a query's, out again for `explainer`. `None` if there is no such value.
    [[nodiscard]] TermId explain(ActorId actor, AttributeId attribute, Explainer& explainer) const;
    [[nodiscard]] TermId explain(const Formula& query, Explainer& explainer) const;
    /// The id of the latest event, recorded or not.
    [[nodiscard]] EventId last_event() const;
    [[nodiscard]] std::uint64_t fault_count() const;
    /// Of all that can be observed of the state; the same on every platform, with or without a log.
    [[nodiscard]] std::uint64_t hash() const;

    // The host's side, which is no part of the state.
    /// Appends events to `log`, which must outlive that; null stops it.
    void record_to(EventLog* log);
    /// Tells `explainer` how each number is worked out; null stops it.
    void explain_to(Explainer* explainer);
    /// Tells `observer` of all that the host does to this World, so that it can be repeated; null stops it.
    void report_to(HostObserver* observer);
    /// Does again what an observer was told of. `action` is the one in hand, for an input from a listener.
    void repeat(const HostInput& input, ActionInHand* action);
    /// Listeners run before that point's reactions, newest first. One added while its point fires waits for the next.
    ListenerId listen(ActionPoint point, Listener listener);
    void unlisten(ListenerId listener);

    // Saving.
    /// The state, with a version, the content's hash and a checksum. Empty from a listener.
    [[nodiscard]] std::string save() const;
    /// Takes on a saved state. Otherwise the World is unchanged, and the result says why.
    [[nodiscard]] std::optional<std::string> restore(std::string_view bytes);
    /// Goes on under other content; docs/rules.md says what becomes of all that is running. Definition ids, specs
    /// and compiled commands of the old Database are then void; actor ids stay. False, with nothing changed, from a
    /// listener.
    bool swap_content(std::shared_ptr<const Database> database);
    /// About how much memory a copy takes.
    [[nodiscard]] std::size_t state_bytes() const;

private:
    void advance_seconds(double seconds);

    std::unique_ptr<rules::Sim> sim_;
};

}  // namespace spellbench
