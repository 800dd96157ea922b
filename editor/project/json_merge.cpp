#include "editor/project/json_merge.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

using JsonItems = std::span<const Json>;

/// The items of a list from `begin` up to `end` have been replaced by `items`.
struct ListHunk {
    std::size_t begin = 0, end = 0;
    JsonItems items;
};

ListHunk hunk_between(JsonItems base, JsonItems changed) {
    const std::size_t shorter = std::min(base.size(), changed.size());
    std::size_t head = 0, tail = 0;
    while (head < shorter && base[head] == changed[head]) ++head;
    while (head + tail < shorter && base[base.size() - 1 - tail] == changed[changed.size() - 1 - tail]) ++tail;
    return {head, base.size() - tail, changed.subspan(head, changed.size() - head - tail)};
}

/// Whether items were only edited where they stand: none was added, removed or moved.
bool keeps_places(JsonItems base, JsonItems changed) {
    if (base.size() != changed.size()) return false;
    std::set<std::string> displaced;
    for (std::size_t i = 0; i < base.size(); ++i) {
        if (base[i] != changed[i]) displaced.insert(to_text(base[i]));
    }
    for (std::size_t i = 0; i < base.size(); ++i) {
        if (base[i] != changed[i] && displaced.contains(to_text(changed[i]))) return false;
    }
    return true;
}

class JsonMerger {
public:
    /// Null stands for a member that is absent.
    std::optional<Json> merge(const Json* base, const Json* mine, const Json* theirs) {
        const auto same = [](const Json* a, const Json* b) { return a && b ? *a == *b : a == b; };
        const auto copy = [](const Json* value) { return value ? std::optional(*value) : std::nullopt; };
        if (same(base, theirs)) return copy(mine);
        if (same(base, mine) || same(mine, theirs)) return copy(theirs);
        if (base && mine && theirs && base->type() == mine->type() && base->type() == theirs->type()) {
            if (base->is_object()) return merge_objects(*base, *mine, *theirs);
            if (auto list = base->is_list() ? merge_lists(base->items(), mine->items(), theirs->items()) : std::nullopt)
                return list;
        }
        has_conflict = true;
        return copy(theirs);
    }

    bool has_conflict = false;

private:
    Json merge_objects(const Json& base, const Json& mine, const Json& theirs) {
        std::map<std::string_view, std::array<const Json*, 3>> versions;
        for (const auto& [key, value] : base.members()) versions[key][0] = &value;
        for (const auto& [key, value] : mine.members()) versions[key][1] = &value;
        for (const auto& [key, value] : theirs.members()) versions[key][2] = &value;
        Json merged = Json::object();
        for (const Json* side : {&theirs, &mine}) {
            for (const JsonMember& member : side->members()) {
                const auto found = versions.extract(member.key);
                if (!found) continue;
                if (auto value = merge(found.mapped()[0], found.mapped()[1], found.mapped()[2]))
                    merged.members().push_back({member.key, std::move(*value)});
            }
        }
        return merged;
    }

    /// Nothing if it is unclear which item became which.
    std::optional<Json> merge_lists(JsonItems base, JsonItems mine, JsonItems theirs) {
        std::vector<Json> merged;
        if (keeps_places(base, mine) && keeps_places(base, theirs)) {
            for (std::size_t i = 0; i < base.size(); ++i) merged.push_back(*merge(&base[i], &mine[i], &theirs[i]));
            return Json::list(std::move(merged));
        }
        ListHunk first = hunk_between(base, mine), second = hunk_between(base, theirs);
        if (first.end > second.begin) std::swap(first, second);
        if (first.end > second.begin) return std::nullopt;
        for (const JsonItems part :
             {base.first(first.begin), first.items, base.subspan(first.end, second.begin - first.end), second.items,
              base.subspan(second.end)}) {
            merged.insert(merged.end(), part.begin(), part.end());
        }
        return Json::list(std::move(merged));
    }
};

}  // namespace

MergedJson merge_json(const Json& base, const Json& mine, const Json& theirs) {
    JsonMerger merger;
    Json value = *merger.merge(&base, &mine, &theirs);
    return {std::move(value), merger.has_conflict};
}

}  // namespace spellbench
