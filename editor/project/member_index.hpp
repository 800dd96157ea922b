#pragma once

#include <string_view>
#include <unordered_map>

#include "runtime/core/json.hpp"

namespace spellbench {

/// Finds the members of an object that may be long, such as a project's tags. The object must outlive it.
class MemberIndex {
public:
    explicit MemberIndex(const Json* object) {
        if (!object) return;
        for (const JsonMember& member : object->members()) members_.emplace(member.key, &member.value);
    }

    /// Null if there is none.
    [[nodiscard]] const Json* find(std::string_view key) const {
        const auto found = members_.find(key);
        return found == members_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string_view, const Json*> members_;
};

/// Calls `visit` with each key of either object and its two values, those of `first` first.
template <class Visit>
void for_each_key(const Json& first, const Json& second, Visit visit) {
    const MemberIndex in_first(&first), in_second(&second);
    for (const auto& [key, value] : first.members()) visit(key, &value, in_second.find(key));
    for (const auto& [key, value] : second.members()) {
        if (!in_first.find(key)) visit(key, nullptr, &value);
    }
}

}  // namespace spellbench
