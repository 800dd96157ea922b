#include "runtime/sim/formulas/traced_math.hpp"

#include "runtime/core/text.hpp"

namespace spellbench::rules {

SPELLBENCH_NOINLINE void record_overflow(Sim& sim, EventId cause, std::string_view what) {
    record_fault(sim, Fault::Overflow, cause, concat("'", what, "' went past ±", Number::max(), " and stopped there"));
}

SPELLBENCH_NOINLINE TermId add_given(Explainer& explainer, Number value, Meaning meaning, const Subject& subject) {
    return explainer.add({.meaning = meaning, .value = value, .subject = subject});
}

SPELLBENCH_NOINLINE TermId add_name(Explainer& explainer, TracedValue traced, Meaning meaning, const Subject& subject,
                                    std::string_view text) {
    return explainer.add({.kind = Term::Kind::Same,
                          .meaning = meaning,
                          .value = traced.value,
                          .operands = {traced.term},
                          .text = std::string(text),
                          .subject = subject});
}

SPELLBENCH_NOINLINE TermId add_step(Explainer& explainer, Term::Kind kind, Op op, Number value,
                                    std::initializer_list<TracedValue> operands) {
    Term term{.kind = kind, .op = op, .value = value};
    for (const TracedValue& operand : operands) term.operands.push_back(operand.term);
    return explainer.add(std::move(term));
}

}  // namespace spellbench::rules
