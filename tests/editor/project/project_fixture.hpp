#pragma once

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <string>

#include "editor/project/checking.hpp"
#include "editor/project/disk/files.hpp"
#include "editor/project/project.hpp"
#include "editor/project/starting_values.hpp"
#include "runtime/core/json_writer.hpp"
#include "tests/runtime/assets/bundles.hpp"
#include "tests/support/folders.hpp"

namespace spellbench::testing {

using FileTexts = std::map<std::string, std::string>;

/// Every file within the folder, hidden ones too.
inline FileTexts files_in(const std::filesystem::path& folder) {
    FileTexts files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[path_text(entry.path().lexically_relative(folder))] = text_of_file(entry.path());
    }
    return files;
}

inline std::string errors_among(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += problem.severity == Severity::Error ? describe(problem) + '\n' : "";
    return text;
}

/// A project on disk, open.
class ProjectFixture {
public:
    explicit ProjectFixture(const Assets& content = starter_project(), std::string_view name = "我的 game")
        : root(scratch_ / path_from_text(name)) {
        Problems problems;
        project = Project::create(root, content, problems);
        REQUIRE(errors_among(problems).empty());
    }

    void reopen() {
        Problems problems;
        project = Project::open(root, problems);
        REQUIRE(errors_among(problems).empty());
    }

    void edit(std::vector<Edit> edits, std::string gesture = "") {
        const auto refusal = project->apply({"Edit", std::move(edits), std::move(gesture)});
        INFO(refusal.value_or(""));
        REQUIRE(!refusal);
    }
    void set(std::string pointer, Json value) { edit({SetValue{std::move(pointer), std::move(value)}}); }
    std::string refusal_of(std::vector<Edit> edits) { return project->apply({"Edit", std::move(edits)}).value_or(""); }

    void save() {
        const std::string errors = errors_among(project->save());
        INFO(errors);
        REQUIRE(errors.empty());
    }

    /// As compact JSON; empty if there is nothing.
    [[nodiscard]] std::string at(std::string_view pointer) const {
        return project->find(pointer) ? to_text(*project->find(pointer)) : "";
    }

    [[nodiscard]] std::string errors() const {
        Problems problems;
        compile_project(*project, problems);
        return errors_among(problems);
    }

    [[nodiscard]] FileTexts files() const { return files_in(scratch_.path()); }
    [[nodiscard]] std::string file(std::string_view name) const { return text_of_file(root / name); }

private:
    ScratchFolder scratch_;

public:
    std::filesystem::path root;
    std::optional<Project> project;
};

/// As a second editor on the same project would.
inline void change_outside(const ProjectFixture& fixture, std::vector<Edit> edits) {
    Problems problems;
    auto other = Project::open(fixture.root, problems);
    const auto refusal = other->apply({"Edit", std::move(edits)});
    REQUIRE(!refusal);
    REQUIRE(other->save().empty());
}

}  // namespace spellbench::testing
