#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "runtime/assets/assets.hpp"
#include "runtime/content/definitions.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

/// Checks the assets and resolves their names. Null if there was an error; `problems` then lists them all.
std::shared_ptr<const Definitions> compile(const Assets& assets, Problems& problems);

/// `load_bundle`, for callers that read the definitions.
std::shared_ptr<const Definitions> compile_bundle(std::string_view json, std::string_view file, Problems& problems);

/// The formula of `compile_query`.
std::optional<Formula> compile_formula(const Definitions& database, ScenarioId scenario, std::string_view text,
                                       Problems& problems);

/// A filter on events, written as in a check.
std::optional<EventFilter> compile_filter(const Definitions& database, const Json& filter, Problems& problems);

}  // namespace spellbench
