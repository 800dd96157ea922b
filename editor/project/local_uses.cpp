#include "editor/project/local_uses.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "editor/project/shown_assets.hpp"
#include "runtime/assets/based_on.hpp"
#include "runtime/assets/description_syntax.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// Cooldowns have groups of their own. Modifiers of attributes and of skills never compete.
std::string_view sort_of_group(const Cursor& place) {
    const std::string first = pointer_steps(place.pointer()).front();
    return first == "modifiers" ? "modifiers" : first == "skill_modifiers" ? "skill_modifiers" : "cooldowns";
}

void for_each_group(const Assets& assets, const Cursor& like,
                    const std::function<void(const AssetKey&, const Cursor&)>& visit) {
    const std::string_view sort = sort_of_group(like);
    for_each_asset(assets, [&](const AssetKey& key, const Asset& asset) {
        if (key.kind && key.kind != AssetKind::Effect && key.kind != AssetKind::Skill) return;
        walk(Cursor(asset, key.shape()), [&](const Cursor& place) {
            if (is_group(place) && place.json().is_text() && sort_of_group(place) == sort) visit(key, place);
        });
    });
}

bool meets_condition(const Json& tags, const Json& condition) {
    const auto has = [&](const Json& wanted) {
        return std::ranges::any_of(
            tags.items(), [&](const Json& tag) { return is_named_by(Referent::Tag, tag.text(), wanted.text()); });
    };
    return std::ranges::all_of(condition["require"].items(), has) &&
           std::ranges::none_of(condition["ignore"].items(), has) &&
           (condition["any"].items().empty() || std::ranges::any_of(condition["any"].items(), has));
}

/// Finds the uses of one entry of `values` or `data`.
class OwnNumberFinder {
public:
    OwnNumberFinder(const Assets& written, const AssetKey& asset, const Cursor& entry)
        : written_(written),
          flat_(written),
          kind_(asset.kind.value()),
          referent_(entry.field()->key_referent),
          map_(entry.field()->key) {
        result_.name = entry.name();
        find_owners(asset.id);
    }

    LocalUses find() && {
        for_each_asset(written_, [&](const AssetKey& key, const Asset& asset) {
            const Cursor root(asset, key.shape());
            if (key.kind == AssetKind::Language || (key.kind == kind_ && owners_.contains(key.id)))
                find_own_uses(key, root);
            walk(root, [&](const Cursor& place) { find_foreign_uses(key, place); });
        });
        std::ranges::stable_sort(result_.uses, {}, [](const LocalUse& use) {
            return std::tuple(use.span ? 1 : 0, use.pointer, use.span ? use.span->begin : 0);
        });
        return std::move(result_);
    }

private:
    [[nodiscard]] const AssetsById& assets() const { return flat_.assets()[kind_]; }

    [[nodiscard]] bool declares(std::string_view id) const {
        const auto found = assets().find(id);
        return found != assets().end() && (*found->second.value)[map_].find(result_.name);
    }

    /// The name is one among bases, heirs and, for data, skills that recast one another.
    void find_owners(const std::string& first) {
        std::multimap<std::string_view, std::string_view> links;
        for (const auto& [id, asset] : assets()) {
            const auto link = [&, own = std::string_view(id)](std::string_view other) {
                links.emplace(own, other);
                links.emplace(other, own);
            };
            if (declares(base_id(asset))) link(base_id(asset));
            const std::string& next = (*asset.value)["recast"]["skill"].text();
            if (referent_ == Referent::Data && declares(id) && declares(next)) link(next);
        }
        for (std::vector<std::string_view> open{first}; !open.empty();) {
            const std::string_view id = open.back();
            open.pop_back();
            if (!owners_.emplace(id).second) continue;
            for (auto [link, end] = links.equal_range(id); link != end; ++link) open.push_back(link->second);
        }
    }

