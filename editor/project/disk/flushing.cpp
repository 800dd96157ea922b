#include "editor/project/disk/flushing.hpp"

#include <fcntl.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <unistd.h>
#endif

namespace spellbench {
namespace {

#ifdef _WIN32
int open_to_flush(const std::filesystem::path& path) { return _wsopen(path.c_str(), _O_WRONLY, _SH_DENYNO); }
bool flush_handle(int handle) { return _commit(handle) == 0; }
void close_handle(int handle) { _close(handle); }
#else
int open_to_flush(const std::filesystem::path& path) { return open(path.c_str(), O_RDONLY | O_CLOEXEC); }
bool flush_handle(int handle) { return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP; }
void close_handle(int handle) { close(handle); }
#endif

#ifdef __linux__
bool flush_whole_disk(int handle) { return syncfs(handle) == 0; }
#else
bool flush_whole_disk(int) { return false; }
#endif

}  // namespace

std::error_code flush_to_disk(const std::vector<std::filesystem::path>& paths) {
    // Each flush waits for the disk, which adds up to a minute for ten thousand files.
    constexpr std::size_t many = 100;
    for (const std::filesystem::path& path : paths) {
        const int handle = open_to_flush(path);
        if (handle == -1) continue;
        const bool has_flushed_all = paths.size() > many && flush_whole_disk(handle);
        const std::error_code error(has_flushed_all || flush_handle(handle) ? 0 : errno, std::generic_category());
        close_handle(handle);
        if (has_flushed_all || error) return error;
    }
    return {};
}

}  // namespace spellbench
