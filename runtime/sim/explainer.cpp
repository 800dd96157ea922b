#include "runtime/sim/explainer.hpp"

#include <algorithm>

#include "runtime/sim/state/inlining.hpp"

namespace spellbench {

std::string Term::value_text() const {
    if (!long_value) return value.text();
    constexpr std::size_t places_shown = 9, digits_shown = 6;
    const std::string text = long_value->text();
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::size_t shown = std::max(point + 1 + places_shown, text.find_first_not_of("-0.") + digits_shown);
    return text.size() > shown ? text.substr(0, shown) + "…" : text;
}

std::vector<TermId> Explainer::notes_on(EventId event) const {
    std::vector<TermId> found;
    for (const Note& note : notes_) {
        if (note.event == event) found.push_back(note.term);
    }
    return found;
}

TermId Explainer::add(Term term) {
    terms_.push_back(std::move(term));
    return static_cast<TermId>(terms_.size() - 1);
}

SPELLBENCH_NOINLINE void Explainer::note(TermId term) { waiting_.push_back(term); }

SPELLBENCH_NOINLINE void Explainer::note_on(EventId event, TermId term) { notes_.push_back({event, term}); }

SPELLBENCH_NOINLINE void Explainer::attach_notes(EventId event) {
    for (const TermId term : waiting_) note_on(event, term);
    waiting_.clear();
}

}  // namespace spellbench
