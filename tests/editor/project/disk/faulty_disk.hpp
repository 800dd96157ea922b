#pragma once

#include <csignal>
#include <cstdint>
#include <functional>

namespace spellbench::testing {

enum class DiskCall : std::uint8_t { Create, Write, Flush, Rename, Remove };

/// While it lives, `fault` is asked before each call of the C library that changes a file or folder, on any thread.
/// It gives the `errno` that the call is to fail with, or 0. What it does itself is left alone.
class FaultyDisk {
public:
    using Fault = std::function<int(DiskCall call, int number)>;

    explicit FaultyDisk(Fault fault);
    ~FaultyDisk();
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;

    [[nodiscard]] static int calls();
};

/// Does `work` in a process that gets `signal` just before its call of that number, from 0. Earlier calls are up to
/// `fault`. False if it finished first.
bool is_killed_at(int number, const std::function<void()>& work, const FaultyDisk::Fault& fault = {},
                  int signal = SIGKILL);

}  // namespace spellbench::testing
