#pragma once

#include <deque>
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
        texts_used_ = 0;
    }
    Item& add(const Item& item) { return items_.emplace_back(item); }
    const char* keep(std::string_view text) {
        if (texts_used_ == texts_.size()) texts_.emplace_back();
        return texts_[texts_used_++].assign(text).c_str();
    }
    const char* keep_unless_empty(std::string_view text) { return text.empty() ? nullptr : keep(text); }

    void give(const Item** items, std::size_t* count) const {
        required(items, "list");
        *required(count, "count") = items_.size();
        *items = items_.data();
    }

private:
    std::vector<Item> items_;
    std::deque<std::string> texts_;  ///< Those past `texts_used_` are kept for their memory.
    std::size_t texts_used_ = 0;
};

}  // namespace spellbench::capi
