#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/project/disk/file_changes.hpp"
#include "editor/project/transaction.hpp"

namespace spellbench::tables {

/// What an exporter has made. Nothing is written yet.
struct Outgoing {
    std::vector<FileChange> files;
    /// A warning tells of something that the files cannot hold.
    Problems problems;
    /// What the project is to remember once the files are written. No edits if the files remember it themselves.
    Transaction record;

    // Filled in by `check_overwrite`.
    /// The bytes of each file that would be replaced.
    std::map<std::string, std::string> replaced;
    /// What those files hold that the project does not, and that writing would destroy.
    Problems edits_at_risk;
};

}  // namespace spellbench::tables
