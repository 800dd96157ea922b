#pragma once

#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/capi/arguments.hpp"

namespace spellbench::capi {

/// A list returned to C. It owns copies of its strings, so later calls on the World cannot leave them dangling.
template <class Item>
class Reply {
public:
    void clear() {
        items_.clear();
        texts_.clear();
    }
    Item& add(const Item& item) { return items_.emplace_back(item); }
    const char* keep(std::string_view text) { return texts_.emplace_front(text).c_str(); }

    void give(const Item** items, std::size_t* count) const {
        required(items, "list");
        *required(count, "count") = items_.size();
        *items = items_.data();
    }

private:
    std::vector<Item> items_;
    std::forward_list<std::string> texts_;
};

}  // namespace spellbench::capi
