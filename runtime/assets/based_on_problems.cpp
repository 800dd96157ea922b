#include <map>
#include <tuple>

#include "runtime/assets/based_on.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/assets/referent.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// Finds the asset in which a problem lies, among those that may have or be a base.
class AssetsByPlace {
public:
    struct Found {
        const AssetsById* of_kind = nullptr;
        const AssetsById::value_type* entry = nullptr;
    };

    explicit AssetsByPlace(const Assets& assets) {
        for (const AssetKind kind : derivable_kinds) {
            for (const auto& entry : assets[kind])
                places_[{entry.second.file, entry.second.pointer}] = {&assets[kind], &entry};
        }
    }

    [[nodiscard]] Found at(const Location& where) const {
        for (std::string_view pointer = where.pointer;; pointer = parent_pointer(pointer)) {
            if (const auto found = places_.find({where.file, pointer}); found != places_.end()) return found->second;
            if (pointer.empty()) return {};
        }
    }

private:
    std::map<std::pair<std::string_view, std::string_view>, Found> places_;
};

/// A problem of a flat asset, with the place where its cause is written.
struct TracedProblem {
    const Problem* problem = nullptr;
    const Asset *asset = nullptr, *writer = nullptr;
    WrittenPlace place;

    [[nodiscard]] auto key() const { return std::tuple(writer, place.pointer, problem->message, problem->column); }
};

/// What is wrong only together with an asset's own fields is that asset's to mend, so it is shown at its `based_on`.
Problem problem_of_heir(const TracedProblem& traced) {
    Problem problem = *traced.problem;
    const Json* cause =
        find_at(*(traced.writer->written ? traced.writer->written : traced.writer->value), traced.place.pointer);
    const int line = cause ? cause->line() : problem.where.line;
    problem.message += concat(" (inherited from '", traced.place.id, "', ", traced.writer->file,
                              line > 0 ? concat(':', line) : "", ")");
    problem.where.line = (*traced.asset->written)[based_on_key].line();
    problem.where.pointer = child_pointer(traced.asset->pointer, based_on_key);
    problem.column = Problem{}.column;
    return problem;
}

}  // namespace

void FlatAssets::report(const Problems& found, Problems& problems) const {
    if (!flat_ || found.empty()) {
        problems.insert(problems.end(), found.begin(), found.end());
        return;
    }
    const AssetsByPlace places(*flat_);
    std::vector<TracedProblem> all;
    // For each cause, the assets that suffer from it.
    std::set<std::pair<decltype(TracedProblem().key()), std::string_view>> sufferers;
    for (const Problem& problem : found) {
        const auto [of_kind, entry] = places.at(problem.where);
        if (entry && incomplete_.contains(&entry->second)) continue;
        TracedProblem& traced = all.emplace_back(&problem);
        if (!entry) continue;
        traced.asset = &entry->second;
        traced.place =
            where_written(*of_kind, entry->first, problem.where.pointer.substr(traced.asset->pointer.size()));
        traced.writer = &of_kind->find(traced.place.id)->second;
        sufferers.emplace(traced.key(), entry->first);
    }
    for (const TracedProblem& traced : all) {
        if (traced.asset == traced.writer) {
            problems.push_back(*traced.problem);
            if (traced.asset) problems.back().where.pointer = traced.asset->pointer + traced.place.pointer;
        } else if (!sufferers.contains({traced.key(), base_id(*traced.asset)})) {
            problems.push_back(problem_of_heir(traced));
        }
    }
}

}  // namespace spellbench
