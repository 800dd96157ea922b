#include "runtime/content/compiler/descriptions.hpp"

#include <algorithm>

#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/tokens.hpp"

namespace spellbench {
namespace {

/// A placeholder as an ordinary formula, with `level` for each field word. Unlike a number, that is never folded into
/// its neighbours, so each word gets a node of its own.
class StandInFormula {
public:
    explicit StandInFormula(const Placeholder& placeholder) : placeholder_(placeholder) {
        std::size_t copied = 0;
        for (const FieldWord& word : placeholder.words) {
            text += placeholder.formula.substr(copied, word.span.begin - placeholder.begin - copied);
            word_begins.push_back(static_cast<int>(text.size()));
            text += stand_in;
            copied = word.span.end - placeholder.begin;
        }
        text += placeholder.formula.substr(copied);
    }

    /// From a byte of `text` to one of the description.
    [[nodiscard]] int column_of(int byte) const {
        const auto words_before = std::ranges::upper_bound(word_begins, byte) - word_begins.begin();
        if (words_before == 0) return placeholder_.begin + byte;
        const TextSpan word = placeholder_.words[words_before - 1].span;
        const int past_word = byte - word_begins[words_before - 1] - static_cast<int>(stand_in.size());
        return past_word < 0 ? word.begin : word.end + past_word;
    }

    std::string text;
    std::vector<int> word_begins;

private:
    static constexpr std::string_view stand_in = "level";
    const Placeholder& placeholder_;
};

}  // namespace

std::optional<FormulaError> DescriptionReader::misspelt_effect_word(const Placeholder& placeholder) const {
    for (Tokens tokens(placeholder.formula); tokens.next().kind != Token::Kind::End;) {
        const Token owner = tokens.take();
        const bool is_name = owner.kind == Token::Kind::Quoted || !needs_quotes_in_description(owner.text);
        if (!is_name || database_.effect(owner.text) == EffectId::None || !tokens.take_if(".")) continue;
        const std::string& member = tokens.next().text;
        std::string hint = did_you_mean(member, words_of<DescribedField>);
        if (database_.effects[database_.effect(owner.text)].own.value(member))
            hint = concat("; write ", owner.text, ".value.", member);
        return FormulaError{placeholder.begin + tokens.position(),
                            concat("the effect '", owner.text, "' has no number '", member, "'", hint)};
    }
    return std::nullopt;
}

PlaceholderDef DescriptionReader::read_placeholder(const Placeholder& placeholder, std::vector<FormulaError>& errors) {
    if (auto error = misspelt_effect_word(placeholder)) {
        errors.push_back(std::move(*error));
        return {};
    }
    const StandInFormula formula(placeholder);
    std::vector<FormulaError> in_formula;
    PlaceholderDef def{
        .formula = resolve_formula(formula.text, description_scope(database_, asset_), lookup_, in_formula),
        .format = placeholder.format};
    for (auto& [column, message] : in_formula) {
        // Formulas do not know the field words, and so cannot suggest one.
        if (message.starts_with("unknown name") && !message.ends_with('?'))
            message += did_you_mean(Tokens(std::string_view(formula.text).substr(column)).next().text,
                                    words_of<DescribedField>);
        errors.push_back({formula.column_of(column), std::move(message)});
    }
    for (std::size_t i = 0; i < placeholder.words.size(); ++i) {
        auto number = words_.resolve(placeholder.words[i], errors);
        const auto node = std::ranges::find_if(def.formula.code, [&](const Node& each) {
            return each.op == Op::Level && each.begin == formula.word_begins[i];
        });
        if (!number || node == def.formula.code.end()) continue;
        number->node = static_cast<std::uint16_t>(node - def.formula.code.begin());
        def.numbers.push_back(std::move(*number));
    }
    return def;
}

DescriptionDef DescriptionReader::read(std::string_view text, std::vector<FormulaError>& errors) {
    if (text.empty()) return {};
    DescriptionSyntax syntax = parse_description(text);
    errors = std::move(syntax.errors);
    // After a stray brace, plain words would be blamed as a formula.
    if (!errors.empty()) return {};
    DescriptionDef def{std::move(syntax.texts)};
    for (const Placeholder& placeholder : syntax.placeholders)
        def.placeholders.push_back(read_placeholder(placeholder, errors));
    return def;
}

}  // namespace spellbench
