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
    /// `address` is a pointer into the bundle form, followed by `#2` for the second number of a formula. It may
    /// lead to an inherited number, or to one of a rank list. Throws Unanswerable if no number belongs there.
    Tunable(const Assets& content, std::string_view address);

    /// The addresses of the numbers at `pointer`: itself, or those within its formula or rank list, or none.
    static std::vector<std::string> all_at(const Assets& content, const std::string& pointer);

    [[nodiscard]] const std::string& pointer() const { return pointer_; }
    /// Nothing if it is left out and has no default, or is a whole formula.
    [[nodiscard]] std::optional<Number> value() const { return value_; }
    /// From 1, if it is one of a rank list.
    [[nodiscard]] std::optional<std::size_t> rank() const { return rank_; }
    [[nodiscard]] const Range& range() const { return range_; }
    [[nodiscard]] SetValue edit(Number value) const;

private:
    std::string pointer_, formula_;
    std::optional<TextSpan> span_;
    std::optional<Number> value_;
    std::optional<std::size_t> rank_;
    Range range_;
};

/// A copy that shares all but the asset edited, which must be there.
Assets edited(Assets assets, const SetValue& edit);

}  // namespace spellbench::balance
