#include <algorithm>
#include <numeric>

#include "editor/tables/darkgod/shared_rows.hpp"
#include "editor/tables/darkgod/writing.hpp"
#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench::tables::darkgod {
namespace {

/// A table lists hits and moves in the order in which they happen.
std::vector<std::size_t> in_time_order(const std::vector<Json>& items) {
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return items[i]["at"].number().value_or(0); });
    return order;
}

void append_entry(std::string& list, std::string_view entry) { join_onto(list, "|", entry); }

Number angle_of(AssetRow& row, const Json& area, std::string_view name) {
    return area.find("angle") ? row.constant(area["angle"], name) : Number(360);
}

/// Whether skills were imported without the table that their moves are in.
bool has_unread_moves(const ExportState& writing) {
    return !writing.moves.is_wanted() && std::ranges::any_of(writing.project[AssetKind::Skill], [](const auto& entry) {
        const Json& skill = *entry.second.value;
        return skill["moves"].items().empty() && !skill["extra"]["skillMoveLst"].text().empty();
    });
}

class SkillWriter {
public:
    explicit SkillWriter(ExportState& writing) : writing_(writing) {}

    void write() {
        const auto all = [](std::string_view, const Json&) { return true; };
        area_ids_ = writing_.make_rows(AssetKind::Area, writing_.actions, all);
        writing_.skill_ids = writing_.make_rows(AssetKind::Skill, writing_.skills, all);
        for (const auto& [id, row_id] : area_ids_) write_area(writing_.asset_row(AssetKind::Area, id), row_id);
        for (const auto& [id, row_id] : writing_.skill_ids)
            write_skill(writing_.asset_row(AssetKind::Skill, id), row_id);
        actions_.settle();
        moves_.settle();
        for (const Tickets& tickets : tickets_) {
            write_list(tickets.row_id, "skillActionLst", actions_, tickets.actions);
            write_list(tickets.row_id, "skillMoveLst", moves_, tickets.moves);
        }
    }

private:
    struct Tickets {
        std::string row_id;
        std::vector<std::size_t> actions, moves;
    };

    void write_area(AssetRow area, const std::string& row_id) {
        TableWriter& table = writing_.actions;
        TableWriter::Cells& cells = table.row(row_id);
        table.set(cells, "delayTime", "0");
        table.set_extra(cells, area.value()["extra"], area.place());
        table.set(cells, "radius", area.constant(area.value()["radius"], "radius").text());
        table.set(cells, "angle", angle_of(area, area.value(), "angle").text());
        area.holds_only(area.value(), "", {"radius", "angle", "extra"});
        area.report_losses();
    }

    void write_skill(AssetRow skill, const std::string& row_id) {
        TableWriter& table = writing_.skills;
        TableWriter::Cells& cells = table.row(row_id);
        const Json& value = skill.value();
        Json extra = value["extra"];
        // Ids of moves that were never read go back as they came.
        if (!has_unread_moves_) extra.erase("skillMoveLst");
        table.set_extra(cells, extra, skill.place());
        table.set(cells, "skillName", value["name"].text());
        for (const auto& [column, field] : {std::pair("cdTime", "cooldown"), std::pair("skillTime", "duration")}) {
            const Number time = skill.constant(value[field], field) * milliseconds;
            table.set(cells, column, table.whole(column, time, skill.place()).text());
        }
        table.set(cells, "aniAction", value["animation"].text());
        table.set(cells, "fx", value["fx"].text());

        const bool unbreakable = lists_name(value["granted_tags"], unbreakable_tag);
        const bool breaks_held = table.has_column("isBreak");
        if (breaks_held) table.set(cells, "isBreak", unbreakable ? "0" : "1");
        if (value["granted_tags"].items().size() > (unbreakable && breaks_held ? 1U : 0U))
            skill.cannot_hold("granted_tags");
        skill.holds_only(value, "",
                         {"name", "cooldown", "duration", "animation", "fx", "granted_tags", "hits", "moves", "extra"});
        tickets_.push_back({row_id, write_hits(skill, cells), write_moves(skill)});
        skill.report_losses();
    }

