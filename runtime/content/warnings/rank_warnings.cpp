#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

void warn_of_ranks(const Survey& survey, Problems& problems) {
    const auto length = [](const Cursor& list) { return list.json().items().size(); };
    std::map<const Asset*, const Cursor*> longest;
    for (const Cursor& list : survey.rank_lists()) {
        const Cursor*& known = longest[&list.asset()];
        if (known == nullptr || length(list) > length(*known)) known = &list;
    }
    for (const Cursor& list : survey.rank_lists()) {
        const Cursor& other = *longest[&list.asset()];
        if (length(list) == length(other) || length(list) < 2) continue;
        problems.push_back(list.warning(
            concat("this list has ", length(list), " ranks, but '", other.pointer().substr(1), "' has ", length(other),
                   ", so the higher ranks repeat its last number; give every rank its own")));
    }
}

}  // namespace spellbench
