#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/analysis/debugger/ghost.hpp"
#include "editor/analysis/debugger/run_view.hpp"
#include "editor/playback/sandbox.hpp"

namespace spellbench {

/// Runs a scenario on a worker, and shows each finished run. A trial, which is another seed or commands given by hand,
/// changes the run without being part of the scenario.
class SandboxRunner {
public:
    SandboxRunner(Worker& worker, RunView& view, Ghost& ghost) : worker_(worker), view_(view), ghost_(ghost) {}

    [[nodiscard]] const SandboxRequest& request() const { return request_; }
    /// Runs another scenario, or none if the request is empty. Commands given by hand are kept until their subject is
    /// opened again. A request with a seed asks for one exact run of a batch, so they also wait until that trial ends.
    void open(SandboxRequest request);
    /// Runs the same scenario after an edit. The playhead and the selection stay, and there is a ghost.
    void revise(std::shared_ptr<const Definitions> database, ScenarioId scenario);
    /// Applies a rename to the commands given by hand. Call it before the renamed content is opened or revised.
    void follow(const Renaming& renaming);
    void run_again();
    void cancel();
    /// Whether the latest run was cancelled, so that the run that is shown, if any, is an earlier one.
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    /// From 0 to 1, while a run is under way.
    [[nodiscard]] std::optional<float> progress() const;

    // The trial. Changing it needs an open scenario.
    [[nodiscard]] bool has_trial() const { return request_.seed || !by_hand_.empty(); }
    [[nodiscard]] const std::vector<HandCommand>& by_hand() const { return by_hand_; }
    void add_command(HandCommand command);
    void try_seed(std::uint64_t seed);
    /// Runs again without the trial.
    void discard_trial();
    /// Drops it without running, for a caller that has written it into the scenario and will `revise`.
    void forget_trial();

private:
    void set_commands_aside();
    void take_up_commands();
    void give_up_running();

    Worker& worker_;
    RunView& view_;
    Ghost& ghost_;
    SandboxRequest request_;
    std::vector<HandCommand> by_hand_;
    std::map<std::string, std::vector<HandCommand>> set_aside_;  ///< By subject.
    bool cancelled_ = false;
};

}  // namespace spellbench
