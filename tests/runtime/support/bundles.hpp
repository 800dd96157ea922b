#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "runtime/content/definitions.hpp"

namespace spellbench::testing {

/// Fails the test, listing the problems, if the bundle has an error.
std::shared_ptr<const Definitions> compile_or_fail(std::string_view bundle, std::string_view file = "test.json");

/// By file name.
const std::map<std::string, std::shared_ptr<const Definitions>>& conformance_bundles();

}  // namespace spellbench::testing
