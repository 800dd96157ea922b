#pragma once

#include <optional>
#include <vector>

#include "runtime/content/basic_defs.hpp"
#include "runtime/content/picking_def.hpp"
#include "runtime/core/geometry.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {

/// One entry of an `apply` command's `set`.
struct CallerSetting {
    std::optional<std::uint32_t> slot;  ///< Its place in the effect's `callers`; nothing if the effect never reads it.
    Formula value;
};

/// An actor's `attributes`, sorted.
using StartingValues = std::vector<std::pair<AttributeId, Formula>>;

struct Command;

/// One of the things that a `one_of` may do.
struct Option {
    Formula weight;
    std::vector<Command> then;
};

/// A compiled command. Only the fields of its verb are set.
struct Command {
    Verb verb = Verb::Cue;
    /// With the defaults of the place where it is written filled in; `Role::None` if there is none. In a move's
    /// `then`, the default source is the move's, and the default target is `Role::None` with `on_mover`.
    ActorRef source, target;
    /// Whether the file named them. A `cue` needs the actors that it names, but not its defaults.
    bool names_source = false, names_target = false;
    /// In a move's `then`: no target is written, so it is the mover.
    bool on_mover = false;
    Formula when{1};
    std::optional<Picking> picking;

    EffectId effect = EffectId::None;
    std::optional<Formula> level;
    std::optional<Formula> count;  ///< `stacks` or `count`.
    bool counts_stacks = false;    ///< Which of the two it is.
    ActorRef given_by, last_of;
    std::vector<CallerSetting> set;
    TagFamilies tags;
    TagId tag = TagId::None;
    AttributeId attribute = AttributeId::None;
    ModifierOp op = ModifierOp::Override;
    Formula value;  ///< `value` or `amount`.
    DamageTypeId damage_type = DamageTypeId::None;
    Formula shield_rate{1};
    SkillId skill = SkillId::None;
    bool paused = true;
    std::optional<PlaceDef> position;  ///< `position` or `point`.
    std::optional<Formula> heading, limit;
    std::optional<Formula> duration;  ///< `duration`, `cooldown` or `hold_for`.
    std::vector<Option> options;
    std::optional<Symbol> data_name;  ///< For a `set_data` of a cast or an instance.
    StartingValues attributes;
    bool dead = false;
    std::optional<EndsWith> ends_with;
    Name team;
    std::optional<Number> facing;
    Name cue;
    /// `move`: its place in the catalogue's `moves`. `spawn`: in its `actors`. `hit`: in its `hits`.
    /// `summon`: in the content's own `actors`. `set_data`: in the machine's `data`.
    std::uint32_t entry = 0;
};

/// The member that each key of the field table goes into. The compiler reads a key by its member's type, for whichever
/// verbs the table allows it.
void bind_keys(Command& command, auto& bind) {
    bind("effect", command.effect);
    bind("level", command.level);
    bind("stacks", command.count);
    bind("count", command.count);
    bind("set", command.set);
    bind("tags", command.tags);
    bind("tag", command.tag);
    bind("attribute", command.attribute);
    bind("op", command.op);
    bind("skill", command.skill);
    bind("value", command.value);
    bind("amount", command.value);
    bind("type", command.damage_type);
    bind("paused", command.paused);
    bind("position", command.position);
    bind("facing", command.facing);
    bind("cue", command.cue);
    bind("team", command.team);
    bind("point", command.position);
    bind("heading", command.heading);
    bind("duration", command.duration);
    bind("limit", command.limit);
    bind("attributes", command.attributes);
    bind("dead", command.dead);
    bind("ends_with", command.ends_with);
    bind("given_by", command.given_by);
    bind("last_of", command.last_of);
    bind("cooldown", command.duration);
    bind("hold_for", command.duration);
    bind("shield_rate", command.shield_rate);
    bind("options", command.options);
}

using Commands = std::vector<Command>;

}  // namespace spellbench
