#pragma once

#include "editor/playback/run.hpp"
#include "editor/playback/sources/input_replayer.hpp"
#include "spellbench/events.hpp"

namespace spellbench {

/// How far a replay is known to be what the game did.
struct Agreement {
    std::optional<Time> hashed;    ///< When the whole state was last found equal.
    std::optional<Time> diverged;  ///< The first checkpoint that differed.
    Time agreed;  ///< Once it has diverged: the last checkpoint at which what differs was seen to agree.
    /// Whether the game had an earlier version of the runtime, some of whose rules have been mended since.
    bool has_earlier_rules = false;
};

/// Makes a Run of a recorded part, and keeps it up with the part as that grows.
class PartPlayer {
public:
    PartPlayer(std::unique_ptr<InputReplayer> replayer, RunSource source, RunBudget budget = {});
    PartPlayer(const PartPlayer&) = delete;
    PartPlayer& operator=(const PartPlayer&) = delete;

    /// Plays until at least that many of the part's frames are done, or it is cancelled.
    void play(std::size_t frames, JobProgress& progress);
    [[nodiscard]] const Run& run() const { return run_; }
    /// Moves the run out. Nothing more may be played afterwards.
    Run take_run() { return std::move(run_); }
    [[nodiscard]] const Agreement& agreement() const { return agreement_; }

private:
    void compare_with(const linking::Checkpoint& game);

    EventLog log_;
    std::unique_ptr<InputReplayer> replayer_;
    Run run_;
    Agreement agreement_;
    Time last_checkpoint_;
};

}  // namespace spellbench
