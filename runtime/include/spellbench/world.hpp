#pragma once

// A running simulation, and what its calls take and return.

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "spellbench/content.hpp"
#include "spellbench/views.hpp"

// Hides the macros of windows.h and Xlib.h until the end of this file.
#include "spellbench/macro_guard.hpp"

namespace spellbench {

/// What a spec keeps of its source besides the attributes, for when that has despawned.
struct SpecSource {
    std::string name, team;
    Number level, facing;
    Vector position;
    std::vector<TagId> tags;
};

/// An effect with its source's attributes as they were when it was made.
struct EffectSpec {
    EffectId effect = EffectId::None;
    ActorId source = ActorId::None;
    Number level;
    EventId captured = EventId::None;  ///< The last event before it was made.
    std::vector<Number> callers, source_attributes;
    std::uint64_t content_hash = 0;  ///< Of the content that it was made under. It is void under any other.
    SpecSource source_as_it_stood;
};

/// The damage, healing, cast or other action that is going on, as a listener sees it.
struct ActionInHand {
    ActionPoint point = ActionPoint::AfterDeath;
    EventId event = EventId::None;  ///< The event that records this action point.
    ActorId actor = ActorId::None;  ///< The actor that this point is about.
    ActorId source = ActorId::None, target = ActorId::None;
    EffectId effect = EffectId::None;
    SkillId skill = SkillId::None;
    DamageTypeId damage_type = DamageTypeId::None;
    Number absorbed, overkill, overheal;
    /// Whether the action has this tag or a descendant.
    std::function<bool(TagId)> has_tag;

    /// A listener may change this where `can_set_amount(point)`; it never goes below 0.
    Number amount;
    /// A listener may set this where `can_block(point)`.
    bool blocked = false;
};

/// While it runs it may read the World, add and remove listeners, and make calls, which are queued as commands.
using Listener = std::function<void(ActionInHand&)>;

enum class ListenerId : std::uint64_t { None = 0 };

/// Names one cast of one actor. It lasts through a save, and a stale one names nothing.
enum class CastHandle : std::uint64_t { None = 0 };

/// Where the game has an actor.
struct ActorPose {
    ActorId actor = ActorId::None;
    Vector position;
    std::optional<Number> facing;  ///< Left out, it stays as it is.
};

/// Where the game has a projectile that it flies.
struct ObjectPose {
    ObjectId object = ObjectId::None;
    Vector position;
    std::optional<Number> facing;  ///< Left out, it stays as it is.
};

/// An actor that a hit, zone, aura or command is about to pick.
struct Sightline {
    ActorId source = ActorId::None, target = ActorId::None;
    SkillId skill = SkillId::None;     ///< The skill that it came from, if any.
    EffectId effect = EffectId::None;  ///< The effect whose aura, hook or reaction it is, if any.
    Vector from;                       ///< The centre of the area, the projectile, or else the source.
    Vector to;                         ///< The target.
};

/// The straight piece that a projectile is about to fly.
struct Stretch {
    ObjectId projectile = ObjectId::None;
    ActorId source = ActorId::None;
    SkillId skill = SkillId::None;
    Vector from, to;
    Number radius;
};

/// The game's walls. Either function may be empty. They may read the World, but a call that changes it is an `error`.
struct Filter {
    /// Returns false to have the target passed over.
    std::function<bool(const Sightline&)> admits;
    /// Returns how far from `from` the projectile meets a wall, or nothing if the stretch is clear.
    std::function<std::optional<Number>(const Stretch&)> wall;
};

struct EventLog;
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
    ActorId source = ActorId::None;  ///< Left out, it is the target.
    ActorId target = ActorId::None;
    std::uint32_t stacks = 1;
    std::optional<Number> level;  ///< Left out, it is the source's.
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

struct CastDef {
    ActorId caster = ActorId::None;
    SkillId skill = SkillId::None;
    ActorId target = ActorId::None;
    std::optional<Vector> point;       ///< Where it is aimed.
    std::optional<Number> heading;     ///< The way that it is aimed.
    std::span<const CallerValue> set;  ///< What entries of the skill's `data` start at, in place of their formulas.
};

struct DescribeDef {
    ActorId actor = ActorId::None;   ///< Who casts the skill or gives the effect.
    ActorId target = ActorId::None;  ///< Left out, it is the actor.
    /// In place of the actor's own rank, as for a tooltip of the next one. Skill modifiers still change it.
    std::optional<Number> rank;
    std::string_view language;  ///< What it has no translation of is in the original.
};

/// The result of a call; true if it was carried out. A call from a listener is queued: it counts as true, and gives no
/// instance or cast.
struct Outcome {
    /// Why not. `Refusal::Error` means that the call itself was wrong; `World::last_error` says how.
    std::optional<Refusal> refusal;
    InstanceId instance = InstanceId::None;  ///< The instance that an `apply` of a lasting effect made or stacked on.
    CastHandle cast = CastHandle::None;      ///< The cast that a `cast` began.
    explicit operator bool() const { return !refusal; }
};

enum class Matching : std::uint8_t {
    AnyContent,
    SameContent,  ///< For lockstep, where other content is a mistake.
};

struct RestoreReport {
    bool content_changed = false;
    std::vector<std::string> dropped;  ///< One sentence for each thing that the content no longer has.
};

struct LoadActorDef {
    std::optional<Vector> position;  ///< Its summons keep their places around it.
    std::optional<Number> facing;
};

struct LoadedActor {
    ActorId actor = ActorId::None;
    std::string error;  ///< Why there is no actor. The World is then unchanged.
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
    /// Returns the time of the next step, or nothing if none is scheduled.
    [[nodiscard]] std::optional<Time> next_due() const;
    /// Runs the next step, with the commands that it queues. Returns false if none is due by `limit`.
    bool step(Time limit);
    /// Returns true if nothing more is due now and the scenario's `stop_when` is true. A fault in it is recorded.
    bool should_stop();