    std::vector<std::size_t> write_hits(AssetRow& skill, TableWriter::Cells& cells) {
        const std::vector<Json>& hits = skill.value()["hits"].items();
        std::vector<std::size_t> tickets;
        std::string amounts;
        const Json* first_type = nullptr;
        Number clock;
        for (const std::size_t i : in_time_order(hits)) {
            const Json& hit = hits[i];
            const std::string name = concat("hits.", i + 1);
            if (!hit.find("damage") || !hit.find("area")) {
                skill.cannot_hold(concat(name, " (it needs both damage and an area)"));
                continue;
            }
            skill.holds_only(hit, name + '.', {"at", "area", "damage"});
            const std::vector<Json>& parts = hit["damage"].items();
            if (parts.size() > 1) skill.cannot_hold(concat("the parts of ", name, ".damage after the first"));
            const Json& damage = parts.empty() ? hit["damage"] : parts.front();
            skill.holds_only(damage, name + ".damage.", {"amount", "type"});
            const Number amount = skill.constant(damage["amount"], name + ".damage.amount");
            append_entry(amounts, writing_.skills.whole("skillDamageLst", amount, skill.place()).text());
            const Json& type = damage["type"];
            if (!first_type) first_type = &type;
            if (type != *first_type || (type.is_text() && type_number(type).empty()))
                skill.cannot_hold(name + ".damage.type");

            const Number at = hit["at"].number().value_or(0) * milliseconds;
            const Number delay = writing_.actions.whole("delayTime", std::max(at - clock, Number()), skill.place());
            clock += delay;
            tickets.push_back(ask_for_action(skill, hit["area"], name, delay));
        }
        writing_.skills.set(cells, "skillDamageLst", amounts);
        if (first_type) write_type(*first_type, cells);
        return tickets;
    }

    /// The cell may hold the type with which the skill was imported while it had no hits.
    void write_type(const Json& type, TableWriter::Cells& cells) {
        const std::string number = type_number(type);
        const Number kept = writing_.skills.number(cells, "dmgType");
        writing_.skills.set(cells, "dmgType", number.empty() && (kept == 1 || kept == 2) ? "0" : number);
    }

    [[nodiscard]] std::string type_number(const Json& type) const {
        const bool imported = !record_in(writing_.project).is_null();
        if (type.text() == (imported ? writing_.ids.physical : "physical")) return "1";
        return type.text() == (imported ? writing_.ids.magic : "magic") ? "2" : "";
    }

    std::size_t ask_for_action(AssetRow& skill, const Json& area, const std::string& hit_name, Number delay) {
        const Json& shape = area.is_text() ? value_in(writing_.project, "/areas/" + area.text()) : area;
        skill.holds_only(area, hit_name + ".area.", {"radius", "angle"});
        const Number radius = skill.constant(shape["radius"], hit_name + ".area.radius");
        const Number angle = angle_of(skill, shape, hit_name + ".area.angle");
        return actions_.ask(row_id_in(area_ids_, area.text()),
                            {{"delayTime", delay}, {"radius", radius}, {"angle", angle}});
    }

    std::vector<std::size_t> write_moves(AssetRow& skill) {
        const std::vector<Json>& moves = skill.value()["moves"].items();
        if (has_unread_moves_) {
            // A table of only the new moves would replace the game's, and take its ids.
            if (!moves.empty()) skill.cannot_hold("moves (import the skillmove table first)");
            return {};
        }
        const std::vector<std::string_view> ids = split_list(skill.value()["extra"]["skillMoveLst"].text(), "|");
        std::vector<std::size_t> tickets;
        Number clock;
        for (const std::size_t i : in_time_order(moves)) {
            const std::string prefix = concat("moves.", i + 1, '.');
            skill.holds_only(moves[i], prefix, {"at", "duration", "distance"});
            const auto number = [&](std::string_view key) {
                return skill.constant(moves[i][key], concat(prefix, key));
            };
            const Number wait = number("at") * milliseconds - clock;
            if (round(wait) < 0) skill.cannot_hold(prefix + "at (a move waits for the one before)");
            const Number delay = writing_.moves.whole("delayTime", std::max(wait, Number()), skill.place());
            const Number duration = writing_.moves.whole("moveTime", number("duration") * milliseconds, skill.place());
            clock += delay + duration;
            tickets.push_back(
                moves_.ask(i < ids.size() ? std::string(ids[i]) : "",
                           {{"delayTime", delay}, {"moveTime", duration}, {"moveDis", number("distance")}}));
        }
        return tickets;
    }

    void write_list(const std::string& row_id, std::string_view column, const SharedRows& rows,
                    const std::vector<std::size_t>& tickets) {
        std::string list;
        for (const std::size_t ticket : tickets) append_entry(list, rows.id_for(ticket));
        writing_.skills.set(writing_.skills.row(row_id), column, list);
    }

    ExportState& writing_;
    bool has_unread_moves_ = has_unread_moves(writing_);
    SharedRows actions_{writing_.actions, writing_.log.made_rows}, moves_{writing_.moves, writing_.log.made_rows};
    RowIds area_ids_;
    std::vector<Tickets> tickets_;
};

}  // namespace

void write_skills(ExportState& writing) { SkillWriter(writing).write(); }

}  // namespace spellbench::tables::darkgod
