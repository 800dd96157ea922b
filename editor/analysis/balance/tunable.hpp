#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/project/transaction.hpp"
#include "runtime/formula/text_span.hpp"

namespace spellbench::balance {

/// One number in the content that a sweep or a solve varies.
class Tunable {
public:
    /// `address` is a pointer into the bundle form, followed by `#2` for the second number of a formula. Throws
    /// Unanswerable if no number belongs there.
    Tunable(const Assets& assets, std::string_view address);

    /// The addresses of the numbers at `pointer`: itself, or those within its formula, or none.
    static std::vector<std::string> all_at(const Assets& assets, const std::string& pointer);

    [[nodiscard]] const std::string& pointer() const { return pointer_; }
    /// Nothing if it is left out and has no default, or is a whole formula.
    [[nodiscard]] std::optional<Number> value() const { return value_; }
    [[nodiscard]] const Range& range() const { return range_; }
    [[nodiscard]] SetValue edit(Number value) const;

private:
    std::string pointer_, formula_;
    std::optional<TextSpan> span_;
    std::optional<Number> value_;
    Range range_;
};

/// A copy that shares all but the asset edited, which must be there.
Assets edited(Assets assets, const SetValue& edit);

}  // namespace spellbench::balance
