#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/project/json_merge.hpp"
#include "editor/project/transaction.hpp"
#include "editor/tables/merge/incoming.hpp"

namespace spellbench::tables {

/// The user's answers. Pointers lead into the bundle form.
struct ImportChoices {
    std::map<std::string, MergeSide> sides;  ///< Who wins the clash at each place.
    std::optional<MergeSide> other_clashes;
    std::set<std::string> deletions;  ///< Of `Incoming::missing`.
};

struct Clash : Difference {
    std::optional<MergeSide> chosen;
    SourceLocation place;  ///< Of the incoming value.
};

/// All that an import would do to a project, to be shown before it is done.
struct ImportPlan {
    /// In bundle pointers: assets, attributes, tags and damage types.
    std::vector<std::string> added, deleted;
    /// What has no row any more, and stays.
    std::vector<std::string> kept;
    std::vector<Difference> changed;
    std::vector<Clash> clashes;
    /// The importer's, and the errors that the project would gain, each at its place in the imported files.
    Problems problems;

    /// One undo step.
    Transaction transaction;
    /// The project after it.
    Assets result;

    [[nodiscard]] std::size_t open_clashes() const;
    [[nodiscard]] bool can_apply() const { return open_clashes() == 0 && !has_errors(problems); }
};

ImportPlan plan_import(const Assets& project, const Incoming& incoming, const ImportChoices& choices = {});

/// `skills/101 hits.1.at`: the asset, and the field as a spreadsheet's heading names it.
std::string describe_pointer(std::string_view pointer);
/// On one line, and cut short if it is long. Empty for a value that is absent.
std::string describe_value(const std::optional<Json>& value);

}  // namespace spellbench::tables