    // Calls. Each is a step of its own, after all that is due now. A stale actor id is refused as `no_actor`; an
    // id, spec or command that is not of this Database, or a caller value that the effect never reads, is an `error`,
    // with no event.
    /// Describes the latest mistake in a call on this World, with a suggestion for a misspelt name.
    [[nodiscard]] const std::string& last_error() const;
    /// Adds an actor. Returns `None` if `from` is no actor asset, the World is full, or a listener made the call.
    ActorId spawn(const SpawnDef& def);
    /// Takes an actor out of the World, with its effects.
    Outcome despawn(ActorId actor);
    /// Sets an actor's position, its facing, or both. A new position stops its motion.
    Outcome place(ActorId actor, std::optional<Vector> position, std::optional<Number> facing);
    /// Applies an effect now.
    Outcome apply(const ApplyDef& def);
    /// Captures the source now, for applying later. `target` and `stacks` are not read. The spec lands even if the
    /// source has despawned by then. Returns nothing if the call is wrong.
    [[nodiscard]] std::optional<EffectSpec> make_spec(const ApplyDef& def) const;
    Outcome apply(const EffectSpec& spec, ActorId target, std::uint32_t stacks = 1);
    /// Removes that many stacks, oldest instance first. Without `stacks`, removes every instance.
    Outcome remove(ActorId target, EffectId effect, std::optional<std::uint32_t> stacks = {});
    /// Starts a cast, if the caster knows the skill and may use it now.
    Outcome cast(ActorId caster, SkillId skill, ActorId target = ActorId::None);
    Outcome grant_skill(ActorId actor, SkillId skill);
    Outcome revoke_skill(ActorId actor, SkillId skill);
    /// Runs a command from `compile_command` on this World's Database. If it is a `move`, `on_arrival` is called for
    /// each actor that it brings to the end of the motion, as a listener would be.
    Outcome send(const std::shared_ptr<const HostCommand>& command, std::function<void(ActorId)> on_arrival = {});

