#include "runtime/content/warnings/survey.hpp"
#include "runtime/content/compiler/inheritance.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {

Survey::Survey(const Assets& content) : assets(content), settings(content.settings, settings_shape()) {
    const auto note = [&](const Cursor& place) {
        if (is_formula_text(place)) formulas_.push_back(place);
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

std::optional<Number> constant_in(const Cursor& field) {
    return field.json().is_text() ? Number::parse(field.text()) : field.json().number();
}

bool is_formula_text(const Cursor& field) {
    return field.json().is_text() && field.field() && field.field()->type == FieldType::Formula;
}

void for_each_part(const Cursor& formula, const std::function<void(const Syntax&)>& visit) {
    FormulaError ignored;
    const auto root = parse_formula(formula.text(), ignored);
    std::vector<const Syntax*> open;
    if (root) open.push_back(&*root);
    for (std::size_t i = 0; i < open.size(); ++i) {
        visit(*open[i]);
        for (const Syntax& operand : open[i]->operands) open.push_back(&operand);
    }
}

std::optional<Time> last_repeat_of(const Cursor& hit) {
    const auto repeat = constant_in(hit["repeat"]), every = constant_in(hit["every"]);
    if (!repeat || !every || *repeat < 2) return std::nullopt;
    return hit["at"].number() + (floor(*repeat) - 1) * *every;
}

bool does(const Cursor& command, Verb verb) { return command.json()["do"].text() == word_for(verb); }

}  // namespace spellbench
