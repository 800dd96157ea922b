#pragma once

#include <map>
#include <unordered_set>
#include <vector>

#include "editor/analysis/balance/subject_index.hpp"
#include "spellbench/events.hpp"

namespace spellbench {
class World;

namespace balance {

/// Throws Unanswerable if the sum passes a Number's bound.
void add_to_figure(Number& sum, Number amount, const SubjectIndex& subject_index, const FigureKey& figure);

/// Adds up the figures of a few runs, one after the other, from their events and from how they end.
class FigureCollector {
public:
    FigureCollector(const Definitions& database, const SubjectIndex& subject_index, std::size_t runs)
        : database_(database), subject_index_(subject_index), runs_(runs) {}

    void see(const EventLog& log);
    void add(const FigureKey& figure, Number amount);
    /// Ends the current run. Later events count for the next one.
    void close_run(const World& world);

    /// A value for each run, of each figure that came up.
    [[nodiscard]] const std::map<FigureKey, std::vector<Number>>& columns() const { return columns_; }

private:
    struct Member {
        std::size_t in_index = 0;
        std::optional<Time> alive_since;
        SkillId brought_by = SkillId::None;  ///< The skill that summoned or spawned it, or its summoner.
    };
    struct Presence {
        int instances = 0;
        Time since;
    };

    void add_member(const Event& spawn, std::string_view entry);
    void add_amount(const Event& event, FigureKind total);
    void add_stage(const Event& stage);
    /// Counts the part of a blow that has landed or been cancelled, with the stages that it passed.
    void add_blow(const Event& event);
    void count_instance(const Event& event, int change);
    void resume_life(ActorId actor, Time time);
    void end_life(ActorId actor, Time time);
    void add_win(const World& world);

    const Definitions& database_;
    const SubjectIndex& subject_index_;
    std::size_t runs_, run_ = 0;
    std::map<FigureKey, std::vector<Number>> columns_;

    // Of the run in hand.
    std::vector<Member> members_;  ///< By ActorId.
    std::map<std::pair<ActorId, EffectId>, Presence> active_;
    std::unordered_set<InstanceId> paused_;
    /// Of the blow that is being resolved: the part and the stage. All its parts pass theirs before the first lands.
    std::vector<std::pair<std::size_t, std::size_t>> stages_passed_;
    std::size_t parts_resolved_ = 0;
};

}  // namespace balance
}  // namespace spellbench
