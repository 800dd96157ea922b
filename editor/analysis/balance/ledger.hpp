#pragma once

#include <map>
#include <unordered_set>
#include <vector>

#include "editor/analysis/balance/roster.hpp"
#include "spellbench/events.hpp"

namespace spellbench {
class World;

namespace balance {

/// Throws Unanswerable if the sum passes a Number's bound.
void add_to_figure(Number& sum, Number amount, const Roster& roster, const Figure& figure);

/// Adds up the figures of a few runs, one after the other, from their events and from how they end.
class Ledger {
public:
    Ledger(const Definitions& database, const Roster& roster, std::size_t runs)
        : database_(database), roster_(roster), runs_(runs) {}

    void see(const EventLog& log);
    void add(const Figure& figure, Number amount);
    /// What is seen from now on belongs to the next run.
    void close_run(const World& world);

    /// A value for each run, of each figure that came up.
    [[nodiscard]] const std::map<Figure, std::vector<Number>>& columns() const { return columns_; }

private:
    struct Member {
        std::size_t in_roster = 0;
        std::optional<Time> alive_since;
    };
    struct Presence {
        int instances = 0;
        Time since;
    };

    void add_amount(const Event& event, Topic total);
    void add_blow(DamageTypeId type);
    void count_instance(const Event& event, int change);
    void end_life(ActorId actor, Time time);
    void add_win(const World& world);

    const Definitions& database_;
    const Roster& roster_;
    std::size_t runs_, run_ = 0;
    std::map<Figure, std::vector<Number>> columns_;

    // Of the run in hand.
    std::vector<Member> members_;  ///< By ActorId.
    std::map<std::pair<ActorId, EffectId>, Presence> active_;
    std::unordered_set<InstanceId> paused_;
    std::vector<std::size_t> stages_passed_;  ///< By the blow that is on its way.
};

}  // namespace balance
}  // namespace spellbench
