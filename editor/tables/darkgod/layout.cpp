#include "editor/tables/darkgod/layout.hpp"

#include <algorithm>

#include "editor/project/naming.hpp"
#include "editor/tables/merge/incoming.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::darkgod {
namespace {

std::string own_id(const Assets& project, Referent kind, std::string_view wish) {
    const Json& recorded = record_in(project)["ids"][wish];
    if (!recorded.is_text()) return free_id(project, kind, wish);
    if (const auto asset_kind = asset_kind_of(kind)) {
        const auto renamed = renamed_assets(project, *asset_kind);
        const auto found = renamed.find(recorded.text());
        return found == renamed.end() ? recorded.text() : found->second;
    }
    const Json& declared = (*project.settings.value)[bundle_key(kind)];
    const auto renamed = std::ranges::find_if(declared.members(), [&](const JsonMember& entry) {
        return lists_name(entry.value["former_ids"], recorded.text());
    });
    return declared.find(recorded.text()) || renamed == declared.members().end() ? recorded.text() : renamed->key;
}

std::string hp_attribute(const Json& settings) {
    const Json& attributes = settings["attributes"];
    std::string life = settings["life"].is_text() ? settings["life"].text() : "health";
    if (!attributes.find(life)) return "hp";
    const Json& start = attributes[life]["default"];
    return start.is_text() && attributes.find(start.text()) ? start.text() : life;
}

}  // namespace

const TableLayout& layout_of(TableKind kind) {
    static const std::array<TableLayout, table_kinds.size()> layouts{{
        {"skill",
         "skill",
         {"skillTime", "skillActionLst", "skillActionList", "skillDamageLst", "skillDamageList"},
         {{"ID"},
          {"skillName"},
          {"cdTime"},
          {"skillTime"},
          {"aniAction"},
          {"fx", "fxName"},
          {"isBreak"},
          {"dmgType"},
          {"skillMoveLst", "skillMoveList"},
          {"skillActionLst", "skillActionList", "skillRangeLst", "skillRangeList"},
          {"skillDamageLst", "skillDamageList"}}},
        {"skillaction", "action", {"radius"}, {{"ID"}, {"delayTime"}, {"radius"}, {"angle"}}},
        {"skillmove", "move", {"moveTime", "moveDis"}, {{"ID"}, {"delayTime"}, {"moveTime"}, {"moveDis"}}},
        {"monster",
         "monster",
         {"mName", "skillID", "atkDis"},
         {{"ID"},
          {"mName"},
          {"isStop"},
          {"skillID"},
          {"atkDis"},
          {"hp"},
          {"ad"},
          {"ap"},
          {"addef"},
          {"apdef"},
          {"dodge"},
          {"pierce"},
          {"critical"}}},
        {"map",
         "map",
         {"mapName", "monsterLst", "monsterList"},
         {{"ID"}, {"mapName"}, {"playerBornPos"}, {"playerBornRote"}, {"monsterLst", "monsterList"}}},
    }};
    return layouts[static_cast<std::size_t>(kind)];
}

const Json& record_in(const Assets& project) { return value_in(project, "/extra/darkgod"); }

OwnIds::OwnIds(const Assets& project)
    : physical(own_id(project, Referent::DamageType, "physical")),
      magic(own_id(project, Referent::DamageType, "magic")),
      stagger(own_id(project, Referent::Effect, "stagger")),
      level_scaling(own_id(project, Referent::Effect, "level_scaling")),
      hero(own_id(project, Referent::Actor, "hero")),
      hp(hp_attribute(*project.settings.value)) {}

Json OwnIds::record() const {
    return Json::object({{"physical", physical},
                         {"magic", magic},
                         {"stagger", stagger},
                         {"level_scaling", level_scaling},
                         {"hero", hero}});
}

Json monster_rotation(std::string_view skill, Number distance) {
    return Json::list({Json::object({{"skill", skill}, {"when", concat("distance(owner, target) <= ", distance)}})});
}

Json wave_transitions(std::string_view next) {
    return Json::list({Json::object({{"to", next}, {"when", "alive('monsters') == 0"}})});
}

bool lists_name(const Json& list, std::string_view name) {
    return std::ranges::find(list.items(), name, &Json::text) != list.items().end();
}

}  // namespace spellbench::tables::darkgod
