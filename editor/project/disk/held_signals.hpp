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

    /// An error if one is waiting, so that work which can still be dropped is.
    [[nodiscard]] std::error_code interruption() const;

private:
    std::vector<int> held_;
};

}  // namespace spellbench
