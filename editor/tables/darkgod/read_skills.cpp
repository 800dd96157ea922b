#include "editor/project/member_index.hpp"
#include "editor/tables/darkgod/reading.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::darkgod {
namespace {

struct ActionRow {
    Json area;  ///< An id; or the area itself, for a row that an export made for a hit.
    Time delay;
    Number radius, angle;
};

class SkillReader {
public:
    explicit SkillReader(ImportState& reading) : reading_(reading) {}

    void read() {
        read_actions();
        for (const GameRow& row : reading_.rows(TableKind::Moves)) {
            moves_.add(row.id(), {row.time("delayTime"), row.time("moveTime"), row.amount("moveDis")});
        }
        const std::vector<GameRow> skills = reading_.rows(TableKind::Skills);
        const std::vector<std::string> ids = reading_.asset_ids(skills, Referent::Skill);
        for (std::size_t i = 0; i < skills.size(); ++i) read_skill(skills[i], ids[i]);
    }

private:
    void read_actions() {
        Json* made = reading_.incoming.log.made_rows.find(layout_of(TableKind::Actions).name);
        const MemberIndex made_by_id(made);
        std::vector<GameRow> areas, made_for_hits;
        for (const GameRow& row : reading_.rows(TableKind::Actions))
            (made_by_id.find(row.id()) ? made_for_hits : areas).push_back(row);
        const std::vector<std::string> ids = reading_.asset_ids(areas, Referent::Area);
        for (std::size_t i = 0; i < areas.size(); ++i) read_area(areas[i], ids[i]);
        for (const GameRow& row : made_for_hits) read_made_action(row, *made->find(row.id()));
    }

    static ActionRow action_in(const GameRow& row, Json area) {
        return {std::move(area), row.time("delayTime"), row.amount("radius"),
                row.number(row.column("angle")).value_or(360)};
    }

    /// Such a row is no asset. It stands for the area that it is a copy of, for as long as it has that area's shape.
    void read_made_action(const GameRow& row, Json& made) {
        ActionRow action = action_in(row, {});
        const auto original = actions_.all().find(made["of"].text());
        const bool is_copy = original != actions_.all().end() && original->second.radius == action.radius &&
                             original->second.angle == action.angle;
        action.area = Json::object({{"radius", action.radius}, {"angle", action.angle}});
        if (is_copy) action.area = original->second.area;
        made.set("cells",
                 Json::object(
                     {{"delayTime", action.delay * milliseconds}, {"radius", action.radius}, {"angle", action.angle}}));
        if (!row.unknown_cells().members().empty()) reading_.actions_without_areas.push(row.all_cells());
        actions_.add(row.id(), std::move(action));
    }

    /// The area keeps its row's delay, so that an export can tell which hits still match the row.
    void read_area(const GameRow& row, const std::string& id) {
        const ActionRow action = action_in(row, id);
        reading_.add_row(row, {AssetKind::Area, id},
                         Json::object({{"radius", action.radius},
                                       {"angle", action.angle},
                                       {"extra", Json::object({{"delayTime", action.delay * milliseconds}})}}));
        actions_.add(row.id(), action);
    }

    void read_skill(const GameRow& row, const std::string& id) {
        const AssetKey key{AssetKind::Skill, id};
        SkillRow skill{id, row.time("skillTime"), row.time("cdTime")};
        const Json type = damage_type(row);
        Json fields = Json::object({{"name", row.words("skillName")},
                                    {"duration", skill.duration},
                                    {"cooldown", skill.cooldown},
                                    {"hits", read_hits(row, type, skill)},
                                    {"animation", row.words("aniAction")},
                                    {"fx", row.words("fx")}});
        Json extra = Json::object();
        if (type.is_null() || skill.hits.empty()) extra.set("dmgType", row.kept("dmgType"));
        if (row.column("skillMoveLst")) extra.set("skillMoveLst", row.kept("skillMoveLst"));
        fields.set("extra", std::move(extra));
        if (reading_.tables[TableKind::Moves]) {
            fields.set("moves", read_moves(row, skill));
        } else if (!row.list("skillMoveLst").empty()) {
            row.warning(row.column("skillMoveLst"), "its moves are left out: the folder has no skillmove table");
        }
        if (const SheetColumn* breaks = row.column("isBreak")) {
            const bool unbreakable = !row.flag(breaks).value_or(false);
            fields.set("granted_tags", unbreakable ? Json::list({unbreakable_tag}) : Json());
        }
        reading_.add_row(row, key, std::move(fields));
        reading_.skills.add(row.id(), std::move(skill));
    }

    [[nodiscard]] Json damage_type(const GameRow& row) const {
        const Number type = row.amount("dmgType");
        if (type == 1 || type == 2) return type == 1 ? reading_.ids.physical : reading_.ids.magic;
        if (type != 0) {
            row.warning(row.column("dmgType"),
                        concat("dmgType ", type, " is neither 1 (physical) nor 2 (magic), so its damage has no type"));
        }
        return {};
    }

    Json read_hits(const GameRow& row, const Json& type, SkillRow& skill) {
        const auto actions = row.list("skillActionLst"), amounts = row.list("skillDamageLst");
        if (actions.size() != amounts.size()) {
            row.error(row.column("skillDamageLst"),
                      concat("the action list has ", actions.size(), " entries but the damage list has ",
                             amounts.size(), "; give each action one damage, with | between them"));
        }
        Json hits = Json::list();
        Time at;
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const ActionRow* action = actions_.find(actions[i], row, "skillActionLst");
            const auto amount =
                i < amounts.size() ? row.number(row.column("skillDamageLst"), amounts[i]) : std::nullopt;
            if (!action || !amount) continue;
            at += action->delay;
            skill.hits.push_back({at, *amount, action->radius, action->angle});
            hits.push(Json::object(
                {{"at", at}, {"area", action->area}, {"damage", Json::object({{"amount", *amount}, {"type", type}})}}));
        }
        return hits;
    }

    Json read_moves(const GameRow& row, SkillRow& skill) {
        Json moves = Json::list();
        Time previous_end;
        for (const std::string_view id : row.list("skillMoveLst")) {
            const MoveRow* found = moves_.find(id, row, "skillMoveLst");
            if (!found) continue;
            const MoveRow move{previous_end + found->at, found->duration, found->distance};
            previous_end = move.at + move.duration;
            skill.moves.push_back(move);
            moves.push(Json::object({{"at", move.at}, {"duration", move.duration}, {"distance", move.distance}}));
        }
        return moves;
    }

    ImportState& reading_;
    RowsById<ActionRow> actions_{TableKind::Actions};
    RowsById<MoveRow> moves_{TableKind::Moves};  ///< Each `at` is a delay.
};

}  // namespace

void read_skills(ImportState& reading) { SkillReader(reading).read(); }

}  // namespace spellbench::tables::darkgod
