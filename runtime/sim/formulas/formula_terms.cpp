#include "runtime/sim/formulas/formula_terms.hpp"

#include "runtime/formula/functions.hpp"

namespace spellbench::rules {
namespace {

Subject subject_of(Sim& sim, const Node& node, const EvalScope& scope) {
    Subject subject{.actor = sim.id_of(resolve(sim, node.actor, scope)), .as_of = sim.last_event()};
    if (node.op == Op::CapturedCurrent || node.op == Op::CapturedBase)
        subject.as_of = node.actor.role == Role::Source ? scope.source_captured : scope.target_captured;
    if (node.op == Op::Curve) subject.index = node.item;
    const Argument kind = item_kind_of(node.op);
    if (kind == Argument::Attribute) subject.attribute = static_cast<AttributeId>(node.item);
    if (kind == Argument::Tag) subject.tag = static_cast<TagId>(node.item);
    if (kind == Argument::Effect) subject.effect = EffectId{node.item};
    if (kind == Argument::Skill) subject.skill = SkillId{node.item};
    return subject;
}

/// The term of the last node. Operands come before what uses them, so one pass will do.
TermId add_node_terms(Sim& sim, const Formula& formula, const EvalScope& scope, NodeValues values) {
    std::vector<TermId> terms(values.size(), TermId::None);
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (!values[place]) continue;
        const Node& node = formula.code[place];
        Term term{.meaning = Meaning::Part,
                  .op = node.op == Op::LongConstant ? Op::Constant : node.op,
                  .value = Number::saturated(values[place]->rounded_millionths()),
                  .text = formula.text.substr(node.begin, node.end - node.begin),
                  .subject = subject_of(sim, node, scope)};
        if (*values[place] != term.value) term.long_value = values[place];
        const std::array operands{node.a, node.b, node.c};
        for (const std::uint16_t operand : std::span(operands).first(operand_count_of(node.op))) {
            if (terms[operand] != TermId::None) term.operands.push_back(terms[operand]);
        }
        if (!term.operands.empty()) term.kind = Term::Kind::Operation;
        if (node.op == Op::Amount && scope.amount_term != TermId::None) {
            term.kind = Term::Kind::Same;
            term.operands = {scope.amount_term};
        }
        terms[place] = sim.host.explainer->add(std::move(term));
    }
    return terms.back();
}

}  // namespace

TermId add_formula_terms(Sim& sim, const Formula& formula, const EvalScope& scope, NodeValues values,
                         const Evaluation& result) {
    Term whole{.meaning = Meaning::Written, .value = result.traced.value, .text = formula.text};
    if (formula.is_constant()) {
        whole.text = formula.constant.text();
    } else if (result.fault) {
        whole.meaning = Meaning::Faulted;
        whole.text = fault_phrase(*result.fault);
        whole.asides = {add_node_terms(sim, formula, scope, values)};
    } else {
        whole.kind = Term::Kind::Same;
        whole.operands = {add_node_terms(sim, formula, scope, values)};
    }
    return sim.host.explainer->add(std::move(whole));
}

std::string_view fault_phrase(Fault fault) {
    if (fault == Fault::DivisionByZero) return "divides by zero";
    if (fault == Fault::BadArgument) return "gives a function a value that it cannot take";
    if (fault == Fault::MissingValue) return "reads a value that nobody set";
    return fault == Fault::NoActor ? "reads an actor that is not there" : "leaves the range of ±9000000000000";
}

}  // namespace spellbench::rules