    void add(const AssetKey& key, const Cursor& place, int begin) {
        const auto end = begin + static_cast<int>(result_.name.size());
        result_.uses.push_back({key.pointer() + place.pointer(),
                                TextSpan{static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end)}});
    }

    void find_own_uses(const AssetKey& key, const Cursor& root) {
        const bool is_language = key.kind == AssetKind::Language;
        if (!is_language && root.json()[map_].find(result_.name))
            result_.uses.push_back({child_pointer(child_pointer(key.pointer(), map_), result_.name)});
        for_each_mention(root, [&](const Mention& mention) {
            if (mention.kind != referent_ || mention.name != result_.name) return;
            const std::string pointer = mention.place.pointer();
            const AssetKey translated = address_of(pointer).asset;
            // A spawned actor's machine has data of its own.
            const bool is_ours = is_language ? translated.kind == kind_ && owners_.contains(translated.id)
                                             : pointer.find("/machine/") == std::string::npos;
            if (is_ours) add(key, mention.place, mention.span ? mention.span->begin : 0);
        });
    }

    void find_foreign_uses(const AssetKey& key, const Cursor& place) {
        if (kind_ == AssetKind::Skill) {
            if (referent_ == Referent::Value && place.shape() == &skill_modifier_shape())
                look_at_skill_modifier(key, place);
            return;
        }
        if (!place.field() || !place.json().is_text() || place.text().find(result_.name) == std::string::npos) return;
        if (place.field()->type == FieldType::Formula) look_at_formula(key, place, place.text(), 0);
        if (place.field()->type != FieldType::Description) return;
        for (const Placeholder& placeholder : parse_description(place.text()).placeholders) {
            look_at_formula(key, place, placeholder.formula, placeholder.begin);
            for (const FieldWord& word : placeholder.words) {
                if (referent_ == Referent::Value && word.field == DescribedField::Value &&
                    word.detail.text == result_.name && owners_.contains(word.effect.text))
                    add(key, place, word.detail.span.begin);
            }
        }
    }

    void look_at_formula(const AssetKey& key, const Cursor& place, std::string_view formula, int offset) {
        FormulaError ignored;
        const auto root = referent_ == Referent::Data ? parse_formula(formula, ignored) : std::nullopt;
        std::vector<const Syntax*> open;
        if (root) open.push_back(&*root);
        for (std::size_t i = 0; i < open.size(); ++i) {
            const std::vector<Syntax>& operands = open[i]->operands;
            for (const Syntax& operand : operands) open.push_back(&operand);
            const bool is_read =
                open[i]->kind == Syntax::Kind::Call && open[i]->name == "data_of" && operands.size() == 3;
            if (is_read && owners_.contains(operands[1].name) && operands[2].name == result_.name)
                add(key, place, offset + static_cast<int>(formula.find(result_.name, operands[2].span.begin)));
        }
    }

    void look_at_skill_modifier(const AssetKey& key, const Cursor& modifier) {
        constexpr std::string_view prefix = "value.";
        const Json& fields = modifier.json();
        if (fields["field"].text() != concat(prefix, result_.name)) return;
        bool means_ours = false, means_another = false;
        for (const auto& [id, skill] : assets()) {
            const bool is_meant = fields.find("skill") ? fields["skill"].text() == id
                                                       : meets_condition((*skill.value)["tags"], fields["if_tags"]);
            if (is_meant && declares(id)) (owners_.contains(id) ? means_ours : means_another) = true;
        }
        if (means_ours) add(key, modifier["field"], prefix.size());
        if (means_ours && means_another) result_.shared_use = key.pointer() + modifier.pointer();
    }

    const Assets& written_;
    FlatAssets flat_;
    AssetKind kind_;
    Referent referent_;
    std::string_view map_;
    std::set<std::string, std::less<>> owners_;
    LocalUses result_;
};

}  // namespace

bool is_own_number(const Cursor& place) {
    const Field* field = place.field();
    // A machine's data are plain numbers.
    return field && !place.is_collection() && field->declares_keys && field->type == FieldType::Formula;
}

bool is_group(const Cursor& place) {
    return place.field() && place.field()->type == FieldType::Text && place.field()->key == "group";
}

LocalUses find_local_uses(const Assets& written, const std::string& pointer) {
    const AssetKey key = address_of(pointer).asset;
    const Assets alone = shown_alone(written, key);
    const auto place = find_place(alone, pointer);
    if (!place || !place->written()) return {};
    if (is_own_number(*place)) return OwnNumberFinder(written, key, *place).find();
    if (!is_group(*place)) return {};
    LocalUses found{place->text()};
    for_each_group(written, *place, [&](const AssetKey& user, const Cursor& group) {
        if (group.text() == found.name)
            found.uses.push_back(
                {user.pointer() + group.pointer(), TextSpan{0, static_cast<std::uint16_t>(found.name.size())}});
    });
    return found;
}

std::vector<std::string> group_names(const Assets& assets, const Cursor& place) {
    std::set<std::string> names;
    for_each_group(assets, place, [&](const AssetKey&, const Cursor& group) { names.insert(group.text()); });
    names.erase("");
    return {names.begin(), names.end()};
}

}  // namespace spellbench
