#pragma once

#include <filesystem>

#include "editor/project/project.hpp"
#include "runtime/assets/bundle.hpp"

namespace spellbench {

/// Whether a bundle keeps what is only for the team: notes, the descriptions of tags, import settings, and the
/// originals from which translations were made.
enum class WithNotes : bool { No, Yes };

/// The bundle as a game gets it, in a file or over the live link.
Json game_bundle(const Assets& assets, WithScenarios scenarios, WithNotes notes = WithNotes::No);

/// Checks the project and writes the bundle for a game: canonical, the same bytes for the same content. With an error
/// among the problems, `file` is as it was.
Problems export_bundle(const Project& project, const std::filesystem::path& file, WithScenarios scenarios,
                       WithNotes notes = WithNotes::No);

}  // namespace spellbench
