#include "editor/project/item_matching.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <span>
#include <unordered_set>
#include <utility>

#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

using ItemPlaces = std::vector<std::optional<std::size_t>>;

constexpr std::size_t most_compared_pairs = 250'000;

Number time_of_item(const Json& item) { return item["at"].number().value_or(0); }

/// Counts the keys and values that both have. An equal `at` counts for less, since inserting a hit delays the rest.
std::int64_t shared_parts(const Json& a, const Json& b) {
    if (!a.is_object() && !a.is_list()) return a == b ? 4 : 0;
    std::int64_t count = 0;
    for (std::size_t i = 0; i < std::min(a.items().size(), b.items().size()); ++i)
        count += shared_parts(a.items()[i], b.items()[i]);
    for (const auto& [key, value] : a.members()) {
        const Json* other = b.find(key);
        if (other && key != "at") count += 2 + shared_parts(value, *other);
    }
    return count + (a.is_object() && a["at"] == b["at"] ? 1 : 0);
}

/// An item that has at most been delayed outweighs any number of items that are only alike.
std::int64_t likeness(const Json& a, const Json& b) {
    constexpr std::int64_t unchanged = 1'000'000;
    const auto covers = [](const Json& x, const Json& y) {
        return std::ranges::all_of(x.members(),
                                   [&](const JsonMember& m) { return m.key == "at" || m.value == y[m.key]; });
    };
    const bool is_unchanged = a.is_object() ? covers(a, b) && covers(b, a) : a == b;
    return 1 + shared_parts(a, b) + (is_unchanged ? unchanged : 0);
}

std::vector<std::size_t> unmatched(const ItemPlaces& places, std::size_t size) {
    std::vector<bool> is_matched(size);
    for (const auto& place : places) {
        if (place) is_matched[*place] = true;
    }
    std::vector<std::size_t> rest;
    for (std::size_t i = 0; i < size; ++i) {
        if (!is_matched[i]) rest.push_back(i);
    }
    return rest;
}

std::unordered_set<std::string> texts_of(const JsonItems& items) {
    std::unordered_set<std::string> texts;
    for (const Json& item : items) texts.insert(to_text(item));
    return texts;
}

/// The items of a list from `begin` up to `end` have been replaced by `items`.
struct ListHunk {
    std::size_t begin = 0, end = 0;
    std::span<const Json> items;
};

ListHunk hunk_between(std::span<const Json> base, std::span<const Json> changed) {
    const std::size_t shorter = std::min(base.size(), changed.size());
    std::size_t head = 0, tail = 0;
    while (head < shorter && base[head] == changed[head]) ++head;
    while (head + tail < shorter && base[base.size() - 1 - tail] == changed[changed.size() - 1 - tail]) ++tail;
    return {head, base.size() - tail, changed.subspan(head, changed.size() - head - tail)};
}

}  // namespace

std::optional<ItemMatch> match_items(const JsonItems& before, const JsonItems& after) {
    ItemPlaces ends(before.size());
    std::size_t head = 0, rows = before.size(), columns = after.size();
    for (; rows > 0 && columns > 0 && before[head] == after[head]; ++head, --rows, --columns) ends[head] = head;
    for (; rows > 0 && columns > 0 && before[head + rows - 1] == after[head + columns - 1]; --rows, --columns)
        ends[head + rows - 1] = head + columns - 1;
    if (rows * columns > most_compared_pairs) return std::nullopt;

    // best[i][j] is the score of the best match of the middle parts from i and j on.
    std::vector best(rows + 1, std::vector<std::int64_t>(columns + 1));
    const auto paired = [&](std::size_t i, std::size_t j) {
        return likeness(before[head + i], after[head + j]) + best[i + 1][j + 1];
    };
    for (std::size_t i = rows; i-- > 0;) {
        for (std::size_t j = columns; j-- > 0;) best[i][j] = std::max({paired(i, j), best[i + 1][j], best[i][j + 1]});
    }
    const auto trace = [&](bool pairs_early) {
        ItemPlaces places = ends;
        for (std::size_t i = 0, j = 0; i < rows && j < columns;) {
            const bool may_skip_old = best[i][j] == best[i + 1][j], may_skip_new = best[i][j] == best[i][j + 1];
            if (best[i][j] == paired(i, j) && (pairs_early || (!may_skip_old && !may_skip_new))) {
                places[head + i++] = head + j++;
            } else {
                ++(may_skip_old ? i : j);
            }
        }
        return places;
    };
    ItemMatch match{trace(true)};
    match.added = unmatched(match.places, after.size());
    match.is_ambiguous = match.places != trace(false);
    return match;
}

