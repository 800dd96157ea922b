#include "runtime/formula/name_uses.hpp"

#include <algorithm>

#include <optional>

#include "runtime/core/limits.hpp"
#include "runtime/formula/functions.hpp"
#include "runtime/formula/operators.hpp"
#include "runtime/formula/tokens.hpp"

namespace spellbench {
namespace {

std::optional<NameKind> kind_in_quotes(Argument argument) {
    switch (argument) {
        case Argument::Tag: return NameKind::Tag;
        case Argument::Effect: return NameKind::Effect;
        case Argument::Skill: return NameKind::Skill;
        case Argument::Team: return NameKind::Team;
        case Argument::State: return NameKind::State;
        case Argument::Value:
        case Argument::Attribute:
        case Argument::Targets:
        case Argument::Data:  // Another asset's, so it is no name of this one.
        case Argument::Place:
        case Argument::Actor: break;
    }
    return std::nullopt;
}

/// `hit.jump`, `pick.index` and the like.
bool is_dotted_word(std::string_view owner, std::string_view member) {
    return std::ranges::any_of(formula_words(), [&](const FormulaWord& word) {
        return word.name.size() == owner.size() + 1 + member.size() && word.name.starts_with(owner) &&
               word.name[owner.size()] == '.' && word.name.ends_with(member);
    });
}

/// Works on tokens and not on the tree, so that it needs no formula to be whole.
class NameFinder {
public:
    NameFinder(std::string_view text, Naming naming) : tokens_(text), naming_(naming) {}

    std::vector<NameUse> find() && {
        while (tokens_.next().kind != Token::Kind::End) {
            const Token token = tokens_.take();
            if (token.kind == Token::Kind::Word) read_word(token);
            if (token.kind == Token::Kind::Quoted) read_quoted(token);
            // Brackets around an argument change nothing, so they take on the place in which they stand.
            if (token.is("(")) open_.push_back(open_.empty() ? Bracket{} : open_.back());
            if (token.is(",") && !open_.empty()) ++open_.back().place;
            if (token.is(")") && !open_.empty()) open_.pop_back();
        }
        return std::move(uses_);
    }

private:
    struct Bracket {
        const Function* function = nullptr;
        std::size_t place = 0;
    };

    void add(NameKind kind, const Token& token) { uses_.push_back({kind, token.text, token.span}); }

    void add_actor(const Token& token) {
        if (naming_ == Naming::Ids && !is_formula_word(NameKind::Actor, token.text)) add(NameKind::Actor, token);
    }

    [[nodiscard]] Argument argument() const {
        if (open_.empty() || open_.back().function == nullptr) return Argument::Value;
        const Argument wanted = open_.back().function->argument(open_.back().place);
        return wanted == Argument::Place ? Argument::Actor : wanted;
    }

    void read_word(const Token& word) {
        if (is_operator_word(word.text)) return;
        if (tokens_.take_if("(")) {
            const Function* function = find_function(word.text);
            // The later functions all take an actor, and bare names have none, so there this is a curve.
            if (function && function->yields_to_curve() && naming_ == Naming::Bare) function = nullptr;
            open_.push_back({function});
            if (!is_formula_word(NameKind::Curve, word.text)) add(NameKind::Curve, word);
        } else if (tokens_.take_if(".")) {
            read_member(word);
        } else if (argument() == Argument::Actor) {
            add_actor(word);
        } else if (naming_ == Naming::Bare && !is_formula_word(NameKind::Attribute, word.text)) {
            add(NameKind::Attribute, word);
        }
    }

    void read_quoted(const Token& quoted) {
        if (tokens_.take_if(".")) return read_member(quoted);
        if (argument() == Argument::Actor) return add_actor(quoted);
        if (const auto kind = kind_in_quotes(argument())) add(*kind, quoted);
    }

    void read_member(const Token& owner) {
        if (is_dotted_word(owner.text, tokens_.next().text)) {
            tokens_.take();
            return;
        }
        NameKind kind = NameKind::Attribute;
        if (owner.is("data")) kind = NameKind::Data;
        if (owner.is("value") && naming_ == Naming::Roles) kind = NameKind::Value;
        if (owner.is("caller") && naming_ != Naming::Ids) kind = NameKind::Caller;
        if (kind == NameKind::Attribute) add_actor(owner);
        if (tokens_.next().kind != Token::Kind::Word) return;
        const Token member = tokens_.take();
        if (kind != NameKind::Attribute || member.text != "level") add(kind, member);
    }

    Tokens tokens_;
    Naming naming_;
    std::vector<Bracket> open_;
    std::vector<NameUse> uses_;
};

}  // namespace

std::vector<NameUse> names_in_formula(std::string_view text, Naming naming) {
    if (text.size() > limits::formula_bytes) return {};
    return NameFinder(text, naming).find();
}

bool is_formula_word(NameKind kind, std::string_view id) {
    switch (kind) {
        case NameKind::Attribute: return is_operator_word(id) || id == "level";
        case NameKind::Curve:
            return is_operator_word(id) || (find_function(id) != nullptr && !find_function(id)->yields_to_curve());
        case NameKind::Actor: return is_operator_word(id) || id == "time" || id == "data" || id == "each";
        case NameKind::Tag:
        case NameKind::Effect:
        case NameKind::Skill:
        case NameKind::Team:
        case NameKind::State:
        case NameKind::Caller:
        case NameKind::Value:
        case NameKind::Data: break;
    }
    return false;
}

}  // namespace spellbench
