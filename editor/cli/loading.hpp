#pragma once

#include <memory>

#include "editor/cli/invocation.hpp"
#include "editor/project/output_files.hpp"
#include "editor/project/project.hpp"
#include "runtime/core/id_table.hpp"

// Each throws BadInput when it cannot.
namespace spellbench {

struct Definitions;

struct LoadedProject {
    StoredProject stored;
    std::shared_ptr<const Definitions> database;
};

/// Reads and compiles the project that `parameter` names. Warnings are left to `check`.
LoadedProject load_project(const Invocation& call, std::string_view parameter = "PROJECT");

/// Opens it for changing, without checking it.
Project open_project(const Invocation& call, std::string_view parameter = "PROJECT");

ScenarioId find_scenario(const Definitions& database, std::string_view id);

/// The path that `parameter` names, which must be no file of the project.
std::filesystem::path output_path(const Invocation& call, std::string_view parameter, const StoredProject& project);

/// The path that `parameter` names, where there is nothing but perhaps an earlier report of that kind.
std::filesystem::path report_path(const Invocation& call, std::string_view parameter, const ReportKind& kind);

}  // namespace spellbench
