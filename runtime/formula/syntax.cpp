#include "runtime/formula/syntax.hpp"

#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/operators.hpp"

namespace spellbench {
namespace {

void print_into(std::string& out, const Syntax& syntax, Binding loosest);

void print_operator(std::string& out, const Syntax& syntax, Binding loosest) {
    const Operator& sign = *operator_of(syntax.op);
    const bool bracketed = sign.binding < loosest;
    if (bracketed) out += '(';
    if (sign.is_prefix()) {
        out += sign.sign;
        if (is_operator_word(sign.sign)) out += ' ';
        print_into(out, syntax.operands[0], sign.binding);
    } else {
        const bool chains = sign.binding != Binding::Comparison;
        print_into(out, syntax.operands[0], chains ? sign.binding : tighter(sign.binding));
        out += concat(' ', sign.sign, ' ');
        print_into(out, syntax.operands[1], tighter(sign.binding));
    }
    if (bracketed) out += ')';
}

void print_call(std::string& out, const Syntax& call) {
    out += concat(call.name, '(');
    for (const Syntax& argument : call.operands) {
        if (&argument != call.operands.data()) out += ", ";
        print_into(out, argument, Binding::Or);
    }
    out += ')';
}

void print_into(std::string& out, const Syntax& syntax, Binding loosest) {
    switch (syntax.kind) {
        case Syntax::Kind::Number: out += syntax.number.text(); break;
        case Syntax::Kind::LongNumber:
        case Syntax::Kind::Word: out += syntax.name; break;
        case Syntax::Kind::Member:
            out += is_id(syntax.name) ? syntax.name : concat('\'', syntax.name, '\'');
            out += concat('.', syntax.member);
            break;
        case Syntax::Kind::Quoted: out += concat('\'', syntax.name, '\''); break;
        case Syntax::Kind::Call: print_call(out, syntax); break;
        case Syntax::Kind::Operator: print_operator(out, syntax, loosest); break;
    }
}

}  // namespace

bool operator==(const Syntax& a, const Syntax& b) {
    return a.kind == b.kind && a.op == b.op && a.number == b.number && a.name == b.name && a.member == b.member &&
           a.operands == b.operands;
}

std::string print_formula(const Syntax& syntax) {
    std::string out;
    print_into(out, syntax, Binding::Or);
    return out;
}

}  // namespace spellbench
