#include "editor/panels/visual/table/table_columns.hpp"

#include <algorithm>
#include <set>

#include "editor/language/language.hpp"
#include "runtime/assets/cursor.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench::visual {
namespace {

/// Past this many hits or modifiers a table is no way to read them.
constexpr std::size_t most_items_as_columns = 24;

struct FigureLook {
    std::string_view key, title, help;
};
constexpr std::array<FigureLook, figure_count> figure_looks{{
    {"total_damage", translatable("Total damage"),
     translatable("What the preview's dummy takes from one use, through hits, effects, hooks and summons.")},
    {"dps", translatable("DPS"),
     translatable("Damage per second: over a skill's cooldown or cast, whichever is longer, or an effect's duration.")},
    {"total_healing", translatable("Total healing"),
     translatable("What the most healed actor of the preview gets from one use.")},
    {"ticks", translatable("Ticks"), translatable("How often one application ticks.")},
    {"life", translatable("Life at spawn"), translatable("With its level and the effects that it starts with.")},
}};

class ColumnList {
public:
    ColumnList(const Assets& assets, AssetKind kind) : assets_(assets[kind]), blank_(nothing_, shape_of(kind)) {
        add({.key = "id", .title = std::string(tr("Id")), .width = 120});
        field("/name");
    }

    void field(const std::string& path, std::string_view title = {}) {
        const Field& row = *blank_.at(path)->field();
        const bool is_number = row.type == FieldType::Number || row.type == FieldType::Formula;
        const bool is_amount = row.key == "amount" || row.key == "magnitude";
        const float width = is_amount ? 140.F : is_number ? 56.F : row.form == Form::List ? 130.F : 104.F;
        add({path, std::string(title.empty() ? tr(row.label) : title), std::string(tr(row.help)), width, is_number});
    }

    void fields(std::initializer_list<const char*> paths) {
        for (const char* path : paths) field(path);
    }

    void figure(PreviewFigure figure) {
        const FigureLook& look = figure_looks[static_cast<std::size_t>(figure)];
        add({std::string(look.key), std::string(tr(look.title)), std::string(tr(look.help)), 72, true, true}, figure);
    }

    struct Part {
        std::string_view path, title;
    };
    /// For each place in `list` where some asset has the first of `parts`, a column for each of them.
    void items(std::string_view list, std::initializer_list<Part> parts) {
        const std::string first_key = pointer_steps(parts.begin()->path).front();
        const bool is_own_field = parts.begin()->path.rfind('/') == 0;
        std::set<std::size_t> places;
        for (const auto& [id, asset] : assets_) {
            const std::vector<Json>& items = (*asset.value)[list].items();
            for (std::size_t i = 0; i < std::min(items.size(), most_items_as_columns); ++i) {
                if (items[i].find(first_key) && (is_own_field || items[i][first_key].is_object())) places.insert(i);
            }
        }
        for (const std::size_t i : places) {
            for (const Part& part : parts) field(concat('/', list, '/', i, part.path), tr(part.title, i + 1));
        }
    }

    void costs() {
        std::set<std::string> names;
        for (const auto& [id, asset] : assets_) {
            for (const JsonMember& cost : (*asset.value)["cost"].members()) names.insert(cost.key);
        }
        for (const std::string& name : names) field(child_pointer("/cost", name), tr("{0} cost", name));
    }

    TableColumns take() { return std::move(columns_); }

private:
    void add(GridColumn heading, std::optional<PreviewFigure> figure = {}) {
        columns_.headings.push_back(std::move(heading));
        columns_.figures.push_back(figure);
    }

    const AssetsById& assets_;
    Asset nothing_{std::make_shared<const Json>(Json::object())};
    Cursor blank_;
    TableColumns columns_;
};

void list_skill_columns(ColumnList& list) {
    list.figure(PreviewFigure::TotalDamage);
    list.figure(PreviewFigure::DamagePerSecond);
    list.fields({"/duration", "/cooldown"});
    list.items("hits", {{"/damage/amount", translatable("Hit {0} damage")}});
    list.items("hits", {{"/heal/amount", translatable("Hit {0} heal")}});
    list.costs();
    list.fields({"/range", "/charges", "/kind"});
    list.items("hits", {{"/at", translatable("Hit {0} at")}});
    list.items("hits", {{"/effects", translatable("Hit {0} effects")}});
    list.figure(PreviewFigure::TotalHealing);
    list.fields({"/tags", "/aim"});
    list.items("hits", {{"/area/radius", translatable("Hit {0} radius")}});
    list.items("hits", {{"/projectile/speed", translatable("Projectile {0} speed")},
                        {"/projectile/range", translatable("Projectile {0} range")}});
    list.items("hits", {{"/zone/duration", translatable("Zone {0} duration")},
                        {"/zone/every", translatable("Zone {0} period")}});
    list.items("hits", {{"/bounce/jumps", translatable("Bounce {0} jumps")},
                        {"/bounce/range", translatable("Bounce {0} range")}});
}

void list_effect_columns(ColumnList& list) {
    list.figure(PreviewFigure::TotalDamage);
    list.figure(PreviewFigure::DamagePerSecond);
    list.fields({"/duration_policy", "/duration", "/period"});
    list.field("/damage/amount", tr("Damage"));
    list.field("/damage/type");
    list.figure(PreviewFigure::Ticks);
    list.field("/heal/amount", tr("Heal"));
    list.figure(PreviewFigure::TotalHealing);
    list.field("/shield/amount", tr("Shield"));
    list.field("/stacking/limit", tr("Stack limit"));
    list.field("/chance");
    list.items("modifiers", {{"/attribute", translatable("Modifier {0}")},
                             {"/op", translatable("Operation {0}")},
                             {"/magnitude", translatable("Magnitude {0}")}});
    list.fields({"/tags", "/granted_tags"});
}

void list_actor_columns(ColumnList& list, const Json& attributes) {
    list.figure(PreviewFigure::Life);
    list.fields({"/team", "/level"});
    for (const auto& [id, attribute] : attributes.members()) {
        if (!attribute.find("derived")) list.field(child_pointer("/attributes", id), id);
    }
    list.fields({"/skills", "/effects", "/tags", "/chase_speed", "/reach"});
}

}  // namespace

TableColumns columns_of(const Assets& assets, AssetKind kind) {
    ColumnList list(assets, kind);
    if (kind == AssetKind::Skill) list_skill_columns(list);
    if (kind == AssetKind::Effect) list_effect_columns(list);
    if (kind == AssetKind::Actor) list_actor_columns(list, (*assets.settings.value)["attributes"]);
    return list.take();
}

}  // namespace spellbench::visual
