#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/content/definitions.hpp"
#include "runtime/sim/state/records.hpp"

// An outline is what a save holds of a definition: its id, and as much of its shape as it takes to read the records
// that use it. With these a save can be understood without the content that made it.
namespace spellbench::rules {

/// By which a definition is found in other content, also after a rename.
struct Identity {
    std::string id;
    std::string first_id;  ///< Empty if it was never renamed.
    [[nodiscard]] const std::string& first() const { return first_id.empty() ? id : first_id; }
    friend bool operator==(const Identity&, const Identity&) = default;
};
void fields_of(auto& io, Identity& r) { io(r.id, r.first_id); }

struct TagOutline {
    Identity name;
    friend bool operator==(const TagOutline&, const TagOutline&) = default;
};
void fields_of(auto& io, TagOutline& r) { io(r.name); }

struct AttributeOutline {
    Identity name;
    bool has_bounds = false, has_max = false;
    friend bool operator==(const AttributeOutline&, const AttributeOutline&) = default;
};
void fields_of(auto& io, AttributeOutline& r) { io(r.name, r.has_bounds, r.has_max); }

struct SkillOutline {
    Identity name;
    std::uint32_t dashes = 0, hits = 0;
    std::vector<AttributeRead> costs;  ///< What each is paid from.
    friend bool operator==(const SkillOutline&, const SkillOutline&) = default;
};
void fields_of(auto& io, SkillOutline& r) { io(r.name, r.dashes, r.hits, r.costs); }

/// Stands for a formula that rolls dice or reads the present, and so would not give the same value again. 0 for any
/// other.
using Fingerprint = std::uint64_t;
Fingerprint fingerprint_of(const Formula& formula, Number multiplier = 1);
/// Skill modifiers may have changed a duration, so even a plain one would not come out the same again. 0 if it reads a
/// curve, whose keys may be what is new.
Fingerprint duration_fingerprint_of(const EffectDef& effect);

struct EffectOutline {
    Identity name;
    bool expires = false, ticks = false, freezes = false, has_shield = false, has_extras = false, counts_turns = false;
    bool has_locals = false;
    std::vector<AttributeRead> captures;
    std::vector<std::string> callers;
    std::uint32_t reactions = 0;
    Fingerprint duration = 0, period = 0;
    std::vector<Fingerprint> held;
    friend bool operator==(const EffectOutline&, const EffectOutline&) = default;
};
void fields_of(auto& io, EffectOutline& r) {
    io(r.name, r.expires, r.ticks, r.freezes, r.has_shield, r.has_extras, r.captures, r.callers, r.reactions,
       r.duration, r.period, r.held, r.counts_turns, r.has_locals);
}

struct MachineOutline {
    std::vector<std::string> states, data;
    friend bool operator==(const MachineOutline&, const MachineOutline&) = default;
};
void fields_of(auto& io, MachineOutline& r) { io(r.states, r.data); }

struct ScenarioOutline {
    Identity name;
    MachineOutline procedure;
    friend bool operator==(const ScenarioOutline&, const ScenarioOutline&) = default;
};
void fields_of(auto& io, ScenarioOutline& r) { io(r.name, r.procedure); }

/// Tells an entry of the Database's catalogue from all others.
struct EntryKey {
    Symbol written_in{};
    std::string first_id;  ///< Of an actor; or a hit's pointer within its asset.
    std::uint32_t ordinal = 0;
    friend auto operator<=>(const EntryKey&, const EntryKey&) = default;
};

/// Of an actor's, a move's or a hit's entry.
struct EntryOutline {
    EntryKey key;
    MachineOutline machine;
    friend bool operator==(const EntryOutline&, const EntryOutline&) = default;
};
void fields_of(auto& io, EntryOutline& r) { io(r.key.written_in, r.key.first_id, r.key.ordinal, r.machine); }

TagOutline outline_of(const TagDef& tag);
AttributeOutline outline_of(const AttributeDef& attribute);
SkillOutline outline_of(const SkillDef& skill);
EffectOutline outline_of(const EffectDef& effect);
ScenarioOutline outline_of(const ScenarioDef& scenario);
EntryOutline outline_of(const ActorDef& actor);
EntryOutline outline_of(const MoveDef& move);
EntryOutline outline_of(const HitDef& hit);

/// The outlines in a save, each by the id that its definition has in the content that the save is read into.
struct Outlines {
    struct SavedAttribute {
        AttributeOutline outline;
        AttributeId id = AttributeId::None;  ///< `None` if it is gone.
    };
    std::vector<SavedAttribute> attributes;  ///< All, in their saved order.
    std::map<TagId, TagOutline> tags;
    std::map<SkillId, SkillOutline> skills;
    std::map<EffectId, EffectOutline> effects;
    std::map<ScenarioId, ScenarioOutline> scenarios;
    std::map<ActorEntry, EntryOutline> actors;
    std::map<MoveEntry, EntryOutline> moves;
    std::map<HitEntry, EntryOutline> hits;
};

/// For each kind of reference to a definition: where the definitions are, and where their outlines go.
template <class Reference>
struct DefinitionsOf;
template <>
struct DefinitionsOf<TagId> {
    static constexpr auto table = &Definitions::tags;
    static constexpr auto outlines = &Outlines::tags;
};
template <>
struct DefinitionsOf<SkillId> {
    static constexpr auto table = &Definitions::skills;
    static constexpr auto outlines = &Outlines::skills;
};
template <>
struct DefinitionsOf<EffectId> {
    static constexpr auto table = &Definitions::effects;
    static constexpr auto outlines = &Outlines::effects;
};
template <>
struct DefinitionsOf<ScenarioId> {
    static constexpr auto table = &Definitions::scenarios;
    static constexpr auto outlines = &Outlines::scenarios;
};
template <>
struct DefinitionsOf<ActorEntry> {
    static constexpr auto entries = &Catalogue::actors;
    static constexpr auto outlines = &Outlines::actors;
};
template <>
struct DefinitionsOf<MoveEntry> {
    static constexpr auto entries = &Catalogue::moves;
    static constexpr auto outlines = &Outlines::moves;
};

template <>
struct DefinitionsOf<HitEntry> {
    static constexpr auto entries = &Catalogue::hits;
    static constexpr auto outlines = &Outlines::hits;
};

template <class T>
concept DefinitionId = requires { DefinitionsOf<T>::table; };

}  // namespace spellbench::rules
