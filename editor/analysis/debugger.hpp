#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/analysis/breakpoints.hpp"
#include "editor/analysis/focus.hpp"
#include "editor/playback/sandbox.hpp"
#include "editor/playback/seeker.hpp"

namespace spellbench {

struct AnalysedRun;
struct Comparison;

/// What the transport can ask of a running game.
class GameControls {
public:
    virtual ~GameControls() = default;
    [[nodiscard]] virtual bool paused() const = 0;
    virtual void set_paused(bool paused) = 0;
    /// To the end of the next instant that has an event, where it pauses.
    virtual void step() = 0;
    virtual void send(const Json& command) = 0;
};

/// All that the debugger's panels share: the run on show, its ghost, the playhead and the selection. Runs are made
/// on a worker, so no call but `wait` blocks for one.
class Debugger {
public:
    // What the application does.
    /// Runs another scenario, cancelling any run under way. Commands given by hand wait until their subject is opened
    /// again; with a seed, which asks for one very run of a batch, until that trial ends.
    void open(SandboxRequest request);
    /// Runs the same scenario after an edit: the playhead and the selection stay, and there is a ghost.
    void revise(std::shared_ptr<const Definitions> database, ScenarioId scenario);
    /// Keeps the commands given by hand with their subject, and true to what they name. Call it before the renamed
    /// content is opened or revised.
    void follow(const Renaming& renaming);
    /// While the content does not compile, the last good run stays on show, marked as stale.
    void set_stale(bool stale) { stale_ = stale; }
    /// There is nothing to run any more.
    void clear();
    /// Call it once a frame: takes in finished work and, while playing, moves the playhead.
    void update(double seconds);
    /// Whether `update` has work yet to take in.
    [[nodiscard]] bool busy() const { return runner_.busy() || breakpoints_.searching(); }
    /// Blocks until all work is taken in. For callers without frames.
    void wait();

    // Runs that are made elsewhere: a recording's, or a live game's.
    /// Shows `run`, or nothing yet, in place of the sandbox until `open` or `clear`.
    void watch(std::shared_ptr<const AnalysedRun> run);
    [[nodiscard]] bool watching() const { return watching_; }
    /// Takes the run on show with more at its end. A playhead that was at the end stays there. Not while `busy`.
    void grow(std::shared_ptr<const AnalysedRun> run);
    /// Has playing, pausing, stepping past the end, acting and breakpoints work the game behind the run; null stops it.
    void control(GameControls* game);

    // The run.
    /// Null until the first run has finished.
    [[nodiscard]] const std::shared_ptr<const AnalysedRun>& shown() const { return shown_; }
    /// Whether the ids of `run`, which may be null, hold for the run on show.
    [[nodiscard]] bool shows_simulation_of(const AnalysedRun* run) const;
    [[nodiscard]] const SandboxRequest& request() const { return request_; }
    /// Whether the content has errors, so that what is shown is from before them.
    [[nodiscard]] bool stale() const { return stale_ && !watching_; }
    /// Whether the latest run was cancelled, so that what is shown, if anything, is an earlier one.
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    /// Whether what is on show, if anything, is of another scenario than the one asked for.
    [[nodiscard]] bool opening() const { return opening_; }
    /// From 0 to 1, while a run is under way.
    [[nodiscard]] std::optional<float> progress() const;
    void cancel();
    void run_again();

    // The ghost.
    [[nodiscard]] const std::shared_ptr<const AnalysedRun>& ghost() const { return ghost_; }
    /// How the run on show differs from the ghost. Null without a ghost.
    [[nodiscard]] const Comparison* comparison() const { return comparison_.get(); }
    [[nodiscard]] bool ghost_pinned() const { return ghost_pinned_; }
    /// Unless the ghost is pinned, the run on show becomes the ghost when the next comes. Until then, revisions add up
    /// against one ghost, so that a drag or a typed number is compared with what was there before it.
    void renew_ghost() { ghost_due_ = true; }
    /// Makes the run on show the ghost of all that follow.
    void pin_ghost();
    void forget_ghost();

    // The playhead.
    [[nodiscard]] Moment playhead() const { return playhead_; }
    /// Needs a run on show. Valid until the playhead or the run changes.
    [[nodiscard]] const World& state();
    void seek(Time time);
    /// Pauses, and selects the next or the previous event.
    void step_forward();
    void step_back();
    [[nodiscard]] bool playing() const { return game_ != nullptr ? !game_->paused() : playing_; }
    void set_playing(bool playing);
    [[nodiscard]] double speed() const { return speed_; }
    void set_speed(double speed);

    // The selection.
    [[nodiscard]] const Focus& focus() const { return focus_; }
    /// Also moves the playhead to it.
    void select(EventId event);
    void select(Focus focus) { focus_ = focus; }

    // Breakpoints.
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    /// Each goes to the nearest hit in its direction, or to that end of the run, once the search for hits is over.
    void continue_forward();
    void continue_back();

    // A trial: another seed and commands given by hand, which are no part of the scenario. These need a run on show.
    /// Gives a command at the playhead, or says why it cannot.
    [[nodiscard]] std::optional<std::string> act(Json command);
    [[nodiscard]] const std::vector<HandCommand>& by_hand() const { return by_hand_; }
    void try_seed(std::uint64_t seed);
    [[nodiscard]] bool has_trial() const { return request_.seed || !by_hand_.empty(); }
    /// Runs again without it.
    void discard_trial();
    /// For a caller that has written it into the scenario, and will `revise`.
    void forget_trial();

private:
    enum class Direction : std::int8_t { Back, Forward };

    void show(std::shared_ptr<const AnalysedRun> run);
    void set_ghost(std::shared_ptr<const AnalysedRun> ghost, std::shared_ptr<const Comparison> comparison);
    void carry_selection_to(const AnalysedRun& next);
    void stop_at(Moment hit);
    void move_to(Moment moment);
    void play_on(double seconds);
    void finish_continuing();
    void recall_dropped_events();
    void take_same_run(std::shared_ptr<const AnalysedRun> run);
    void stop_game_at_new_hit();
    void set_commands_aside();
    void take_up_commands();
    void give_up_running();

    SandboxRequest request_;
    std::vector<HandCommand> by_hand_;
    std::map<std::string, std::vector<HandCommand>> set_aside_;  ///< By subject.
    std::shared_ptr<const AnalysedRun> shown_, ghost_;
    std::shared_ptr<const Comparison> comparison_;
    bool opening_ = true;
    bool stale_ = false, cancelled_ = false, ghost_pinned_ = false, ghost_due_ = true, playing_ = false;
    bool sought_ = false;  ///< Whether the user has moved the playhead since events were last recalled for it.
    bool watching_ = false;
    GameControls* game_ = nullptr;
    std::optional<Moment> hits_are_new_after_;
    double speed_ = 1;
    Moment playhead_;
    Focus focus_;
    std::unique_ptr<Seeker> seeker_;
    std::optional<Direction> continuing_;
    Breakpoints breakpoints_;
    Worker runner_;
};

}  // namespace spellbench
