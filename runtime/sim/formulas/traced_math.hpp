#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "runtime/sim/state/recording.hpp"

namespace spellbench::rules {

TermId add_given(Explainer& explainer, Number value, Meaning meaning, const Subject& subject);
TermId add_name(Explainer& explainer, TracedValue figure, Meaning meaning, const Subject& subject,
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
    TracedValue named(TracedValue figure, Meaning meaning, const Subject& subject = {}, std::string_view text = {}) {
        if (explaining()) [[unlikely]]
            figure.term = add_name(*explainer_, figure, meaning, subject, text);
        return figure;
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
    TracedValue at_least(TracedValue figure, TracedValue least) {
        return figure.value < least.value ? result(Op::Max, least.value, figure, least) : figure;
    }
    TracedValue at_most(TracedValue figure, TracedValue most) {
        return figure.value > most.value ? result(Op::Min, most.value, figure, most) : figure;
    }
    TracedValue not_negative(TracedValue figure) { return figure.value < 0 ? at_least(figure, given(0)) : figure; }
    TracedValue times(TracedValue figure, Number factor, Meaning meaning) {
        return factor == 1 ? figure : multiply(figure, given(factor, meaning));
    }
    TracedValue stacked(TracedValue figure, std::uint32_t stacks) {
        if (stacks == 1) return figure;
        return result(Op::Multiply, arithmetic_.times(figure.value, stacks), figure, given(stacks, Meaning::Stacks));
    }

    /// Shows `aside` beside `figure`, of whose value it is no part.
    void set_aside(TracedValue figure, TracedValue aside) {
        if (explaining()) (*explainer_)[figure.term].asides.push_back(aside.term);
    }
    /// Keeps `figure` for the event that the work in hand will record.
    TracedValue note(TracedValue figure) {
        if (explaining()) [[unlikely]]
            explainer_->note(figure.term);
        return figure;
    }
    void note_on(EventId event, TracedValue figure) {
        if (explaining() && figure.term != TermId::None) [[unlikely]]
            explainer_->note_on(event, figure.term);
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
using QuietWorking = BasicTracedMath<false>;

}  // namespace spellbench::rules
