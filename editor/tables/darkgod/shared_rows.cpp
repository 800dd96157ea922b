#include "editor/tables/darkgod/shared_rows.hpp"

#include <algorithm>
#include <set>

namespace spellbench::tables::darkgod {

std::size_t SharedRows::ask(std::string id, Numbers numbers) {
    wishes_.push_back({std::move(id), std::move(numbers)});
    return wishes_.size() - 1;
}

bool SharedRows::is_met(const Wish& wish) const {
    return table_.has_row(wish.id) && std::ranges::all_of(wish.numbers, [&](const auto& wanted) {
               return table_.number(table_.row(wish.id), wanted.first) == wanted.second;
           });
}

void SharedRows::settle() {
    std::set<std::string> needed_as_is;
    for (const Wish& wish : wishes_) {
        if (is_met(wish)) needed_as_is.insert(wish.id);
    }
    std::map<std::pair<std::string, Numbers>, std::string> copies;
    for (Wish& wish : wishes_) {
        if (is_met(wish)) continue;
        const bool has_row = table_.has_row(wish.id);
        if (!has_row || !needed_as_is.insert(wish.id).second) {
            std::string& copy = copies[{wish.id, wish.numbers}];
            if (copy.empty()) copy = table_.new_id();
            if (has_row) table_.row(copy) = table_.row(wish.id);
            wish.id = copy;
        }
        for (const auto& [usual, number] : wish.numbers) table_.set(table_.row(wish.id), usual, number.text());
    }
}

}  // namespace spellbench::tables::darkgod
