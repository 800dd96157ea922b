#include "editor/tables/merge/merge_base.hpp"

#include <algorithm>
#include <set>

#include "editor/project/disk/files.hpp"
#include "editor/tables/merge/fingerprint.hpp"

namespace spellbench::tables {
namespace {

using Places = std::set<std::string>;

std::string_view print_in(const RowPrints& rows, const std::string& key) {
    const auto found = rows.find(key);
    return found == rows.end() ? std::string_view() : found->second;
}

class ExchangeHistory {
public:
    ExchangeHistory(std::span<const Exchange> known, const RowPrints& file) : known_(known), file_(file) {}

    /// The one from which the file differs the least; of several, the latest. Null if none shares a row with it.
    [[nodiscard]] const Exchange* nearest() const {
        const Exchange* best = nullptr;
        std::size_t fewest = 0;
        for (const Exchange& exchange : known_) {
            if (std::ranges::none_of(file_, [&](const auto& row) { return exchange.rows.contains(row.first); }))
                continue;
            const std::size_t count = differences(exchange.rows, file_).size();
            if (best && count > fewest) continue;
            best = &exchange;
            fewest = count;
        }
        return best;
    }

    [[nodiscard]] const Exchange* parent_of(const Exchange& exchange) const {
        const auto found = std::ranges::find(known_, exchange.parent, &Exchange::serial);
        return found == known_.end() ? nullptr : &*found;
    }

    /// The ancestor itself if it has no descendant.
    [[nodiscard]] const Exchange& latest_descendant(const Exchange& ancestor) const {
        std::set<int> family{ancestor.serial};
        const Exchange* latest = &ancestor;
        for (const Exchange& exchange : known_) {
            if (!family.contains(exchange.parent)) continue;
            family.insert(exchange.serial);
            latest = &exchange;
        }
        return *latest;
    }

    /// Whether the file has any of the changes between the two.
    [[nodiscard]] bool has_changes_of(const Exchange& older, const Exchange& newer) const {
        return !std::ranges::includes(differences(newer.rows, file_), differences(older.rows, newer.rows));
    }

    /// Whether the file has changed something on which the two agree.
    [[nodiscard]] bool has_other_changes(const Exchange& older, const Exchange& newer) const {
        return !std::ranges::includes(differences(older.rows, newer.rows), differences(newer.rows, file_));
    }

private:
    /// Only in the rows that the file has.
    [[nodiscard]] Places differences(const RowPrints& a, const RowPrints& b) const {
        Places places;
        for (const auto& [key, print] : file_) add_differing_places(print_in(a, key), print_in(b, key), key, places);
        return places;
    }

    std::span<const Exchange> known_;
    const RowPrints& file_;
};

Exchange with_doubts(Exchange older, const Exchange& newer) {
    for (auto& [key, print] : older.rows) {
        const std::string_view other = print_in(newer.rows, key);
        if (!print.empty() && !other.empty()) print = common_fingerprint(print, other);
    }
    return older;
}

}  // namespace

std::optional<Exchange> find_merge_base(std::span<const Exchange> known, const Source& source, const RowPrints& file) {
    if (const auto same = std::ranges::find(known, source.path_from_project(), &Exchange::path); same != known.end())
        return *same;
    const ExchangeHistory history(known, file);
    const Exchange* base = history.nearest();
    if (!base) return std::nullopt;
    // Another copy that was imported is no ancestor just because it changed the same values.
    while (const Exchange* parent = base->is_export ? nullptr : history.parent_of(*base)) {
        if (history.has_changes_of(*parent, *base)) break;
        base = parent;
    }
    const Exchange& latest = history.latest_descendant(*base);
    if (&latest == base) return *base;
    if (!history.has_changes_of(*base, latest)) {
        std::error_code ignored;
        const bool other_file_remains = exists(source.project_folder / path_from_text(latest.path), ignored);
        const bool has_own_edits = history.has_other_changes(*base, latest);
        // A second designer's copy; or else the same file under a new name.
        if (other_file_remains && has_own_edits) return *base;
        if (!other_file_remains && !has_own_edits && !latest.is_export) return latest;
    }
    return with_doubts(*base, latest);
}

}  // namespace spellbench::tables
