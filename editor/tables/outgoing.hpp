#pragma once

#include <vector>

#include "editor/project/disk/file_changes.hpp"

namespace spellbench::tables {

/// What an exporter has made. Nothing is written yet.
struct Outgoing {
    std::vector<FileChange> files;
    /// A warning tells of something that the files cannot hold.
    Problems problems;
};

}  // namespace spellbench::tables
