#pragma once

#include <system_error>
#include <vector>

namespace spellbench {

/// While it lives, Ctrl+C, a plain `kill` and a closed terminal wait to end the program, unless another thread takes
/// them. On Windows it does nothing.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

    /// Returns an error if a signal is pending, so that the caller can stop while that is still safe.
    [[nodiscard]] std::error_code interruption() const;

private:
    std::vector<int> held_;
};

}  // namespace spellbench
