#pragma once

#include <vector>

#include "runtime/scenario/checked_run.hpp"

namespace spellbench {

/// Evaluates one check during a run, keeping only what its result needs.
class RunningCheck {
public:
    explicit RunningCheck(const CheckDef& check) : check_(&check) {}

    /// For a check on events: call it with each event that the check's filter matches.
    void see(const Event& event, const EventNames& names);
    /// For a check on a value: call it at the time that the check names.
    void read(const World& world);
    [[nodiscard]] CheckResult result(Time end) const;

private:
    void see_item(const std::optional<FieldValue>& value);
    [[nodiscard]] CheckResult judge_number(const std::string& subject, const LongNumber& found) const;
    [[nodiscard]] CheckResult judge_value(Time end) const;
    [[nodiscard]] CheckResult judge_list() const;

    const CheckDef* check_;
    std::optional<Reading> reading_;
    std::size_t count_ = 0;
    LongNumber sum_;
    std::vector<Json> listed_;  ///< Only as many values as are needed to show the first difference.
    bool list_differs_ = false;
};

/// Whether it filters on `"kind": "fault"`, which makes faults part of what the scenario expects.
bool looks_for_faults(const CheckDef& check);

}  // namespace spellbench
