#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/project/project.hpp"

namespace spellbench {

struct Definitions;

/// Compiles the project, and adds all its problems, those of unreadable files too, by file and line. Null if there is
/// an error among them.
std::shared_ptr<const Definitions> compile_project(const Project& project, Problems& problems);
std::shared_ptr<const Definitions> compile_project(const StoredProject& project, Problems& problems);

/// Where a problem of these assets lies in the bundle form. Nothing if its file is none of theirs.
std::optional<std::string> bundle_pointer_of(const Assets& assets, const Location& where);

}  // namespace spellbench
