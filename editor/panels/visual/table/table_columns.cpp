#include "editor/panels/visual/table/table_columns.hpp"

#include <algorithm>
#include <map>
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
        if (is_used("based_on")) field("/based_on");
    }

    [[nodiscard]] bool is_used(std::string_view key) const {
        return std::ranges::any_of(assets_, [&](const auto& each) { return each.second.value->find(key) != nullptr; });
    }

    /// `like` is the path of a field of the same sort, for one that an empty asset cannot have.
    void field(const std::string& path, std::string_view title = {}, std::string_view like = {}) {
        const Field& row = *blank_.at(like.empty() ? std::string_view(path) : like)->field();
        const bool is_number = row.type == FieldType::Number || row.type == FieldType::Formula;
        const bool is_amount = row.key == "amount" || row.key == "magnitude";
        const float width = is_amount || (row.type == FieldType::Formula && longest_list_at(path) > 0) ? 140.F
                            : is_number                                                                ? 56.F
                            : row.form == Form::List                                                   ? 130.F
                                                                                                       : 104.F;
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
                if (items[i].find(first_key) &&
                    (is_own_field || items[i][first_key].is_object() || items[i][first_key].is_list()))
                    places.insert(i);
            }
        }
        for (const std::size_t i : places) {
            for (const Part& part : parts) field(concat('/', list, '/', i, part.path), tr(part.title, i + 1));
        }
    }

    /// A column for each name that some asset has in that map.
    void entries(std::string_view map, std::string_view title, std::size_t most = SIZE_MAX) {
        std::map<std::string, int> counts;
        for (const auto& [id, asset] : assets_) {
            for (const JsonMember& entry : (*asset.value)[map].members()) ++counts[entry.key];
        }
        std::vector<std::pair<std::string, int>> names(counts.begin(), counts.end());
        std::ranges::stable_sort(names, std::greater(), &std::pair<std::string, int>::second);
        names.resize(std::min(names.size(), most));
        std::ranges::sort(names);
        for (const auto& [name, count] : names) field(child_pointer(concat('/', map), name), tr(title, name));
    }

    /// For the damage at `owner`, the amount and type of each part after the first that some asset has.
    void further_parts(const std::string& owner, std::string_view title) {
        const std::string damage = owner + "/damage";
        for (std::size_t part = 1; part < longest_list_at(damage); ++part) {
            field(concat(damage, '/', part, "/amount"), tr("{0}, part {1}", title, part + 1), damage + "/amount");
            field(concat(damage, '/', part, "/type"), tr("{0}, type {1}", title, part + 1), damage + "/type");
        }
    }

    [[nodiscard]] std::size_t longest_list_at(std::string_view path) const {
        std::size_t longest = 0;
        for (const auto& [id, asset] : assets_) {
            if (const Json* list = find_at(*asset.value, path)) longest = std::max(longest, list->items().size());
        }
        return std::min(longest, most_items_as_columns);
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
    for (std::size_t hit = 0, hits = list.longest_list_at("/hits"); hit < hits; ++hit)
        list.further_parts(concat("/hits/", hit), tr("Hit {0} damage", hit + 1));
    list.entries("cost", translatable("{0} cost"));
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
    if (list.is_used("max_hold")) list.field("/max_hold");
    if (list.is_used("shared_cooldown")) list.field("/shared_cooldown/time", tr("Shared cooldown"));
    if (list.is_used("recast")) list.field("/recast/window", tr("Recast window"));
    if (list.is_used("passive")) list.field("/passive");
    list.entries("values", translatable("value.{0}"), most_items_as_columns);
}

void list_effect_columns(ColumnList& list) {
    list.figure(PreviewFigure::TotalDamage);
    list.figure(PreviewFigure::DamagePerSecond);
    list.fields({"/duration_policy", "/duration", "/period"});
    list.field("/damage/amount", tr("Damage"));
    list.field("/damage/type");
    list.further_parts("", tr("Damage"));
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
    list.items("skill_modifiers", {{"/field", translatable("Skill modifier {0}")},
                                   {"/skill", translatable("Modified skill {0}")},
                                   {"/op", translatable("Skill operation {0}")},
                                   {"/magnitude", translatable("Skill magnitude {0}")}});
    list.entries("values", translatable("value.{0}"), most_items_as_columns);
}

void list_actor_columns(ColumnList& list, const Json& attributes) {
    list.figure(PreviewFigure::Life);
    list.fields({"/team", "/level"});
    for (const auto& [id, attribute] : attributes.members()) {
        if (!attribute.find("derived")) list.field(child_pointer("/attributes", id), id);
    }
    list.fields({"/skills", "/effects", "/tags", "/chase_speed", "/reach"});
    list.entries("ranks", translatable("Rank of {0}"), most_items_as_columns);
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
