#include "editor/playback/sources/part_player.hpp"

#include "editor/playback/worker.hpp"

namespace spellbench {

PartPlayer::PartPlayer(std::unique_ptr<InputReplayer> replayer, RunSource source, RunBudget budget)
    : replayer_(std::move(replayer)), run_(source, *replayer_, budget), last_checkpoint_(run_.start()) {
    // Restoring has migrated the state if it is saved otherwise now.
    agreement_.has_earlier_rules = replayer_->world().save() != replayer_->part().start().state;
    replayer_->world().record_to(&log_);
    replayer_->at_checkpoint = [this](const linking::Checkpoint& game) { compare_with(game); };
}

void PartPlayer::play(std::size_t frames, JobProgress& progress) {
    constexpr int steps_in_a_batch = 1024;
    while (replayer_->frames_done() < frames && !progress.cancelled) {
        for (int steps = 0; steps < steps_in_a_batch && replayer_->step(Number::max());) ++steps;
        run_.append(log_.events, log_.texts, *replayer_);
        log_.clear();
        progress.done = std::min(1.F, static_cast<float>(replayer_->frames_done()) / static_cast<float>(frames));
    }
}

void PartPlayer::compare_with(const linking::Checkpoint& game) {
    if (agreement_.diverged) return;
    const World& world = replayer_->world();
    if (world.now() != game.time || world.last_event() != game.last_event) {
        agreement_.diverged = game.time;
        agreement_.agreed = last_checkpoint_;
    } else if (game.hash && *game.hash != world.hash()) {
        agreement_.diverged = game.time;
        agreement_.agreed = agreement_.hashed.value_or(run_.start());
    } else if (game.hash) {
        agreement_.hashed = game.time;
    }
    last_checkpoint_ = game.time;
}

}  // namespace spellbench
