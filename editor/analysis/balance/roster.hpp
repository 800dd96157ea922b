#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/analysis/balance/figures.hpp"

namespace spellbench::balance {

/// A figure by the places of its subjects: in the Database, or among the Roster.
struct Figure {
    Topic topic = Topic::Win;
    std::size_t first = 0, second = 0;
    friend auto operator<=>(const Figure&, const Figure&) = default;
};

/// Who can appear in a scenario. Actors that come from one entry, by `count` or by being spawned again, are one.
class Roster {
public:
    Roster(const Definitions& database, ScenarioId scenario);

    [[nodiscard]] std::size_t actor(std::string_view entry) const;
    [[nodiscard]] std::size_t team(std::string_view name) const;
    [[nodiscard]] std::string name_of(const Figure& figure) const;
    /// The names that `check` accepts, up to a thousand of each topic.
    [[nodiscard]] std::vector<std::string> possible_figures() const;
    // Each throws Unanswerable if it names something that cannot be there.
    void check(const FigureName& name) const;
    void check_actors_in(std::string_view formula) const;

private:
    using Names = std::vector<std::string_view>;

    [[nodiscard]] const Names& subjects(Topic topic) const;
    /// Null for a topic with one subject.
    [[nodiscard]] const Names* second_subjects(Topic topic, std::size_t first) const;

    Names actors_, teams_, skills_, effects_, damage_types_,
        total_{"total"};  ///< Each is sorted, but for `no_subject`.
    std::vector<Names> stages_;
};

}  // namespace spellbench::balance
