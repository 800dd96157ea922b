#include "editor/project/json_merge.hpp"

#include <algorithm>
#include <array>

#include "editor/project/item_matching.hpp"
#include "editor/project/member_index.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {
namespace {

bool same_value(const Json* a, const Json* b) { return a && b ? *a == *b : a == b; }

std::optional<Json> copy_of(const Json* value) { return value ? std::optional(*value) : std::nullopt; }

const JsonItems& items_or_none(const Json* list) {
    static const JsonItems none;
    return list ? list->items() : none;
}

const Json& object_or_empty(const Json* object) {
    static const Json empty = Json::object();
    return object ? *object : empty;
}

/// Files leave an empty list or object out, so an absent value may stand for one.
bool are_or_lack(Json::Type type, const Json* a, const Json* b) {
    return (!a || a->type() == type) && (!b || b->type() == type);
}

std::optional<Json> unless_emptied(Json merged, const Json* project, const Json* incoming) {
    if ((!project || !incoming) && merged.items().empty() && merged.members().empty()) return std::nullopt;
    return merged;
}

bool holds_only(const JsonItems& items, Json::Type type) {
    return std::ranges::all_of(items, [&](const Json& item) { return item.type() == type; });
}

/// Whether it is clear which item became which, and the other side has not edited one that this side removed.
bool can_merge_items(const JsonItems& base, const ItemMatch& side, const JsonItems& other, const ItemMatch& in_other) {
    if (side.is_ambiguous) return false;
    for (std::size_t i = 0; i < base.size(); ++i) {
        if (side.places[i]) continue;
        // A removal beside an addition may be a move.
        if (!side.added.empty()) return false;
        if (const auto place = in_other.places[i]; place && other[*place] != base[i]) return false;
    }
    return true;
}

/// Nothing if the two sides' changes cannot be told apart.
std::optional<Json> merge_lists(const JsonItems& base, const JsonItems& project, const JsonItems& incoming,
                                const std::string& pointer, const MergeRules& rules) {
    const auto merge_item = [&](std::size_t old, std::size_t ours, std::size_t theirs) {
        return *merge_three_ways(&base[old], &project[ours], &incoming[theirs], child_pointer(pointer, ours), rules);
    };
    if (holds_only(project, Json::Type::Text) && holds_only(incoming, Json::Type::Text))
        return merge_names(base, project, incoming);
    if (holds_only(project, Json::Type::Number) && holds_only(incoming, Json::Type::Number)) {
        if (project.size() != base.size() || incoming.size() != base.size()) return std::nullopt;
        Json merged = Json::list();
        for (std::size_t i = 0; i < base.size(); ++i) merged.push(merge_item(i, i, i));
        return merged;
    }
    const auto in_project = match_items(base, project), in_incoming = match_items(base, incoming);
    if (!in_project || !in_incoming || !can_merge_items(base, *in_project, incoming, *in_incoming) ||
        !can_merge_items(base, *in_incoming, project, *in_project)) {
        return std::nullopt;
    }
    if (rules.edits_are_unrelated &&
        (may_hide_a_move(base, project, *in_project) || may_hide_a_move(base, incoming, *in_incoming)))
        return std::nullopt;
    // Both may have added the same hit in different words.
    if (!in_project->added.empty() && !in_incoming->added.empty()) return std::nullopt;
    return merge_matched_items(project, *in_project, incoming, *in_incoming, merge_item);
}

std::optional<Json> carry_list(const JsonItems& before, const JsonItems& project, const JsonItems& after,
                               const std::string& pointer, const MergeRules& rules) {
    if (holds_only(project, Json::Type::Text) && holds_only(after, Json::Type::Text))
        return merge_names(before, project, after);
    if (!holds_only(project, Json::Type::Object)) return Json::list(after);
    const auto in_project = match_timed_items(before, project), in_after = match_items(before, after);
    if (!in_project || !in_after) return std::nullopt;
    return merge_matched_items(
        project, *in_project, after, *in_after, [&](std::size_t old, std::size_t ours, std::size_t now) {
            return *carry_changes(&before[old], &project[ours], &after[now], child_pointer(pointer, ours), rules);
        });
}

std::optional<Json> settled(const Json* project, const Json* incoming, const std::string& pointer,
                            const MergeRules& rules) {
    return copy_of(rules.settle({pointer, copy_of(project), copy_of(incoming)}) == MergeSide::Project ? project
                                                                                                      : incoming);
}

std::optional<Json> merge_members(const Json* base, const Json* project, const Json* incoming,
                                  const std::string& pointer, const MergeRules& rules,
                                  decltype(merge_three_ways)& merge_member) {
    const MemberIndex in_base(base);
    Json merged = Json::object();
    for_each_key(object_or_empty(project), object_or_empty(incoming),
                 [&](const std::string& key, const Json* ours, const Json* theirs) {
                     auto value = merge_member(in_base.find(key), ours, theirs, child_pointer(pointer, key), rules);
                     if (value) merged.members().push_back({key, std::move(*value)});
                 });
    return unless_emptied(std::move(merged), project, incoming);
}

/// Whether its entries have nothing to do with each other, unlike the fields of a hit.
bool is_loose_collection(std::string_view pointer) {
    return std::ranges::any_of(std::array{"/extra", "/attributes", "/tags", "/damage_types"},
                               [&](std::string_view name) { return pointer.ends_with(name); });
}

}  // namespace

