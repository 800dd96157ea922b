#include "editor/analysis/debugger/ghost.hpp"

#include <utility>

#include "editor/analysis/comparison.hpp"

namespace spellbench {

void Ghost::set(SharedRun run, std::shared_ptr<const Comparison> comparison) {
    due_ = run == nullptr;
    worker_.discard(std::exchange(run_, std::move(run)));
    comparison_ = std::move(comparison);
}

void Ghost::pin(SharedRun shown) {
    pinned_ = true;
    set(std::move(shown), std::make_shared<const Comparison>());
}

void Ghost::forget() {
    pinned_ = false;
    set(nullptr, nullptr);
}

}  // namespace spellbench
