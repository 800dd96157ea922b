#pragma once

#include <string>
#include <vector>

#include "editor/tables/darkgod/game_tables.hpp"
#include "editor/tables/merge/incoming.hpp"
#include "runtime/core/geometry.hpp"

namespace spellbench::tables::darkgod {

struct HitRow {
    Time at;
    Number damage, radius, angle;
};

struct MoveRow {
    Time at, duration;
    Number distance;
};

/// What the scenarios need to know of a skill.
struct SkillRow {
    std::string id;
    Time duration, cooldown;
    std::vector<HitRow> hits;
    std::vector<MoveRow> moves;
};

struct MonsterRow {
    std::string id, name;
    const SkillRow* skill = nullptr;
    Number hp, attack, defence, dodge;  ///< Attack and defence are the greater of physical and magic.
};

struct Spawn {
    const MonsterRow* monster = nullptr;
    Vector position;
    Number facing, level;
};

using Wave = std::vector<Spawn>;

/// One import in progress. Each step below adds to it, and needs those above it.
struct Reading {
    const Assets& project;
    const GameTables& tables;
    Incoming& incoming;
    Declarations declared{project};
    OwnIds ids{project};
    RowsById<SkillRow> skills{TableKind::Skills};
    RowsById<MonsterRow> monsters{TableKind::Monsters};
    std::vector<std::vector<Wave>> maps;
    Json maps_without_waves;  ///< Their rows, which are kept for an export.

    [[nodiscard]] std::vector<GameRow> rows(TableKind kind) const { return tables.rows(kind, incoming.problems); }
    /// Adds the asset that a row becomes, with the row's unknown cells in its `extra`.
    IncomingAsset& add_row(const GameRow& row, AssetKey key, Json fields);
    /// Adds what the import makes itself, unless the project has it from an earlier import.
    void add_own(AssetKey key, Json value);
    /// The asset's present list of tags or ids, with or without that one.
    [[nodiscard]] Json with_name(const AssetKey& key, std::string_view field, std::string_view name, bool wanted) const;
};

void read_skills(Reading& reading);
void read_monsters(Reading& reading);
void read_maps(Reading& reading);
/// With the skills that no monster uses, and strong enough for every map.
void add_hero(Reading& reading);
void add_training(Reading& reading);
/// The attributes, the damage types, and the effects for staggering and levels.
void add_rules(Reading& reading);

/// What an export needs to write the same tables; `record_in` reads it back.
Json import_record(const Reading& reading);
Json vector_json(Vector vector);

}  // namespace spellbench::tables::darkgod
