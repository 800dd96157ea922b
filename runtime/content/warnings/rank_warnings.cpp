#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

namespace {

/// Workbooks and the editor write a rank list as `40/65/95`, but in a file that divides.
void warn_of_ranks_that_divide(const Survey& survey, Problems& problems) {
    for (const Cursor& formula : survey.formulas()) {
        const std::string& text = formula.text();
        if (std::ranges::count(text, '/') < 2 || text.find_first_not_of("0123456789./ -") != std::string::npos)
            continue;
        problems.push_back(formula.warning(
            concat("'", text, "' divides; in a file, a number for each rank is a list, as in [40, 65, 95]")));
    }
}

}  // namespace

void warn_of_ranks(const Survey& survey, Problems& problems) {
    warn_of_ranks_that_divide(survey, problems);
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
