#include "runtime/assets/description_syntax.hpp"

#include <algorithm>

#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/functions.hpp"
#include "runtime/formula/operators.hpp"
#include "runtime/formula/tokens.hpp"

namespace spellbench {
namespace {

bool takes_detail(DescribedField field) {
    return field == DescribedField::Cost || field == DescribedField::Damage || field == DescribedField::Value;
}

/// Whether formulas have a meaning of their own for `word.something`.
bool owns_members(std::string_view word) {
    const auto is_its_member = [&](const FormulaWord& each) { return each.name.starts_with(concat(word, '.')); };
    return from_word<Role>(word) || word == "caster" || word == "caller" || word == "data" || word == "value" ||
           std::ranges::any_of(formula_words(), is_its_member);
}

std::optional<NumberFormat> parse_format(Tokens& tokens) {
    NumberFormat format;
    const std::string& digits = tokens.next().text;
    if (tokens.next().kind == Token::Kind::Number && digits.size() == 1 && digits[0] <= '6')
        format.places = tokens.take().text[0] - '0';
    format.is_percentage = tokens.take_if("%");
    const bool is_whole = tokens.next().kind == Token::Kind::End && (format.places || format.is_percentage);
    return is_whole ? std::optional(format) : std::nullopt;
}

class PlaceholderParser {
public:
    PlaceholderParser(std::string_view inside, std::uint16_t begin)
        : tokens_(inside), result_{begin, std::string(inside)} {}

    Placeholder parse(std::vector<FormulaError>& errors) && {
        while (tokens_.next().kind != Token::Kind::End && !tokens_.next().is(":")) read_path();
        const std::uint16_t colon = tokens_.position();
        if (!tokens_.take_if(":")) return std::move(result_);
        if (const auto format = parse_format(tokens_)) {
            result_.format = *format;
        } else {
            errors.push_back({result_.begin + colon,
                              "unknown format; write :% for a percentage, :0 to :6 for decimal places, or both, as "
                              "in :1%"});
        }
        result_.formula.resize(colon);
        return std::move(result_);
    }

private:
    [[nodiscard]] TextSpan in_description(TextSpan span) const {
        return {static_cast<std::uint16_t>(result_.begin + span.begin),
                static_cast<std::uint16_t>(result_.begin + span.end)};
    }
    [[nodiscard]] WrittenName name_of(const Token& token) const { return {token.text, in_description(token.span)}; }

    /// Takes one token or, if that is a name, all the names that dots join to it.
    void read_path() {
        const std::uint16_t begin = tokens_.position();
        std::vector<Token> path{tokens_.take()};
        const bool is_quoted = path[0].kind == Token::Kind::Quoted;
        if (!is_quoted && path[0].kind != Token::Kind::Word) return;
        while (tokens_.take_if(".")) {
            if (tokens_.next().kind != Token::Kind::Word) return;
            path.push_back(tokens_.take());
        }
        // `cooldown(source, 'fireball')` is the function.
        if (path.size() == 1 && (is_quoted || tokens_.next().is("("))) return;

        const bool names_effect = path.size() > 1 && (is_quoted || !needs_quotes_in_description(path[0].text));
        const std::size_t at = names_effect ? 1 : 0;
        const auto field = from_word<DescribedField>(path[at].text);
        if (!field || (field == DescribedField::Value && !names_effect)) return;
        if (path.size() > at + (takes_detail(*field) ? 2 : 1)) return;

        const std::uint16_t end = tokens_.taken_end();
        result_.words.push_back({names_effect ? name_of(path[0]) : WrittenName{}, *field,
                                 path.size() > at + 1 ? name_of(path.back()) : WrittenName{},
                                 in_description({begin, end})});
        result_.formula.replace(begin, end - begin, end - begin, ' ');
        result_.formula[begin] = '1';
    }

    Tokens tokens_;
    Placeholder result_;
};

}  // namespace

DescriptionSyntax parse_description(std::string_view text) {
    DescriptionSyntax syntax{.texts = {""}};
    if (text.size() > description_bytes) {
        syntax.errors.push_back({0, concat("a description is limited to ", description_bytes, " bytes")});
        return syntax;
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view pair = text.substr(at, 2);
        const bool is_doubled = pair == "{{" || pair == "}}";
        if (is_doubled || text[at] != '{') {
            syntax.texts.back() += text[at];
            at += is_doubled ? 1 : 0;
            continue;
        }
        const int column = static_cast<int>(at);
        const std::size_t end = std::min(text.find_first_of("{}", at + 1), text.size());
        const std::string_view inside = text.substr(at + 1, end - at - 1);
        const bool is_closed = end < text.size() && text[end] == '}';
        if (!is_closed) syntax.errors.push_back({column, "this { has no }; write {{ to show a brace"});
        if (inside.size() > limits::formula_bytes) {
            syntax.errors.push_back({column, concat("a formula is limited to ", limits::formula_bytes, " bytes")});
        } else {
            syntax.placeholders.push_back(
                PlaceholderParser(inside, static_cast<std::uint16_t>(at + 1)).parse(syntax.errors));
            syntax.texts.emplace_back();
        }
        at = is_closed ? end : end - 1;
    }
    return syntax;
}

bool needs_quotes_in_description(std::string_view effect) {
    const auto field = from_word<DescribedField>(effect);
    const bool starts_with_digit = !effect.empty() && effect[0] >= '0' && effect[0] <= '9';
    return starts_with_digit || is_operator_word(effect) || owns_members(effect) || (field && takes_detail(*field));
}

}  // namespace spellbench
