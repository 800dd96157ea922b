#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/analysis/debugger/sandbox_runner.hpp"
#include "editor/analysis/debugger/transport.hpp"

namespace spellbench {

/// Holds the parts that the debugger's panels share, and switches them between the sandbox and a run that is watched.
/// Runs are made on a worker, so only `wait` blocks.
class Debugger {
public:
    [[nodiscard]] RunView& view() { return view_; }
    [[nodiscard]] Transport& transport() { return transport_; }
    [[nodiscard]] SandboxRunner& sandbox() { return sandbox_; }
    [[nodiscard]] Ghost& ghost() { return ghost_; }
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    /// Null until the first run has finished.
    [[nodiscard]] const std::shared_ptr<const AnalysedRun>& shown() const { return view_.shown(); }

    /// Stops playing or watching, and runs another scenario in the sandbox.
    void open(SandboxRequest request);
    /// Shows a run of a recording or a live game, or null for none yet, until `open` or `clear`.
    void watch(std::shared_ptr<const AnalysedRun> run);
    [[nodiscard]] bool watching() const { return watching_; }
    /// Shows nothing.
    void clear();
    /// While the content has errors, the sandbox's last good run is still shown, marked as stale.
    void set_stale(bool stale) { stale_ = stale; }
    [[nodiscard]] bool stale() const { return stale_ && !watching_; }

    /// Gives a command to the live game, or at the sandbox's playhead. Needs a run. Returns why it cannot, if so.
    [[nodiscard]] std::optional<std::string> act(Json command);
    /// Makes the sandbox's run the ghost of all later ones.
    void pin_ghost();

    /// Call it once a frame. Collects finished work and, while playing, moves the playhead.
    void update(double seconds);
    /// Whether `update` has work still to collect.
    [[nodiscard]] bool busy() const { return worker_.busy() || breakpoints_.searching(); }
    /// Blocks until all work is collected. For callers without frames.
    void wait();

private:
    Worker worker_;
    Breakpoints breakpoints_;
    RunView view_{worker_, breakpoints_};
    Transport transport_{view_, breakpoints_};
    Ghost ghost_{worker_};
    SandboxRunner sandbox_{worker_, view_, ghost_};
    bool watching_ = false, stale_ = false;
};

}  // namespace spellbench
