// The editor's side of the link without its window: attaches to the first game, and replays it until it ends.

#include <iostream>
#include <thread>

#include "editor/analysis/analysed_run.hpp"
#include "editor/analysis/run_watcher.hpp"
#include "runtime/link/system.hpp"

int main() {
    using namespace spellbench;
    const auto rest = [] { std::this_thread::sleep_for(std::chrono::milliseconds(20)); };
    std::vector<linking::GameCard> games;
    while ((games = linking::running_games(linking::games_folder())).empty()) rest();

    Debugger debugger;
    RunWatcher watcher(debugger, games.front(), nullptr);
    for (; watcher.attached() || watcher.behind(); rest()) {
        debugger.update(0);
        watcher.update();
    }
    const Agreement& agreement = watcher.agreement();
    if (agreement.diverged || !agreement.hashed) return 1;
    std::cout << "replayed " << index_of(debugger.shown()->run.last_event()) << " events from "
              << watcher.recording().bytes().size() << " bytes; equal up to " << *agreement.hashed << " s\n";
}
