#include <utility>

#include "runtime/core/decimal_text.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/operators.hpp"
#include "runtime/formula/syntax.hpp"
#include "runtime/formula/tokens.hpp"

namespace spellbench {
namespace {

/// What to write instead of a sign that other languages and spreadsheets have.
std::string_view advice_on(const Token& token) {
    if (token.is("=")) return "; compare with '==', and start a formula without '='";
    if (token.is("&") || token.is("AND")) return "; write 'and'";
    if (token.is("|") || token.is("OR")) return "; write 'or'";
    if (token.is("!")) return "; write 'not'";
    if (token.is("^")) return "; write pow(x, y)";
    if (token.is("?")) return "; write if(condition, a, b)";
    if (token.is(",")) return "; decimals take a point, as in 1.5";
    if (token.is(";")) return "; a comma separates arguments";
    if (token.is("\"") || token.text.starts_with("“")) return "; names take single quotes, as in 'state.wet'";
    return "";
}

/// Precedence climbing. After the first mistake every step returns at once, and the tree is thrown away.
class FormulaParser {
public:
    explicit FormulaParser(std::string_view text) : tokens_(text) {}

    std::optional<Syntax> whole(FormulaError& error) {
        if (at_end()) fail(0, "the formula is empty");
        Syntax syntax = expression(Binding::Or);
        if (tokens_.next().is(")")) fail(tokens_.position(), "this ')' closes nothing");
        if (!at_end()) fail_expecting("an operator");
        if (!error_) return syntax;
        error = std::move(*error_);
        return std::nullopt;
    }

private:
    [[nodiscard]] bool at_end() const { return tokens_.next().kind == Token::Kind::End; }

    void fail(int column, std::string message) {
        if (!error_) error_ = {column, std::move(message)};
    }

    void fail_expecting(std::string_view wanted) {
        const Token& found = tokens_.next();
        fail(tokens_.position(), at_end() ? concat("the formula ends where ", wanted, " should follow")
                                          : concat("expected ", wanted, ", not '", found.text, "'", advice_on(found)));
    }

    [[nodiscard]] const Operator* next_operator(bool prefix, Binding loosest) const {
        for (const Operator& candidate : formula_operators) {
            if (candidate.is_prefix() == prefix && candidate.binding >= loosest && tokens_.next().is(candidate.sign)) {
                return &candidate;
            }
        }
        return nullptr;
    }

    Syntax nested(Binding loosest) {
        if (++depth_ > limits::nesting) {
            fail(tokens_.position(), concat("the formula is nested deeper than the limit of ", limits::nesting));
        }
        Syntax syntax = expression(loosest);
        --depth_;
        return syntax;
    }

    Syntax expression(Binding loosest) {
        if (error_) return {};
        const std::uint16_t begin = tokens_.position();
        Syntax left = operand(loosest);
        bool compared = false;
        while (const Operator* infix = error_ ? nullptr : next_operator(false, loosest)) {
            const std::uint16_t column = tokens_.take().span.begin;
            if (infix->binding == Binding::Comparison && std::exchange(compared, true)) {
                fail(column, "comparisons do not chain; write 'a < b and b < c'");
            }
            if (infix->op == Op::Remainder && !value_follows()) {
                fail(column, "'%' is the remainder, not per cent; write 0.15 for 15%, or 15 in a percent modifier");
            }
            Syntax both{.kind = Syntax::Kind::Operator, .op = infix->op};
            both.operands.reserve(2);
            both.operands.push_back(std::move(left));
            both.operands.push_back(expression(tighter(infix->binding)));
            both.span = {begin, tokens_.taken_end()};
            left = std::move(both);
        }
        return left;
    }

    [[nodiscard]] bool value_follows() const {
        const Token& token = tokens_.next();
        if (token.kind == Token::Kind::Sign) return token.is("(") || token.is("-");
        return !at_end() && !(token.kind == Token::Kind::Word && is_operator_word(token.text));
    }

    Syntax operand(Binding loosest) {
        const std::uint16_t begin = tokens_.position();
        Syntax syntax;
        if (tokens_.take_if("(")) {
            syntax = nested(Binding::Or);
            close_bracket(begin, "an operator or ')'");
            return syntax;
        }
        if (const Operator* prefix = next_operator(true, loosest)) {
            tokens_.take();
            syntax = {.kind = Syntax::Kind::Operator, .op = prefix->op};
            syntax.operands.push_back(nested(prefix->binding));
        } else {
            syntax = value();
        }
        syntax.span = {begin, tokens_.taken_end()};
        return syntax;
    }

    Syntax value() {
        const Token& token = tokens_.next();
        if (token.kind == Token::Kind::Number) return number();
        if (token.kind == Token::Kind::Quoted) return quoted();
        if (token.kind == Token::Kind::Word && !is_operator_word(token.text)) return named();
        if (token.kind == Token::Kind::Unclosed) fail(tokens_.position(), "this quote is never closed");
        if (token.is("not")) fail(tokens_.position(), "put brackets around this 'not' and what it denies");
        fail_expecting("a value");
        return {};
    }

    Syntax number() {
        constexpr int long_places = 18;
        const Token token = tokens_.take();
        const auto decimal = DecimalText::read(token.text);
        const auto value = LongNumber::parse(token.text);
        if (!decimal) {
            fail(token.span.begin, concat("'", token.text, "' is not a number"));
        } else if (!value) {
            fail(token.span.begin, concat(token.text, " is past the limit of 10^20"));
        } else if (decimal->is_distorted_at(long_places)) {
            fail(token.span.begin, concat(token.text, " is too small: a formula keeps eighteen decimal places"));
        } else if (const auto exact = value->exact()) {
            return {.number = *exact};
        }
        return {.kind = Syntax::Kind::LongNumber, .name = token.text};
    }

    /// A game may call an actor anything, so the owner of an attribute may be quoted too: `'Player 1'.health`.
    Syntax quoted() {
        Syntax syntax{.kind = Syntax::Kind::Quoted, .name = tokens_.take().text};
        if (tokens_.take_if(".")) read_member(syntax);
        return syntax;
    }

    void read_member(Syntax& owner) {
        if (tokens_.next().kind != Token::Kind::Word) fail_expecting("a name");
        owner.kind = Syntax::Kind::Member;
        owner.member_begin = tokens_.position();
        owner.member = tokens_.take().text;
    }

    Syntax named() {
        Syntax syntax{.kind = Syntax::Kind::Word, .name = tokens_.take().text};
        const std::uint16_t bracket = tokens_.position();
        if (tokens_.take_if(".")) {
            read_member(syntax);
        } else if (tokens_.take_if("(")) {
            syntax.kind = Syntax::Kind::Call;
            if (!tokens_.next().is(")")) {
                do {
                    syntax.operands.push_back(nested(Binding::Or));
                } while (!error_ && tokens_.take_if(","));
            }
            close_bracket(bracket, "an operator, ',' or ')'");
        }
        return syntax;
    }

    void close_bracket(std::uint16_t opened_at, std::string_view wanted) {
        if (tokens_.take_if(")")) return;
        if (at_end()) fail(opened_at, "this '(' is never closed");
        fail_expecting(wanted);
    }

    Tokens tokens_;
    int depth_ = 0;
    std::optional<FormulaError> error_;
};

}  // namespace

std::optional<Syntax> parse_formula(std::string_view text, FormulaError& error) {
    if (text.size() > limits::formula_bytes) {
        error = {0, concat("the formula is longer than the limit of ", limits::formula_bytes, " bytes")};
        return std::nullopt;
    }
    return FormulaParser(text).whole(error);
}

}  // namespace spellbench
