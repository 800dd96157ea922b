#include "runtime/content/warnings/survey.hpp"

#include <algorithm>

#include "runtime/content/compiler/inheritance.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {
namespace {

void for_each_part_of_text(std::string_view formula, const std::function<void(const Syntax&)>& visit) {
    FormulaError ignored;
    const auto root = parse_formula(formula, ignored);
    std::vector<const Syntax*> open;
    if (root) open.push_back(&*root);
    for (std::size_t i = 0; i < open.size(); ++i) {
        visit(*open[i]);
        for (const Syntax& operand : open[i]->operands) open.push_back(&operand);
    }
}

}  // namespace

Survey::Survey(const Assets& content) : assets(content), settings(content.settings, settings_shape()) {
    const auto note = [&](const Cursor& place) {
        if (is_formula_text(place)) formulas_.push_back(place);
        if (!place.json().items().empty() && place.takes_ranks()) rank_lists_.push_back(place);
        if (place.field() && place.field()->type == FieldType::Description) descriptions_.push_back(place);
        const Shape* shape = place.shape();
        if (!shape || !place.json().is_object()) return;
        if (shape == &script_line_shape()) shape = &command_shape();
        if (shape == &participant_shape()) shape = &actor_shape();
        objects_[shape].push_back(place);
    };
    walk(settings, note);
    for (const AssetKind kind : asset_kinds) {
        for (const auto& [id, each] : assets[kind]) walk(Cursor(each, shape_of(kind)), note);
    }
    for (const Cursor& modifier : all(skill_modifier_shape())) modified_fields_.insert(modifier["field"].text());
    for (const Cursor& effect : all(effect_shape())) {
        for (const JsonMember& entry : effect.json()["replaces_skills"].members()) replaced_skills_.insert(entry.key);
    }
    for (const auto& [id, skill] : assets[AssetKind::Skill]) {
        if (skill.value->find("recast")) replaced_skills_.insert(id);
    }
}

const std::vector<Cursor>& Survey::all(const Shape& shape) const {
    static const std::vector<Cursor> none;
    const auto found = objects_.find(&shape);
    return found == objects_.end() ? none : found->second;
}

std::optional<Cursor> Survey::asset(AssetKind kind, std::string_view id) const {
    const auto found = assets[kind].find(id);
    if (found == assets[kind].end()) return std::nullopt;
    return Cursor(found->second, shape_of(kind));
}

Cursor Survey::inherited(const Cursor& actor, std::string_view key) const {
    return inherited_field(assets, actor, key);
}

bool Survey::counts_turns(const Cursor& asset) const {
    return (asset["clock"].written() ? asset : settings)["clock"].choice<Clock>() == Clock::Turns;
}

bool Survey::shares_a_cooldown(const Cursor& skill) const {
    for (const Cursor& shared : settings["shared_cooldowns"].items()) {
        for (const Json& tag : shared.json()["tags"].items()) {
            if (has_one_within(skill["tags"], tag.text())) return true;
        }
    }
    return skill["shared_cooldown"].written();
}

bool is_formula_text(const Cursor& field) {
    return field.json().is_text() && field.field() && field.field()->type == FieldType::Formula;
}

void for_each_part(const Cursor& formula, const std::function<void(const Syntax&)>& visit) {
    for_each_part_of_text(formula.text(), visit);
}

bool reads_word(const Cursor& formula, std::string_view word) {
    std::vector<std::string_view> texts{formula.text()};
    std::set<std::string> values_seen;
    bool reads_it = false;
    while (!texts.empty()) {
        const std::string_view text = texts.back();
        texts.pop_back();
        for_each_part_of_text(text, [&](const Syntax& part) {
            reads_it = reads_it || (part.kind == Syntax::Kind::Word && part.name == word);
            if (part.name == "value" && values_seen.emplace(part.member).second)
                texts.push_back((*formula.asset().value)["values"][part.member].text());
        });
    }
    return reads_it;
}

std::vector<Cursor> parts_of(const Cursor& damage) {
    if (damage.is_collection()) return damage.items();
    return damage.written() ? std::vector{damage} : std::vector<Cursor>{};
}

bool has_one_within(const Cursor& tags, std::string_view family) {
    return std::ranges::any_of(tags.json().items(), [&](const Json& tag) {
        const std::string& name = tag.text();
        return name.starts_with(family) && (name.size() == family.size() || name[family.size()] == '.');
    });
}

bool does(const Cursor& command, Verb verb) { return command.json()["do"].text() == word_for(verb); }

}  // namespace spellbench
