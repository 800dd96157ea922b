#include "runtime/scenario/filter_index.hpp"

#include <algorithm>
#include <set>

namespace spellbench {
namespace {

/// Every field value that `equals` one of the term's.
std::vector<FieldValue> admitted_by(const EventFilter::Term& term) {
    std::set<FieldValue> admitted;
    for (const Json& wanted : term.values) {
        for (const FieldValue& reading : {FieldValue{wanted.number().value_or(0)}, FieldValue{wanted.is_true()},
                                          FieldValue{std::string_view(wanted.text())}}) {
            if (equals(reading, wanted)) admitted.insert(reading);
        }
    }
    return {admitted.begin(), admitted.end()};
}

}  // namespace

FilterIndex::FilterIndex(std::span<const CheckDef> checks) : terms_(checks.size()) {
    std::map<std::pair<EventField, FieldValue>, std::size_t> uses;
    for (std::size_t place = 0; place < checks.size(); ++place) {
        for (const EventFilter::Term& term : checks[place].events.terms) {
            terms_[place].push_back({term.field, admitted_by(term)});
            for (const FieldValue& value : terms_[place].back().admitted) ++uses[{term.field, value}];
        }
    }
    const auto sharers = [&](const Term& term) {
        std::size_t most = 0;
        for (const FieldValue& value : term.admitted) most = std::max(most, uses[{term.field, value}]);
        return most;
    };
    for (std::size_t place = 0; place < checks.size(); ++place) {
        if (checks[place].kind == CheckDef::Kind::Value) continue;
        const auto key = std::ranges::min_element(terms_[place], {}, sharers);
        if (key == terms_[place].end()) {
            unfiltered_.push_back(place);
            continue;
        }
        for (const FieldValue& value : key->admitted) listed_[key->field][value].push_back(place);
        terms_[place].erase(key);
    }
}

std::span<const std::size_t> FilterIndex::matching(const Event& event, const EventNames& names) {
    found_ = unfiltered_;
    for (const auto& [field, by_value] : listed_) {
        const auto add_listed_under = [&, &checks = by_value](const std::optional<FieldValue>& value) {
            const auto candidates = value ? checks.find(*value) : checks.end();
            if (candidates == checks.end()) return;
            for (const std::size_t place : candidates->second) {
                if (meets_terms(place, event, names)) found_.push_back(place);
            }
        };
        add_listed_under(field_of(event, field, names));
        const std::size_t by_own_name = found_.size();
        add_listed_under(crowd_in(event, field, names));
        if (found_.size() == by_own_name) continue;
        // A filter may name both a crowd and one of its members.
        std::ranges::sort(found_);
        found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    }
    return found_;
}

bool FilterIndex::meets_terms(std::size_t place, const Event& event, const EventNames& names) const {
    return std::ranges::all_of(terms_[place], [&](const Term& term) {
        const auto admits = [&](const std::optional<FieldValue>& value) {
            return value && std::ranges::binary_search(term.admitted, *value);
        };
        return admits(field_of(event, term.field, names)) || admits(crowd_in(event, term.field, names));
    });
}

}  // namespace spellbench
