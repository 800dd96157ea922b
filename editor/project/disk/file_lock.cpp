#include "editor/project/disk/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <thread>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace spellbench {
namespace {

// `open_exclusively` gives -1 and sets `errno` if it fails: to EBUSY if another holds the file.
#ifdef _WIN32

int open_exclusively(const std::filesystem::path& file) {
    const int flags = _O_RDWR | _O_CREAT | _O_NOINHERIT | _O_TEMPORARY;
    const int handle = _wsopen(file.c_str(), flags, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    if (handle == -1 && errno == EACCES) errno = _waccess(file.c_str(), 0) == 0 ? EBUSY : EACCES;
    return handle;
}

void close_and_delete(int handle, const std::filesystem::path&) { _close(handle); }

#else

/// The last holder may have deleted the file since it was opened.
bool is_still_named(int handle, const std::filesystem::path& file) {
    struct stat opened{}, named{};
    return fstat(handle, &opened) == 0 && stat(file.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

int open_exclusively(const std::filesystem::path& file) {
    int handle = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    // One that another user has left may only be readable, which is enough.
    if (handle == -1 && errno == EACCES) {
        handle = open(file.c_str(), O_RDONLY | O_CLOEXEC);
        errno = EACCES;
    }
    if (handle == -1) return -1;
    // On a file system without locks nobody else can hold one either.
    if (flock(handle, LOCK_EX | LOCK_NB) == 0 ? is_still_named(handle, file) : errno != EWOULDBLOCK) return handle;
    close(handle);
    errno = EBUSY;
    return -1;
}

void close_and_delete(int handle, const std::filesystem::path& file) {
    unlink(file.c_str());
    close(handle);
}

#endif

}  // namespace

FileLock::FileLock(std::filesystem::path file, std::chrono::milliseconds timeout) : file_(std::move(file)) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (true) {
        handle_ = open_exclusively(file_);
        error_ = {handle_ == -1 ? errno : 0, std::generic_category()};
        if (!is_anothers() || std::chrono::steady_clock::now() >= deadline) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

FileLock::~FileLock() {
    if (held()) close_and_delete(handle_, file_);
}

}  // namespace spellbench
