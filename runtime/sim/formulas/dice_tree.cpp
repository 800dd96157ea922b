#include "runtime/sim/formulas/dice_tree.hpp"

namespace spellbench::rules {

DiceTree::DiceTree(DryRun& dry_run)
    : dry_run_(dry_run), outer_(std::exchange(dry_run.tree, this)), outer_locals_(dry_run.locals_in_use) {
    begin_run();
}

void DiceTree::begin_run() {
    depth_ = 0;
    ways_ = outer_ != nullptr ? outer_->ways_ : 1;
    weight_ = Number{1};
    together_ = outer_ != nullptr ? outer_->together_ : std::nullopt;
    dry_run_.locals_in_use = outer_locals_;
}

bool DiceTree::next() {
    for (known_ = depth_; known_ > 0 && ++forks_[known_ - 1].taken == forks_[known_ - 1].ways;) --known_;
    begin_run();
    return known_ > 0;
}

std::uint32_t DiceTree::fork(std::uint32_t ways) {
    if (depth_ >= known_) forks_[depth_] = {0, ways};
    ways_ *= ways;
    return forks_[depth_++].taken;
}

bool DiceTree::has_room_for(std::uint32_t ways) {
    if (together_) return false;
    if (ways_ * ways <= most_ways) return true;
    dry_run_.is_estimate = true;
    together_ = static_cast<Together>(fork(static_cast<std::uint32_t>(Together::Count)));
    weight_ = weight_ * (*together_ >= Together::BelowMiddle ? 0.5_n : Number{});
    return false;
}

std::uint64_t DiceTree::draw(std::uint64_t greatest) {
    // A die with more faces is tried at its two ends, and in the middle of each of some equal parts.
    constexpr std::uint32_t most_faces = 20, parts = 8;
    if (greatest == 0) return 0;
    const bool is_small = greatest < most_faces;
    const std::uint32_t ways = is_small ? static_cast<std::uint32_t>(greatest) + 1 : parts + 2;
    if (!has_room_for(ways)) {
        if (together_ == Together::Lowest) return 0;
        if (together_ == Together::Highest) return greatest;
        return together_ == Together::BelowMiddle ? greatest / 2 : greatest - greatest / 2;
    }
    const std::uint32_t way = fork(ways);
    if (!is_small && way >= parts) {
        weight_ = {};
        return way == parts ? 0 : greatest;
    }
    weight_ = weight_ / Number{is_small ? ways : parts};
    if (is_small) return way;
    // The upper parts mirror the lower, so that rounding leaves their mean in the middle.
    const std::uint32_t lower = std::min(way, parts - 1 - way);
    const auto from_end =
        static_cast<std::uint64_t>((UnsignedWide{greatest} + 1) * (2 * lower + 1) / (UnsignedWide{parts} * 2));
    return way == lower ? from_end : greatest - from_end;
}

bool DiceTree::chance(Number probability) {
    if (probability <= 0 || probability >= 1) return probability > 0;
    if (!has_room_for(2)) {
        if (together_ < Together::BelowMiddle) return together_ == Together::Highest;
        return probability > (together_ == Together::BelowMiddle ? 0.75_n : 0.25_n);
    }
    const bool happens = fork(2) == 1;
    weight_ = weight_ * (happens ? probability : 1 - probability);
    return happens;
}

}  // namespace spellbench::rules