std::optional<Json> merge_three_ways(const Json* base, const Json* project, const Json* incoming,
                                     const std::string& pointer, const MergeRules& rules) {
    if (same_value(base, incoming) || same_value(project, incoming)) return copy_of(project);
    if (same_value(base, project)) return copy_of(incoming);
    if (are_or_lack(Json::Type::Object, project, incoming) && ((project && incoming) || is_loose_collection(pointer)))
        return merge_members(base, project, incoming, pointer, rules, merge_three_ways);
    if (are_or_lack(Json::Type::List, project, incoming) && (!base || base->is_list())) {
        auto merged = merge_lists(items_or_none(base), items_or_none(project), items_or_none(incoming), pointer, rules);
        if (!merged && rules.edits_are_unrelated)
            merged = merge_separate_ranges(items_or_none(base), items_or_none(incoming), items_or_none(project));
        if (merged) return unless_emptied(std::move(*merged), project, incoming);
    }
    return settled(project, incoming, pointer, rules);
}

MergedJson merge_json(const Json& base, const Json& mine, const Json& theirs) {
    MergedJson merged;
    const auto take_theirs = [&](const Difference&) {
        merged.has_conflict = true;
        return MergeSide::Project;
    };
    merged.value = *merge_three_ways(&base, &theirs, &mine, "", {take_theirs, true});
    return merged;
}

std::optional<Json> carry_changes(const Json* before, const Json* project, const Json* after,
                                  const std::string& pointer, const MergeRules& rules) {
    if (same_value(before, after)) return copy_of(project);
    if (!project || same_value(before, project)) return copy_of(after);
    if (are_or_lack(Json::Type::Object, project, after))
        return merge_members(before, project, after, pointer, rules, carry_changes);
    if (!are_or_lack(Json::Type::List, project, after)) return copy_of(after);
    auto carried = carry_list(items_or_none(before), project->items(), items_or_none(after), pointer, rules);
    return carried ? unless_emptied(std::move(*carried), project, after) : settled(project, after, pointer, rules);
}

void list_differences(const Json* project, const Json* incoming, const std::string& pointer,
                      std::vector<Difference>& differences) {
    if (same_value(project, incoming)) return;
    const bool both = project && incoming;
    if (both && project->is_object() && incoming->is_object()) {
        for_each_key(*project, *incoming, [&](const std::string& key, const Json* before, const Json* after) {
            list_differences(before, after, child_pointer(pointer, key), differences);
        });
    } else if (both && !project->items().empty() && project->items().front().is_object() && incoming->is_list()) {
        const auto item = [](const Json* list, std::size_t i) {
            return i < list->items().size() ? &list->items()[i] : nullptr;
        };
        for (std::size_t i = 0; item(project, i) || item(incoming, i); ++i) {
            list_differences(item(project, i), item(incoming, i), child_pointer(pointer, i), differences);
        }
    } else {
        differences.push_back({pointer, copy_of(project), copy_of(incoming)});
    }
}

}  // namespace spellbench
