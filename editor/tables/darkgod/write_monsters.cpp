#include <algorithm>

#include "editor/tables/darkgod/writing.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::darkgod {
namespace {

void write_attributes(ExportState& writing, AssetRow& monster, TableWriter::Cells& cells) {
    Json attributes = monster.value()["attributes"];
    const Json& declared = (*writing.project.settings.value)["attributes"];
    for (const std::string_view column : attribute_columns) {
        const std::string_view attribute = writing.ids.attribute(column);
        const Json* given = attributes.find(attribute);
        if (!given && !writing.monsters.has_column(column)) continue;
        const Number value = monster.constant(given ? *given : declared[attribute]["default"], column);
        writing.monsters.set(cells, column, writing.monsters.whole(column, value, monster.place()).text());
        attributes.erase(attribute);
    }
    monster.holds_only(attributes, "attributes.", {});
}

void write_monster(ExportState& writing, AssetRow monster, TableWriter::Cells& cells) {
    TableWriter& table = writing.monsters;
    const Json& value = monster.value();
    table.set_extra(cells, value["extra"], monster.place());
    table.set(cells, "mName", value["name"].text());
    write_attributes(writing, monster, cells);

    const Json& effects = value["effects"];
    const bool staggers = lists_name(effects, writing.ids.stagger);
    if (table.has_column("isStop")) {
        table.set(cells, "isStop", staggers ? "1" : "0");
    } else if (!staggers) {
        monster.cannot_hold(concat("the lack of ", writing.ids.stagger));
    }
    if (value["team"].text() != "monsters") monster.cannot_hold("team");
    const auto is_the_games = [&](const Json& effect) {
        return effect.text() == writing.ids.stagger || effect.text() == writing.ids.level_scaling;
    };
    if (!std::ranges::all_of(effects.items(), is_the_games)) monster.cannot_hold("effects");

    if (const Json& rotation = value["rotation"]; !rotation.items().empty()) {
        const std::string& skill = rotation.items().front()["skill"].text();
        const Number reach = value["reach"].number().value_or(1);
        table.set(cells, "skillID", row_id_in(writing.skill_ids, skill));
        table.set(cells, "atkDis", reach.text());
        if (rotation != monster_rotation(skill, reach))
            monster.cannot_hold("rotation, beyond its first skill and the reach");
    }
    if (value.find("chase_speed") && value["chase_speed"].number() != Number(monster_speed))
        monster.cannot_hold("chase_speed");
    monster.holds_only(value, "",
                       {"name", "team", "attributes", "effects", "rotation", "reach", "chase_speed", "extra"});
    monster.report_losses();
}

std::string point_text(const Json& point) {
    const std::vector<Json>& parts = point.items();
    return parts.size() < 3 ? "0,0,0" : concat(parts[0].text(), ',', parts[1].text(), ',', parts[2].text());
}

bool spawns_a_monster(const ExportState& writing, const Json& command) {
    return command["do"].text() == "spawn" && writing.monster_ids.contains(command["actor"]["from"].text());
}

std::string spawn_text(const ExportState& writing, AssetRow& map, const Json& command) {
    const Json& actor = command["actor"];
    map.holds_only(command, "a spawn's ", {"do", "actor"});
    map.holds_only(actor, "a spawn's ", {"id", "from", "position", "facing", "level"});
    const Number level = actor["level"].number().value_or(1);
    if (!level.is_whole()) map.cannot_hold(concat("a spawn's level ", level, " (written as ", round(level), ')'));
    return concat('|', writing.monster_ids.at(actor["from"].text()), ',', point_text(actor["position"]), ',',
                  actor["facing"].number().value_or(0), ',', round(level));
}

/// Each state that spawns monsters is a wave, and the game takes them in their order, each once the last is dead.
std::string waves_text(const ExportState& writing, AssetRow& map) {
    const Json& procedure = map.value()["procedure"];
    const std::vector<Json>& states = procedure["states"].items();
    if (procedure["entrance"] != states.front()["id"]) map.cannot_hold("an entrance that is not the first state");
    std::string text;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const std::string in_state = " in the state " + states[i]["id"].text();
        std::string wave;
        for (const Json& command : states[i]["on_enter"].items()) {
            if (spawns_a_monster(writing, command)) {
                wave += spawn_text(writing, map, command);
            } else if (command["key"].text() != "cleared") {
                map.cannot_hold(concat("'", command["do"].text(), "'", in_state));
            }
        }
        map.holds_only(states[i], states[i]["id"].text() + '.', {"id", "on_enter", "transitions"});
        const Json usual = i + 1 < states.size() ? wave_transitions(states[i + 1]["id"].text()) : Json();
        if (states[i]["transitions"] != usual) map.cannot_hold("the transitions" + in_state);
        if (!wave.empty()) text += '#' + wave;
    }
    return text;
}

/// An actor has only the turn about y; `imported` is the cell as it was, if it had the other two.
std::string rotation_text(const Json& actor, const Json& imported) {
    std::vector<std::string_view> parts = split_list(imported.text(), ",");
    parts.resize(3, "0");
    return concat(parts[0], ',', actor["facing"].number().value_or(0), ',', parts[2]);
}

void write_map(ExportState& writing, AssetRow map, TableWriter::Cells& cells) {
    TableWriter& table = writing.maps;
    const Json& value = map.value();
    table.set_extra(cells, value["extra"], map.place());
    table.set(cells, "mapName", value["name"].text());
    table.set(cells, "monsterLst", waves_text(writing, map));
    const std::vector<Json>& actors = value["actors"].items();
    if (!actors.empty()) {
        table.set(cells, "playerBornPos", point_text(actors.front()["position"]));
        table.set(cells, "playerBornRote", rotation_text(actors.front(), value["extra"]["playerBornRote"]));
        map.holds_only(actors.front(), "actors.1.", {"id", "from", "position", "facing"});
    }
    if (actors.size() > 1) map.cannot_hold("actors beyond the first");
    map.holds_only(value, "", {"name", "actors", "procedure", "duration", "stop_when", "expect", "extra"});
    map.report_losses();
}

}  // namespace

void write_monsters(ExportState& writing) {
    writing.monster_ids =
        writing.make_rows(AssetKind::Actor, writing.monsters, [&](std::string_view id, const Json& actor) {
            return actor["team"].text() == "monsters" || (id != writing.ids.hero && writing.monsters.takes_id(id));
        });
    for (const auto& [id, row_id] : writing.monster_ids) {
        write_monster(writing, writing.asset_row(AssetKind::Actor, id), writing.monsters.row(row_id));
    }
}

void write_maps(ExportState& writing) {
    const auto has_waves = [&](std::string_view, const Json& scenario) {
        return std::ranges::any_of(scenario["procedure"]["states"].items(), [&](const Json& state) {
            return std::ranges::any_of(state["on_enter"].items(),
                                       [&](const Json& command) { return spawns_a_monster(writing, command); });
        });
    };
    for (const auto& [id, row_id] : writing.make_rows(AssetKind::Scenario, writing.maps, has_waves)) {
        write_map(writing, writing.asset_row(AssetKind::Scenario, id), writing.maps.row(row_id));
    }
}

}  // namespace spellbench::tables::darkgod