    // For a game that has its own physics and animations; see docs/engine.md. An instance, cast or projectile that is
    // over is refused as `no_target`, with no event.
    /// Puts actors where the game has them. Their motions go on from there, with the same velocity, locks and time of
    /// arrival. If some are not there, it is refused as `no_actor`, but the others are still moved.
    Outcome sync(std::span<const ActorPose> poses);
    /// Returns the velocity that the actor's dash, push or chase asks for now; zero if it has none.
    [[nodiscard]] Vector wanted_velocity(ActorId actor) const;
    /// Ends the actor's motion where it stands. It never arrives.
    Outcome block_motion(ActorId actor);
    /// Has the actor's motion arrive now, where it stands.
    Outcome finish_motion(ActorId actor);
    /// Removes that many stacks of one instance or, without `stacks`, all of it.
    Outcome remove(ActorId target, InstanceId instance, std::optional<std::uint32_t> stacks = {});
    /// Starts a cast with an aim or with values of the game's.
    Outcome cast(const CastDef& def);
    /// Returns the cast that the actor is busy with or, given a `cast` event of that actor, the one that it began.
    [[nodiscard]] CastHandle cast_of(ActorId caster, EventId began = EventId::None) const;
    /// Gives a running cast a new target, a new point or both.
    Outcome aim(CastHandle cast, ActorId target, std::optional<Vector> point = {});
    /// Lets a running cast go, if it is held.
    Outcome release(CastHandle cast);
    /// Interrupts a running cast.
    Outcome cancel(CastHandle cast);
    /// Has `filter` asked from now on. Like a listener, it is not saved or copied.
    void set_filter(Filter filter);
    /// Has zones and auras ask the filter again, even if nobody near them has moved.
    Outcome walls_changed();
    /// Says whether hits with a `signal` wait for `land`, and projectiles that are `flown_by_game` for `touch`. They do
    /// from the start in a World with no scenario. Call it while no such cast or projectile is under way.
    Outcome take_over_hits(bool by_game);
    /// Launches the cast's hits that wait for `signal`, on those of `targets` that they may pick, whatever their area.
    Outcome land(CastHandle cast, std::string_view signal, std::span<const ActorId> targets);
    /// The same, but each hit picks by its own area.
    Outcome land(CastHandle cast, std::string_view signal);
    /// Puts projectiles that are `flown_by_game` where the game has them. If some are over, the others are still moved.
    Outcome fly(std::span<const ObjectPose> poses);
    /// Lands such a projectile on an actor. Refused as `no_target` if it passes that actor by.
    Outcome touch(ObjectId projectile, ActorId actor);
    /// Ends such a projectile where it is, as `stopped`.
    Outcome end_flight(ObjectId projectile);

    // Reading. An actor that is not there has no values and empty lists.
    /// Returns all actors in spawn order, the dead included.
    [[nodiscard]] std::vector<ActorId> actors() const;
    /// Returns the actor with that name, or `None`.
    [[nodiscard]] ActorId find(std::string_view name) const;
    [[nodiscard]] std::optional<ActorView> actor(ActorId actor) const;
    /// Returns an attribute's value after all modifiers.
    [[nodiscard]] std::optional<Number> value(ActorId actor, AttributeId attribute) const;
    /// Returns an attribute's value before the modifiers of lasting effects.
    [[nodiscard]] std::optional<Number> base(ActorId actor, AttributeId attribute) const;
    /// Returns an attribute's upper bound, or nothing if it has none.
    [[nodiscard]] std::optional<Number> max(ActorId actor, AttributeId attribute) const;
    /// Returns true if the actor has this tag or one below it.
    [[nodiscard]] bool has_tag(ActorId actor, TagId tag) const;
    [[nodiscard]] std::vector<TagView> tags(ActorId actor) const;
    /// Returns the effects that an actor has, oldest first.
    [[nodiscard]] std::vector<InstanceView> instances(ActorId actor) const;
    /// Returns the skills that an actor has learned or been granted.
    [[nodiscard]] std::vector<SkillView> skills(ActorId actor) const;
    /// Returns one skill of an actor, learned or not, such as the replacement of one that is.
    [[nodiscard]] std::optional<SkillView> skill(ActorId actor, SkillId skill) const;
    [[nodiscard]] RoundView round() const;
    /// Returns the projectiles, zones, auras and bounces that there are now, oldest first.
    [[nodiscard]] std::vector<ObjectView> objects() const;
    /// Returns an actor's state machine or, for `None`, the scenario's procedure.
    [[nodiscard]] std::optional<MachineView> machine(ActorId actor) const;
    /// Evaluates a formula now. This records and changes nothing.
    [[nodiscard]] Reading read(const Query& query) const { return read(*query.formula); }
    /// Returns an asset's description, with the numbers that it has for that actor now; empty if it has none. This
    /// records and changes nothing, and rolls no dice: they give a range.
    [[nodiscard]] Description description(const AssetRef& asset, const DescribeDef& def) const;
    /// Returns what a cast would answer now, but for what dice, reactions or listeners decide. This records and
    /// changes nothing, and rolls no dice.
    [[nodiscard]] Outcome can_cast(const CastDef& def) const;
    /// Fills `into` with what a cast would cost, and do to its target; false if the call is wrong. This records and
    /// changes nothing, and tells nothing of the dice to come.
    bool preview(const CastDef& def, CastPreview& into) const;
    // The same lists, for a HUD: they refill `into`, and so allocate nothing once that is large enough.
    void actors(std::vector<ActorId>& into) const;
    void instances(ActorId actor, std::vector<InstanceView>& into) const;
    void skills(ActorId actor, std::vector<SkillView>& into) const;
    void objects(std::vector<ObjectView>& into) const;
    /// The id of the latest event, recorded or not.
    [[nodiscard]] EventId last_event() const;
    [[nodiscard]] std::uint64_t fault_count() const;
    /// Returns a hash of the state, for finding where two runs part. It is the same on every platform.
    [[nodiscard]] std::uint64_t hash() const;

