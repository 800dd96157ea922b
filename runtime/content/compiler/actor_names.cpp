#include "runtime/content/compiler/actor_names.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// Takes `_12` off the end of `id` and gives 12. Gives 0, and takes nothing, if it does not end so.
std::uint32_t take_suffix(std::string_view& id) {
    const std::size_t bar = id.rfind('_');
    if (bar == std::string_view::npos || id.substr(bar).starts_with("_0")) return 0;
    std::uint32_t suffix = 0;
    const char* const end = id.data() + id.size();
    if (std::from_chars(id.data() + bar + 1, end, suffix).ptr != end || suffix == 0) return 0;
    id = id.substr(0, bar);
    return suffix;
}

}  // namespace

ActorNames::Entry& ActorNames::enter(std::string_view id, std::optional<std::uint32_t> count) {
    constexpr std::uint32_t listed_of_a_crowd = 9;
    Entry& entry = entries_[std::string(id)];
    if (!count && !entry.alone) ids_.emplace_back(id);
    for (std::uint32_t n = entry.crowd + 1; n <= std::min(count.value_or(0), listed_of_a_crowd); ++n) {
        ids_.push_back(concat(id, '_', n));
    }
    entry.alone = entry.alone || !count;
    entry.crowd = std::max(entry.crowd, count.value_or(0));
    return entry;
}

void ActorNames::add(std::string_view id, std::optional<std::uint32_t> count) { enter(id, count); }

void ActorNames::add_spawned(std::string_view id, std::optional<std::uint32_t> count) {
    enter(id, count).spawned = true;
}

bool ActorNames::has_crowd(std::string_view id) const {
    const auto found = entries_.find(id);
    return (found != entries_.end() && found->second.crowd > 0) || (outer_ && outer_->has_crowd(id));
}

bool ActorNames::has_in_crowd(std::string_view id) const {
    const std::uint32_t suffix = take_suffix(id);
    const auto found = entries_.find(id);
    return suffix != 0 && found != entries_.end() && suffix <= found->second.crowd;
}

bool ActorNames::has(std::string_view id) const {
    if (const auto found = entries_.find(id); found != entries_.end() && found->second.alone) return true;
    // One suffix may come from a `count`, and one from the id being in use.
    std::string_view stem = id;
    for (int suffixes = 0; suffixes < 2 && take_suffix(stem) != 0; ++suffixes) {
        if (const auto found = entries_.find(stem); found != entries_.end() && found->second.spawned) return true;
    }
    return has_in_crowd(id) || (outer_ && outer_->has(id));
}

}  // namespace spellbench
