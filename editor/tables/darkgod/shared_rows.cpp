#include "editor/tables/darkgod/shared_rows.hpp"

#include <algorithm>
#include <map>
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

void SharedRows::reuse_made_rows() {
    if (wishes_.empty()) return;
    std::map<std::pair<std::string, Numbers>, const JsonMember*> by_wish;
    for (const JsonMember& made : made_rows_[table_.name()].members()) {
        table_.keep_clear_of(made.key);
        Numbers numbers = wishes_.front().numbers;
        for (auto& [usual, number] : numbers) number = made.value["cells"][usual].number().value_or(0);
        by_wish.emplace(std::pair(made.value["of"].text(), std::move(numbers)), &made);
    }
    for (Wish& wish : wishes_) {
        const auto found = by_wish.find({wish.id, wish.numbers});
        if (found == by_wish.end() || is_met(wish)) continue;
        const auto& [id, made] = *found->second;
        if (!table_.has_row(id)) {
            if (table_.has_row(wish.id)) table_.row(id) = table_.row(wish.id);
            table_.set_extra(table_.row(id), made["cells"], {});
        }
        if (is_met({id, wish.numbers})) wish.id = id;
    }
}

void SharedRows::note_made_row(const std::string& id, const Wish& wish) {
    Json cells = Json::object();
    for (const auto& [usual, number] : wish.numbers) cells.set(usual, number);
    if (!made_rows_.is_object()) made_rows_ = Json::object();
    if (!made_rows_[table_.name()].is_object()) made_rows_.set(table_.name(), Json::object());
    made_rows_.find(table_.name())->members().push_back({id, Json::object({{"of", wish.id}, {"cells", cells}})});
}

void SharedRows::settle() {
    reuse_made_rows();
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
            if (copy.empty()) {
                copy = table_.new_id();
                note_made_row(copy, wish);
            }
            if (has_row) table_.row(copy) = table_.row(wish.id);
            wish.id = copy;
        }
        for (const auto& [usual, number] : wish.numbers) table_.set(table_.row(wish.id), usual, number.text());
    }
}

}  // namespace spellbench::tables::darkgod
