#pragma once

#include <array>

#include "runtime/core/long_number.hpp"
#include "runtime/sim/state/dry_run.hpp"

namespace spellbench::rules {

/// Decides the dice of a dry run so that, over repeated runs of one piece of work, they fall in every way. Trees nest:
/// work whose dice are independent of the rest gets its own, and the results add up.
class DiceTree {
public:
    // Inlined, GCC does not see that the destructor takes the pointer back, and warns of it.
    SPELLBENCH_NOINLINE explicit DiceTree(DryRun& dry_run);
    DiceTree(const DiceTree&) = delete;
    DiceTree& operator=(const DiceTree&) = delete;
    ~DiceTree() { dry_run_.tree = outer_; }

    /// From 0 to `greatest`.
    std::uint64_t draw(std::uint64_t greatest);
    bool chance(Number probability);

    /// How likely this run's dice were. It is 0 for an end of a range, which is tried only for the least and the most.
    [[nodiscard]] const LongNumber& weight() const { return weight_; }
    /// Prepares the next run. Returns false if there is none.
    bool next();

private:
    /// When a run's forks, with those of the trees around it, multiply to more, the rest of its dice fall together.
    static constexpr std::uint32_t most_ways = 2048;
    enum class Together : std::uint8_t { Lowest, Highest, BelowMiddle, AboveMiddle, Count };
    struct Fork {
        std::uint32_t taken = 0, ways = 0;
    };

    std::uint32_t fork(std::uint32_t ways);
    bool has_room_for(std::uint32_t ways);
    void begin_run();

    DryRun& dry_run_;
    DiceTree* outer_;
    std::size_t outer_locals_;
    std::array<Fork, 16> forks_;  ///< Each has two ways or more, so `most_ways` bounds them.
    std::size_t depth_ = 0, known_ = 0;
    std::uint32_t ways_ = 1;
    std::optional<Together> together_;
    LongNumber weight_;
};

/// Runs `work`, which returns a Spread, once for each way that its dice can fall.
Spread over_all_dice(DryRun& dry_run, const auto& work) {
    DiceTree tree(dry_run);
    Spread all{Number::max(), 0, -Number::max()};
    LongNumber mean;
    do {
        const Spread one = work();
        all.least = std::min(all.least, one.least);
        all.most = std::max(all.most, one.most);
        mean += tree.weight() * one.mean;
    } while (tree.next());
    all.mean = Number::saturated(mean.rounded_millionths());
    return all;
}

}  // namespace spellbench::rules
