#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "spellbench/content.hpp"

namespace spellbench {

/// The renames and deletions that change a folder's files, in a form that another program can finish.
struct ChangePlan {
    struct Step {
        std::string file;       ///< Within the folder: `effects/poison.json`.
        std::string was;        ///< The `fingerprint` of what it holds before.
        std::string stand_in;   ///< The name of the file beside it that takes its place. Empty for none.
        std::string link_from;  ///< The symbolic link that is renamed to it. Empty for none.

        [[nodiscard]] bool deletes() const { return stand_in.empty() && link_from.empty(); }
    };

    std::filesystem::path folder;
    /// Deletions first: where case does not count, `Poison.json` and `poison.json` are one file. Links move last.
    std::vector<Step> steps;

    /// Leaves out steps that `file` has no right to ask for. Nothing, with a problem, if it cannot be read.
    static std::optional<ChangePlan> read(const std::filesystem::path& file, Problems& problems);
    [[nodiscard]] std::string text() const;
    /// A name for a `stand_in` that no other has.
    static std::string new_stand_in();

    /// Takes the steps in order until one fails. Returns how many were taken.
    std::size_t carry_out(Problems& problems) const;
    /// Takes the steps that are left of an interrupted plan, except where someone has changed the file since.
    bool resume(Problems& problems) const;
    void remove_stand_ins() const;
};

/// Nothing if there is no such file, or if it cannot be read, which adds a problem.
std::optional<std::string> bytes_if_present(const std::filesystem::path& file, Problems& problems);
/// Empty for no file.
std::string fingerprint(const std::optional<std::string>& bytes);

}  // namespace spellbench
