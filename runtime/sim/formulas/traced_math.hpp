#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {

TermId add_given(Explainer& explainer, Number value, Meaning meaning, const Subject& subject);
TermId add_name(Explainer& explainer, TracedValue traced, Meaning meaning, const Subject& subject,
                std::string_view text);
TermId add_step(Explainer& explainer, Term::Kind kind, Op op, Number value,
                std::initializer_list<TracedValue> operands);

void record_overflow(Sim& sim, EventId cause, std::string_view what);

/// The rules' own arithmetic, outside formulas. It is exact, stops at the bound, and shows its steps to the Explainer
/// if there is one: an explanation is therefore the very computation that gave the value.
template <bool MayExplain>
class BasicTracedMath {
public:
    explicit BasicTracedMath(Sim& sim) : sim_(sim), explainer_(sim.host.explainer) {}

    [[nodiscard]] bool explaining() const { return MayExplain && explainer_ != nullptr; }

    TracedValue given(Number value, Meaning meaning = Meaning::Plain, const Subject& subject = {}) {
        if (explaining()) [[unlikely]]
            return {value, add_given(*explainer_, value, meaning, subject)};
        return {value};
    }
    TracedValue named(TracedValue traced, Meaning meaning, const Subject& subject = {}, std::string_view text = {}) {
        if (explaining()) [[unlikely]]
            traced.term = add_name(*explainer_, traced, meaning, subject, text);
        return traced;
    }

    TracedValue add(TracedValue a, TracedValue b) { return result(Op::Add, arithmetic_.add(a.value, b.value), a, b); }
    TracedValue subtract(TracedValue a, TracedValue b) {
        return result(Op::Subtract, arithmetic_.subtract(a.value, b.value), a, b);
    }
    TracedValue multiply(TracedValue a, TracedValue b) {
        return result(Op::Multiply, arithmetic_.multiply(a.value, b.value), a, b);
    }
    TracedValue divide(TracedValue a, TracedValue b) {
        return result(Op::Divide, arithmetic_.divide(a.value, b.value), a, b);
    }
    TracedValue power(TracedValue a, TracedValue b) {
        return result(Op::Pow, arithmetic_.power(a.value, b.value), a, b);
    }
    /// a × b / c, rounded once.
    TracedValue scale(TracedValue a, TracedValue b, TracedValue c) {
        const Number value = arithmetic_.scale(a.value, b.value, c.value);
        if (explaining()) return {value, add_step(*explainer_, Term::Kind::Scale, Op::Constant, value, {a, b, c})};
        return {value};
    }

    // These leave out of an explanation what changes nothing.
    TracedValue at_least(TracedValue traced, TracedValue least) {
        return traced.value < least.value ? result(Op::Max, least.value, traced, least) : traced;
    }
    TracedValue at_most(TracedValue traced, TracedValue most) {
        return traced.value > most.value ? result(Op::Min, most.value, traced, most) : traced;
    }
    TracedValue not_negative(TracedValue traced) { return traced.value < 0 ? at_least(traced, given(0)) : traced; }
    TracedValue times(TracedValue traced, Number factor, Meaning meaning) {
        return factor == 1 ? traced : multiply(traced, given(factor, meaning));
    }
    TracedValue stacked(TracedValue traced, std::uint32_t stacks) {
        if (stacks == 1) return traced;
        return result(Op::Multiply, arithmetic_.times(traced.value, stacks), traced, given(stacks, Meaning::Stacks));
    }

    /// Shows `aside` beside `traced`, of whose value it is no part.
    void set_aside(TracedValue traced, TracedValue aside) {
        if (explaining()) (*explainer_)[traced.term].asides.push_back(aside.term);
    }
    /// Keeps `traced` for the event that the current work will record.
    TracedValue note(TracedValue traced) {
        if (explaining()) [[unlikely]]
            explainer_->note(traced.term);
        return traced;
    }
    void note_on(EventId event, TracedValue traced) {
        if (explaining() && traced.term != TermId::None) [[unlikely]]
            explainer_->note_on(event, traced.term);
    }

    [[nodiscard]] bool overflowed() const { return arithmetic_.overflowed(); }
    /// Records a fault if any result so far had to stop at the bound.
    void report_overflow(EventId cause, const std::string& what) {
        if (!arithmetic_.overflowed()) [[likely]]
            return;
        arithmetic_ = {};
        record_overflow(sim_, cause, what);
    }

    /// Takes on an overflow from part of the work that was done apart.
    void note_overflow() { arithmetic_.fit(Wide{Number::bound} + 1); }

private:
    TracedValue result(Op op, Number value, TracedValue a, TracedValue b) {
        if (explaining()) [[unlikely]]
            return {value, add_step(*explainer_, Term::Kind::Operation, op, value, {a, b})};
        return {value};
    }

    Sim& sim_;
    Explainer* explainer_;
    Arithmetic arithmetic_;
};

using TracedMath = BasicTracedMath<true>;
/// For the commonest steps, which are compiled a second time for when no Explainer is attached.
using UntracedMath = BasicTracedMath<false>;

}  // namespace spellbench::rules
