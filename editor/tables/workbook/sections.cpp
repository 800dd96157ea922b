#include "editor/tables/workbook/sections.hpp"

#include <algorithm>

#include "editor/project/import_settings.hpp"
#include "editor/tables/words.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/assets/shapes.hpp"

namespace spellbench::tables {
namespace {

const Shape& tag_row_shape() {
    static const Shape shape{.fields = {{.key = "description", .type = FieldType::Notes}}};
    return shape;
}

}  // namespace

std::vector<std::pair<std::string, Json>> Section::rows(const Assets& assets) const {
    std::vector<std::pair<std::string, Json>> found;
    if (const auto kind = asset_kind_of(referent)) {
        for (const auto& [id, asset] : assets[*kind]) found.emplace_back(id, canonical(*asset.value, *shape));
        return found;
    }
    Json settings = canonical(*assets.settings.value, settings_shape());
    if (referent == Referent::None) {
        std::erase_if(settings.members(), [](const JsonMember& member) { return find_section(member.key); });
        drop_exchange_logs(settings);
        found.emplace_back("project", std::move(settings));
        return found;
    }
    for (const auto& [id, value] : settings[name].members()) {
        Json& row = found.emplace_back(id, value).second;
        if (referent == Referent::Tag) row = Json::object({{"description", value}});
    }
    return found;
}

Json Section::stored(const Json& row) const {
    return referent == Referent::Tag && !row.is_null() ? Json(row["description"].text()) : row;
}

const std::vector<Section>& workbook_sections() {
    static const std::vector<Section> sections = [] {
        std::vector<Section> all;
        for (const AssetKind kind : {AssetKind::Skill, AssetKind::Effect, AssetKind::Actor, AssetKind::Area,
                                     AssetKind::Curve, AssetKind::Scenario}) {
            all.push_back({word_for(kind), &shape_of(kind), referent_of(kind)});
        }
        all.push_back({bundle_key(Referent::Attribute), &attribute_shape(), Referent::Attribute});
        all.push_back({bundle_key(Referent::Tag), &tag_row_shape(), Referent::Tag});
        all.push_back({bundle_key(Referent::DamageType), &damage_type_shape(), Referent::DamageType});
        all.push_back({"settings", &settings_shape()});
        return all;
    }();
    return sections;
}

const Section* find_section(std::string_view name) {
    const std::vector<Section>& sections = workbook_sections();
    const auto found =
        std::ranges::find(sections, heading_key(name), [](const Section& s) { return heading_key(s.name); });
    return found == sections.end() ? nullptr : &*found;
}

}  // namespace spellbench::tables
