#pragma once

#include "runtime/core/event_words.hpp"
#include "runtime/core/vocabulary.hpp"

// The kinds of command. CONTRIBUTING.md says how to add one.
namespace spellbench {

enum class Verb : std::uint8_t {
    Apply,
    Remove,
    Dispel,
    AddTag,
    RemoveTag,
    SetAttribute,
    Damage,
    Heal,
    Cast,
    Interrupt,
    SetCooldown,
    Move,
    Stop,
    PauseMotion,
    Place,
    GrantSkill,
    RevokeSkill,
    Despawn,
    Spawn,
    Cue,
    Release,
    Aim,
    DelayCast,
    Extend,
    EndTurn,
    OneOf,
    SetData,
    Block,
    SetAmount,
    Redirect,
    Hit,
    Summon,
    Revive,
    SetLevel,
    SetTeam,
};

/// The actor that a command needs and changes.
enum class ActsOn : std::uint8_t { Target, Source, Nobody };

struct VerbRow {
    Verb verb;
    std::string_view word;
    ActsOn acts_on = ActsOn::Target;  ///< A command that acts on its target may pick several targets instead.
    /// Its label in the debugger's Act menu, or empty to leave it out. The menu asks the user for its required fields.
    std::string_view menu_label;
    /// The events and action points that the command can produce first. The debugger uses them to find the script line
    /// that caused an event.
    EnumSet<EventKind> first_events;
    EnumSet<ActionPoint> first_points;
};

/// A row for each verb, in the enum's order.
inline constexpr auto verb_rows = [] {
    using enum EventKind;
    using enum ActionPoint;
    return std::to_array<VerbRow>({
        {Verb::Apply, "apply", ActsOn::Target, "Apply an effect", {Applied, Stacked, Refused}},
        {Verb::Remove, "remove", ActsOn::Target, "Remove an effect", {Removed, Stacked}},
        {Verb::Dispel, "dispel", ActsOn::Target, "", {Removed, Stacked}},
        {Verb::AddTag, "add_tag", ActsOn::Target, "Add a tag", {Tag}},
        {Verb::RemoveTag, "remove_tag", ActsOn::Target, "Remove a tag", {Tag}},
        {Verb::SetAttribute, "set_attribute", ActsOn::Target, "Set an attribute", {Attribute, Base}},
        {Verb::Damage,
         "damage",
         ActsOn::Target,
         "Deal damage",
         {Stage, Damage, Blocked},
         {BeforeCauseDamage, BeforeReceiveDamage, AfterCauseDamage, AfterReceiveDamage}},
        {Verb::Heal, "heal", ActsOn::Target, "Heal", {Heal}, {BeforeGiveCure}},
        {Verb::Cast,
         "cast",
         ActsOn::Source,
         "Cast a skill",
         {Cast, Refused, Cooldown},
         {BeforeSpell, BeforeGiveAttack, BeforeReceiveAttack}},
        {Verb::Interrupt, "interrupt", ActsOn::Target, "Interrupt a cast", {Interrupted}},
        {Verb::SetCooldown, "set_cooldown", ActsOn::Target, "", {Cooldown}},
        {Verb::Move, "move", ActsOn::Target, "", {Move, Stop}, {BeforeJumpTo}},
        {Verb::Stop, "stop", ActsOn::Target, "", {Stop}},
        {Verb::PauseMotion, "pause_motion", ActsOn::Target, "", {}},
        {Verb::Place, "place", ActsOn::Target, "", {Stop}},
        {Verb::GrantSkill, "grant_skill", ActsOn::Target, "Grant a skill", {Applied}},
        {Verb::RevokeSkill, "revoke_skill", ActsOn::Target, "", {Removed}},
        {Verb::Despawn, "despawn", ActsOn::Target, "", {Despawn}},
        {Verb::Spawn, "spawn", ActsOn::Nobody, "", {}},
        {Verb::Cue, "cue", ActsOn::Nobody, "", {Cue}},
        {Verb::Release, "release", ActsOn::Source, "Release a held cast", {Release}},
        {Verb::Aim, "aim", ActsOn::Source, "", {Refused}},
        {Verb::DelayCast, "delay_cast", ActsOn::Target, "", {Extended}},
        {Verb::Extend, "extend", ActsOn::Target, "", {Extended}},
        {Verb::EndTurn, "end_turn", ActsOn::Target, "End the turn", {Turn}},
        {Verb::OneOf, "one_of", ActsOn::Nobody, "", {}},
        {Verb::SetData, "set_data", ActsOn::Nobody, "", {}},
        {Verb::Block, "block", ActsOn::Nobody, "", {}},
        {Verb::SetAmount, "set_amount", ActsOn::Nobody, "", {}},
        {Verb::Redirect, "redirect", ActsOn::Nobody, "", {}},
        {Verb::Hit, "hit", ActsOn::Source, "", {Launch}},
        {Verb::Summon, "summon", ActsOn::Source, "", {Spawn}},
        {Verb::Revive, "revive", ActsOn::Target, "Revive", {Revive}},
        {Verb::SetLevel, "set_level", ActsOn::Target, "Set the level", {Attribute, Base}},
        {Verb::SetTeam, "set_team", ActsOn::Target, "", {}},
    });
}();
template <>
inline constexpr auto words_of<Verb> = words_in(verb_rows, &VerbRow::verb);

constexpr const VerbRow& row_of(Verb verb) { return verb_rows[static_cast<std::size_t>(verb)]; }
constexpr bool acts_on_target(Verb verb) { return row_of(verb).acts_on == ActsOn::Target; }

}  // namespace spellbench
