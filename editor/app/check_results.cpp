#include "editor/app/check_results.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "editor/panels/problem_lookup.hpp"
#include "editor/preview/reachable_assets.hpp"
#include "editor/project/checking.hpp"
#include "editor/project/shown_assets.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/content/warnings.hpp"

namespace spellbench {
namespace {

/// What was added, changed or deleted. An edit makes a new value, so addresses tell.
std::set<AssetKey> edited_between(const Assets& before, const Assets& after) {
    const auto version = [](const AssetsById::value_type& entry) {
        return std::pair<std::string_view, const Json*>(entry.first, entry.second.value.get());
    };
    std::set<AssetKey> edited;
    if (before.settings.value != after.settings.value) edited.emplace();
    for (const AssetKind kind : stored_kinds) {
        std::vector<std::pair<std::string, Asset>> differing;
        std::ranges::set_symmetric_difference(before[kind], after[kind], std::back_inserter(differing), {}, version,
                                              version);
        for (const auto& [id, asset] : differing) edited.insert({kind, id});
    }
    return edited;
}

Assets part_around(const Assets& assets, const std::set<AssetKey>& edited) {
    return assets_reached_from(assets, std::vector(edited.begin(), edited.end()));
}

Problems in_bundle_form(const Assets& assets, Problems problems) {
    for (Problem& problem : problems)
        problem.where.pointer = shown_pointer(assets, bundle_pointer_of(assets, problem.where).value_or(""));
    return problems;
}

Problems local_warnings_of(const Assets& part) {
    Problems warnings;
    add_local_warnings(part, warnings);
    return in_bundle_form(part, std::move(warnings));
}

Problems errors_of(const Assets& part) {
    Problems found;
    compile(part, found);
    std::erase_if(found, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return in_bundle_form(part, std::move(found));
}

}  // namespace

CheckResults check_whole(std::shared_ptr<const Assets> assets, Problems file_problems) {
    Problems found;
    compile(*assets, found);
    add_warnings(*assets, found);
    Problems problems = std::move(file_problems);
    for (Problem& problem : problems) problem.where.pointer.clear();
    std::ranges::move(in_bundle_form(*assets, std::move(found)), std::back_inserter(problems));
    sort_for_lookup(problems);
    return {std::move(assets), std::move(problems)};
}

CheckResults check_edits(std::shared_ptr<const Assets> assets, const CheckResults& earlier) {
    const std::set<AssetKey> edited = edited_between(*earlier.assets, *assets);
    const auto is_in_edited = [&](const Problem& problem) {
        return !problem.where.pointer.empty() && edited.contains(address_of(problem.where.pointer).asset);
    };
    std::set<std::pair<std::string, std::string>> old_warnings;
    for (const Problem& warning : local_warnings_of(part_around(*earlier.assets, edited))) {
        if (is_in_edited(warning)) old_warnings.emplace(warning.where.pointer, warning.message);
    }
    const auto still_stands = [&](const Problem& problem) {
        if (problem.severity == Severity::Error) return !is_in_edited(problem);
        return old_warnings.empty() || !old_warnings.contains({problem.where.pointer, problem.message});
    };

    const Assets part = part_around(*assets, edited);
    Problems problems;
    problems.reserve(earlier.problems.size());
    std::ranges::copy_if(earlier.problems, std::back_inserter(problems), still_stands);
    std::ranges::copy_if(errors_of(part), std::back_inserter(problems), is_in_edited);
    std::ranges::copy_if(local_warnings_of(part), std::back_inserter(problems), is_in_edited);
    sort_for_lookup(problems);
    return {std::move(assets), std::move(problems)};
}

}  // namespace spellbench