bool may_hide_a_move(const JsonItems& before, const JsonItems& after, const ItemMatch& match) {
    std::unordered_set<std::string> displaced;
    JsonItems edited;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const auto place = match.places[i];
        if (place && after[*place] == before[i]) continue;
        displaced.insert(to_text(before[i]));
        if (place) edited.push_back(after[*place]);
    }
    return std::ranges::any_of(edited, [&](const Json& item) { return displaced.contains(to_text(item)); });
}

std::optional<ItemMatch> match_timed_items(const JsonItems& before, const JsonItems& after) {
    std::vector<std::size_t> order(after.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return time_of_item(after[i]); });
    JsonItems sorted;
    for (const std::size_t i : order) sorted.push_back(after[i]);
    auto match = match_items(before, sorted);
    if (!match) return match;
    for (auto& place : match->places) {
        if (place) place = order[*place];
    }
    match->added = unmatched(match->places, after.size());
    return match;
}

Json merge_matched_items(const JsonItems& project, const ItemMatch& in_project, const JsonItems& incoming,
                         const ItemMatch& in_incoming,
                         const std::function<Json(std::size_t, std::size_t, std::size_t)>& merge_item) {
    ItemPlaces base_of_project(project.size()), base_of_incoming(incoming.size());
    for (std::size_t i = 0; i < in_project.places.size(); ++i) {
        if (const auto place = in_project.places[i]) base_of_project[*place] = i;
        if (const auto place = in_incoming.places[i]) base_of_incoming[*place] = i;
    }
    // A new item follows the one that it followed in its own list, and any earlier ones that only the project has.
    std::multimap<std::size_t, const Json*> additions;
    std::size_t gap = 0;
    for (std::size_t i = 0; i < incoming.size(); ++i) {
        if (const auto base = base_of_incoming[i]) {
            if (const auto place = in_project.places[*base]) gap = *place + 1;
            continue;
        }
        while (gap < project.size() && !base_of_project[gap] && time_of_item(project[gap]) <= time_of_item(incoming[i]))
            ++gap;
        additions.emplace(gap, &incoming[i]);
    }
    Json woven = Json::list();
    auto addition = additions.begin();
    for (std::size_t i = 0; i <= project.size(); ++i) {
        for (; addition != additions.end() && addition->first == i; ++addition) woven.push(*addition->second);
        if (i == project.size()) break;
        const auto base = base_of_project[i];
        if (!base) {
            woven.push(project[i]);
        } else if (const auto place = in_incoming.places[*base]) {
            woven.push(merge_item(*base, i, *place));
        }
    }
    return woven;
}

std::optional<Json> merge_separate_ranges(const JsonItems& base, const JsonItems& one, const JsonItems& other) {
    ListHunk first = hunk_between(base, one), second = hunk_between(base, other);
    if (first.end > second.begin) std::swap(first, second);
    if (first.end > second.begin) return std::nullopt;
    const std::span<const Json> old(base);
    JsonItems merged;
    for (const auto part : {old.first(first.begin), first.items, old.subspan(first.end, second.begin - first.end),
                            second.items, old.subspan(second.end)}) {
        merged.insert(merged.end(), part.begin(), part.end());
    }
    return Json::list(std::move(merged));
}

std::optional<Json> merge_names(const JsonItems& base, const JsonItems& project, const JsonItems& incoming) {
    const auto in_base = texts_of(base), in_project = texts_of(project), in_incoming = texts_of(incoming);
    const auto shared_names = [&](JsonItems names) {
        std::erase_if(names, [&](const Json& name) {
            return !in_project.contains(to_text(name)) || !in_incoming.contains(to_text(name));
        });
        return names;
    };
    const JsonItems shared = shared_names(incoming);
    if (shared != shared_names(base) && shared != shared_names(project)) return std::nullopt;

    // A new name goes before the shared one that follows it in its own list, or else last.
    std::map<std::string, JsonItems> added_before;
    JsonItems added;
    for (const Json& name : incoming) {
        const std::string text = to_text(name);
        if (in_project.contains(text)) {
            std::ranges::move(std::exchange(added, {}), std::back_inserter(added_before[text]));
        } else if (!in_base.contains(text)) {
            added.push_back(name);
        }
    }
    JsonItems merged;
    for (const Json& name : project) {
        const std::string text = to_text(name);
        std::ranges::move(std::exchange(added_before[text], {}), std::back_inserter(merged));
        if (!in_base.contains(text) || in_incoming.contains(text)) merged.push_back(name);
    }
    std::ranges::move(added, std::back_inserter(merged));
    return Json::list(std::move(merged));
}

}  // namespace spellbench
