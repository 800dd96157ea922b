#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/analysis/balance/figures.hpp"

namespace spellbench::balance {

/// A figure, with its subjects as indexes into the Definitions or the SubjectIndex.
struct FigureKey {
    FigureKind figure_kind = FigureKind::Win;
    std::size_t first = 0, second = 0;
    friend auto operator<=>(const FigureKey&, const FigureKey&) = default;
};

/// The actors, teams and assets that a scenario's figures can be about. Actors spawned from one entry count as one.
class SubjectIndex {
public:
    SubjectIndex(const Definitions& database, ScenarioId scenario);

    [[nodiscard]] std::size_t actor(std::string_view entry) const;
    [[nodiscard]] std::size_t team(std::string_view name) const;
    [[nodiscard]] std::string name_of(const FigureKey& figure) const;
    /// The names that `check` accepts, up to a thousand of each kind.
    [[nodiscard]] std::vector<std::string> possible_figures() const;
    // Each throws Unanswerable if it names something that cannot be there.
    void check(const FigureName& name) const;
    void check_actors_in(std::string_view formula) const;

private:
    using Names = std::vector<std::string_view>;

    [[nodiscard]] const Names& subjects(FigureKind figure_kind) const;
    /// Null for a kind with one subject.
    [[nodiscard]] const Names* second_subjects(FigureKind figure_kind, std::size_t first) const;

    Names actors_, teams_, skills_, effects_, damage_types_,
        total_{"total"};  ///< Each is sorted, but for `no_subject`.
    std::vector<Names> stages_;
};

}  // namespace spellbench::balance
