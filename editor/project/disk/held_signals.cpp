#include "editor/project/disk/held_signals.hpp"

#include <algorithm>
#include <csignal>

namespace spellbench {

#ifdef _WIN32

HeldSignals::HeldSignals() = default;
HeldSignals::~HeldSignals() = default;
std::error_code HeldSignals::interruption() const { return {}; }

#else

namespace {

/// Whether it was blocked before. `how` is `SIG_BLOCK` or `SIG_UNBLOCK`.
bool mask_signal(int how, int signal) {
    sigset_t only{}, before{};
    sigemptyset(&only);
    sigaddset(&only, signal);
    pthread_sigmask(how, &only, &before);
    return sigismember(&before, signal) == 1;
}

}  // namespace

HeldSignals::HeldSignals() {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        struct sigaction action{};
        const bool is_fatal = sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL;
        if (is_fatal && !mask_signal(SIG_BLOCK, signal)) held_.push_back(signal);
    }
}

HeldSignals::~HeldSignals() {
    for (const int signal : held_) mask_signal(SIG_UNBLOCK, signal);
}

std::error_code HeldSignals::interruption() const {
    sigset_t waiting{};
    sigpending(&waiting);
    const bool is_waiting = std::ranges::any_of(held_, [&](int signal) { return sigismember(&waiting, signal) == 1; });
    return is_waiting ? std::make_error_code(std::errc::interrupted) : std::error_code();
}

#endif

}  // namespace spellbench
