#pragma once

#include <map>
#include <string>
#include <string_view>

#include "runtime/assets/referent.hpp"

namespace spellbench::tables {

/// Follows the renames that a project has had while a workbook was away, by the `former_ids`.
class FormerNames {
public:
    explicit FormerNames(const Assets& project);

    /// Returns `id` itself unless that is gone and something else once had it.
    [[nodiscard]] std::string present_id(Referent kind, const std::string& id) const;
    /// Returns the description with the present names in its formulas.
    [[nodiscard]] std::string present_description(std::string_view description) const;

private:
    std::map<std::pair<Referent, std::string>, std::string> present_ids_;
};

}  // namespace spellbench::tables