    // Logs and listeners. These are not saved or copied.
    /// Appends events to `log`, which must outlive that; null stops it.
    void record_to(EventLog* log);
    /// Listeners run before that point's reactions, newest first. One added while its point fires waits for the next.
    ListenerId listen(ActionPoint point, Listener listener);
    void unlisten(ListenerId listener);

    // Saving.
    /// Returns the whole state as bytes. Called from a listener, it returns none.
    [[nodiscard]] std::string save() const;
    /// Replaces the state with a saved one. On failure it returns the reason, and the World is unchanged. A save made
    /// under other content is carried over as by `swap_content`, and `last_restore` says what that dropped.
    [[nodiscard]] std::optional<std::string> restore(std::string_view bytes, Matching matching = Matching::AnyContent);
    /// Returns one actor and its summons as bytes, for another World; none if it is not there, or from a listener.
    [[nodiscard]] std::string save_actor(ActorId actor) const;
    /// Adds a saved actor and its summons, under any content.
    [[nodiscard]] LoadedActor load_actor(std::string_view bytes, const LoadActorDef& def = {});
    /// What the latest `restore` or `load_actor` could not carry over.
    [[nodiscard]] const RestoreReport& last_restore() const;
    /// Replaces the content; docs/rules.md says what becomes of all that is running. Definition ids, specs
    /// and compiled commands of the old Database are then void; actor ids stay. Called from a listener, it
    /// changes nothing and returns false.
    bool swap_content(std::shared_ptr<const Database> database);
    /// Returns roughly how much memory a copy takes.
    [[nodiscard]] std::size_t state_bytes() const;

    // For the editor and the live link. Games need none of these.
    /// Evaluates a formula of one of the content's checks.
    [[nodiscard]] Reading read(const Formula& query) const;
    /// Works an attribute's current value, or a query's, out again for `explainer`. `None` if there is no such value.
    [[nodiscard]] TermId explain(ActorId actor, AttributeId attribute, Explainer& explainer) const;
    [[nodiscard]] TermId explain(const Formula& query, Explainer& explainer) const;
    /// Tells `explainer` how each number is worked out; null stops it.
    void explain_to(Explainer* explainer);
    /// Tells `observer` of all that the host does to this World, so that it can be repeated; null stops it.
    void report_to(HostObserver* observer);
    /// Does again what an observer was told of. `action` is the current one, for an input from a listener.
    void repeat(const HostInput& input, ActionInHand* action);

private:
    void advance_seconds(double seconds);

    std::unique_ptr<rules::Sim> sim_;
};

/// A World that plays a scenario, and stops at its duration or when its `stop_when` holds. A copy is a snapshot.
class ScenarioRun {
public:
    /// Without a seed it takes the scenario's.
    ScenarioRun(const std::shared_ptr<const Database>& database, ScenarioId scenario,
                std::optional<std::uint64_t> seed = {});

    /// Runs the next step if it is due by `limit` and the run is not over. Otherwise it moves the clock on to `limit`
    /// or the end, whichever is first, and returns false.
    bool step(Time limit = Number::max());
    /// Runs all that is due by `time`, or to the end.
    void run_to(Time time = Number::max());
    [[nodiscard]] bool finished() const { return finished_; }

    World& world() { return world_; }
    [[nodiscard]] const World& world() const { return world_; }

private:
    World world_;
    bool finished_ = false;
};

}  // namespace spellbench

#include "spellbench/macro_guard.hpp"  // NOLINT(readability-duplicate-include): brings the macros back.
