#pragma once

#include <map>
#include <span>
#include <vector>

#include "runtime/trace/event_fields.hpp"

namespace spellbench {

/// Finds the checks that match an event without testing each one, so that many checks do not slow every event.
class FilterIndex {
public:
    /// `checks` must outlive the index. A check on a value matches no event.
    explicit FilterIndex(std::span<const CheckDef> checks);

    [[nodiscard]] bool is_empty() const { return listed_.empty() && unfiltered_.empty(); }
    /// Returns indices into `checks`. They are valid until the next call.
    std::span<const std::size_t> matching(const Event& event, const EventNames& names);

private:
    struct Term {
        EventField field = EventField::Kind;
        std::vector<FieldValue> admitted;  ///< The values that match, sorted.
    };

    [[nodiscard]] bool meets_terms(std::size_t place, const Event& event, const EventNames& names) const;

    std::vector<std::vector<Term>> terms_;  ///< For each check, its terms other than the indexed one.
    /// Each check is indexed by the values of one term: the term that it shares with the fewest other checks.
    std::map<EventField, std::map<FieldValue, std::vector<std::size_t>>> listed_;
    std::vector<std::size_t> unfiltered_, found_;
};

}  // namespace spellbench
