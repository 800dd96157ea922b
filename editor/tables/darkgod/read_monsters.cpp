#include <algorithm>

#include "editor/tables/darkgod/reading.hpp"

namespace spellbench::tables::darkgod {
namespace {

void give_skill(const GameRow& row, const SkillRow& skill, Json& fields) {
    const Number reach = row.number(row.column("atkDis")).value_or(skill.hits.empty() ? 1 : skill.hits.front().radius);
    fields.set("rotation", monster_rotation(skill.id, reach));
    fields.set("reach", reach);
    fields.set("chase_speed", monster_speed);
}

void read_monster(ImportState& reading, const GameRow& row, const AssetKey& key) {
    Json fields = Json::object({{"name", row.words("mName")}});
    Json& attributes = fields.set("attributes", Json::object());
    for (const std::string_view name : attribute_columns) {
        if (row.column(name)) attributes.set(reading.ids.attribute(name), row.amount(name));
    }
    const auto value = [&](std::string_view name) {
        return attributes[reading.ids.attribute(name)].number().value_or(0);
    };
    MonsterRow monster{.id = key.id,
                       .name = fields["name"].text(),
                       .hp = value("hp"),
                       .attack = std::max(value("ad"), value("ap")),
                       .defence = std::max(value("addef"), value("apdef")),
                       .dodge = value("dodge")};

    const bool staggers = !row.column("isStop") || row.flag(row.column("isStop")).value_or(false);
    Json& effects = fields.set("effects", Json::list());
    if (staggers) effects.push(reading.ids.stagger);
    effects.push(reading.ids.level_scaling);

    if (const std::string_view skill = row.text(row.column("skillID")); !skill.empty() && skill != "0") {
        monster.skill = reading.skills.find(skill, row, "skillID");
    }
    if (monster.skill) {
        give_skill(row, *monster.skill, fields);
    } else {
        if (row.column("skillID")) fields.set("rotation", Json());
        fields.set("extra", Json::object({{"skillID", row.kept("skillID")}, {"atkDis", row.kept("atkDis")}}));
    }
    reading.add_row(row, key, std::move(fields)).starting_fields.set("team", "monsters");
    reading.monsters.add(row.id(), std::move(monster));
}

}  // namespace

void read_monsters(ImportState& reading) {
    const std::vector<GameRow> rows = reading.rows(TableKind::Monsters);
    const std::vector<std::string> ids = reading.asset_ids(rows, Referent::Actor);
    for (std::size_t i = 0; i < rows.size(); ++i) read_monster(reading, rows[i], {AssetKind::Actor, ids[i]});
}

}  // namespace spellbench::tables::darkgod
