#include <algorithm>

#include "editor/tables/darkgod/reading.hpp"
#include "runtime/core/text.hpp"

// What the games' code does with the tables, as assets that a designer can change.
namespace spellbench::tables::darkgod {
namespace {

Json amount_stage(std::string_view name, std::string_view amount, Json when = {}) {
    return Json::object({{"name", name}, {"when", std::move(when)}, {"amount", amount}});
}

Json physical_damage() {
    const Json dodge = Json::object({{"name", "dodge"}, {"when", "roll(1, 100) <= target.dodge"}, {"cancel", true}});
    return Json::object(
        {{"stages",
          Json::list(
              {dodge, amount_stage("attack", "amount + source.ad"),
               amount_stage("critical", "amount * floor(1 + roll(1, 100) / 100)", "roll(1, 100) <= source.critical"),
               amount_stage("armour", "amount - floor(target.addef * (100 - source.pierce) / 100)")})}});
}

Json magic_damage() {
    return Json::object({{"stages", Json::list({amount_stage("power", "amount + source.ap"),
                                                amount_stage("resistance", "amount - target.apdef")})}});
}

Json while_breakable() { return concat("not has_tag(owner, '", unbreakable_tag, "')"); }

Json stagger_effect(bool some_are_unbreakable) {
    Json reaction = Json::object({{"on", "after_receive_damage"},
                                  {"then", Json::list({Json::object({{"do", "interrupt"}, {"target", "owner"}})})}});
    if (some_are_unbreakable) reaction.set("when", while_breakable());
    return Json::object({{"name", "Stagger"},
                         {"notes", "A hit interrupts its owner's skill, unless that skill has isBreak 0."},
                         {"duration_policy", "infinite"},
                         {"reactions", Json::list({reaction})}});
}

/// The stagger of an import in which every skill could be broken has no condition yet.
void spare_unbreakable_skills(ImportState& reading) {
    const AssetKey key{AssetKind::Effect, reading.ids.stagger};
    Json reactions = value_in(reading.project, key.pointer())["reactions"];
    if (reactions.items().empty() || reactions.items().front().find("when")) return;
    reactions.items().front().set("when", while_breakable());
    reading.incoming.lay_over(reading.project, key, Json::object({{"reactions", std::move(reactions)}}),
                              reading.tables[TableKind::Skills]->table().place());
}

Json level_scaling_effect(const OwnIds& ids) {
    Json modifiers = Json::list();
    for (const std::string_view name : attribute_columns) {
        modifiers.push(Json::object({{"attribute", ids.attribute(name)}, {"op", "multiply"}, {"magnitude", "level"}}));
    }
    return Json::object({{"name", "Level scaling"},
                         {"notes", "A monster's level multiplies all its attributes, the percentages too."},
                         {"modifiers", modifiers}});
}

}  // namespace

void add_rules(ImportState& reading) {
    Json settings = Json::object();
    const auto declare = [&](Referent kind, std::string_view id, Json value) {
        if (reading.declared.has(kind, id)) return;
        Json* section = settings.find(bundle_key(kind));
        (section ? *section : settings.set(bundle_key(kind), Json::object())).set(id, std::move(value));
    };
    if (reading.ids.hp == "hp") settings.set("life", "hp");
    declare(Referent::Attribute, reading.ids.hp, Json::object({{"default", 1000}, {"min", 0}}));
    for (const std::string_view name : std::span(attribute_columns).subspan(1))
        declare(Referent::Attribute, name, Json::object());
    declare(Referent::DamageType, reading.ids.physical, physical_damage());
    declare(Referent::DamageType, reading.ids.magic, magic_damage());

    const bool some_are_unbreakable = std::ranges::any_of(reading.incoming.assets, [](const IncomingAsset& asset) {
        return lists_name(asset.value["granted_tags"], unbreakable_tag);
    });
    if (some_are_unbreakable && !reading.declared.has(Referent::Tag, unbreakable_tag)) {
        declare(Referent::Tag, unbreakable_tag, "Hits do not interrupt the skill");
        spare_unbreakable_skills(reading);
    }
    if (!reading.monsters.all().empty()) {
        reading.add_own({AssetKind::Effect, reading.ids.stagger}, stagger_effect(some_are_unbreakable));
        reading.add_own({AssetKind::Effect, reading.ids.level_scaling}, level_scaling_effect(reading.ids));
    }

    // One import changes the settings once, and `merge_rows` has put them first.
    IncomingAsset& incoming_settings = reading.incoming.assets.front();
    incoming_settings.value = with_fields(incoming_settings.value, std::move(settings));
}

}  // namespace spellbench::tables::darkgod
