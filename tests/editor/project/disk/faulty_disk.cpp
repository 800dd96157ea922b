#include "tests/editor/project/disk/faulty_disk.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

namespace spellbench::testing {
namespace {

FaultyDisk::Fault disk_fault;
std::atomic<bool> is_disk_faulty;
std::atomic<int> disk_calls;

bool disk_refuses(DiskCall call) {
    thread_local bool is_asking = false;
    if (!is_disk_faulty || is_asking) return false;
    is_asking = true;
    const int error = disk_fault(call, disk_calls++);
    is_asking = false;
    if (error != 0) errno = error;
    return error != 0;
}

template <class Result, class... Arguments>
Result call_the_real(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// These take the place of the C library's functions, for the C++ library too.
int faulty_open(const char* path, int flags, mode_t mode) asm("open");
FILE* faulty_fopen(const char* path, const char* mode) asm("fopen64");
int faulty_mkdir(const char* path, mode_t mode) asm("mkdir");
ssize_t faulty_write(int handle, const void* bytes, size_t size) asm("write");
ssize_t faulty_writev(int handle, const iovec* parts, int count) asm("writev");
int faulty_fsync(int handle) asm("fsync");
int faulty_rename(const char* from, const char* to) asm("rename");
int faulty_remove(const char* path) asm("remove");
int faulty_unlink(const char* path) asm("unlink");

int faulty_open(const char* path, int flags, mode_t mode) {
    return (flags & O_CREAT) && disk_refuses(DiskCall::Create) ? -1 : openat(AT_FDCWD, path, flags, mode);
}
FILE* faulty_fopen(const char* path, const char* mode) {
    return *mode != 'r' && disk_refuses(DiskCall::Create) ? nullptr : call_the_real<FILE*>("fopen64", path, mode);
}
int faulty_mkdir(const char* path, mode_t mode) {
    return disk_refuses(DiskCall::Create) ? -1 : call_the_real<int>("mkdir", path, mode);
}
ssize_t faulty_write(int handle, const void* bytes, size_t size) {
    return handle > 2 && disk_refuses(DiskCall::Write) ? -1 : call_the_real<ssize_t>("write", handle, bytes, size);
}
ssize_t faulty_writev(int handle, const iovec* parts, int count) {
    return handle > 2 && disk_refuses(DiskCall::Write) ? -1 : call_the_real<ssize_t>("writev", handle, parts, count);
}
// No test cuts the power, and waiting for the disk would be most of their time.
int faulty_fsync(int /*handle*/) { return disk_refuses(DiskCall::Flush) ? -1 : 0; }
int faulty_rename(const char* from, const char* to) {
    return disk_refuses(DiskCall::Rename) ? -1 : call_the_real<int>("rename", from, to);
}
int faulty_remove(const char* path) { return disk_refuses(DiskCall::Remove) ? -1 : call_the_real<int>("remove", path); }
int faulty_unlink(const char* path) { return disk_refuses(DiskCall::Remove) ? -1 : call_the_real<int>("unlink", path); }

FaultyDisk::FaultyDisk(Fault fault) {
    disk_fault = std::move(fault);
    disk_calls = 0;
    is_disk_faulty = true;
}

FaultyDisk::~FaultyDisk() { is_disk_faulty = false; }

int FaultyDisk::calls() { return disk_calls; }

bool is_killed_at(int number, const std::function<void()>& work, const FaultyDisk::Fault& fault, int signal) {
    const pid_t child = fork();
    if (child == 0) {
        std::signal(signal, SIG_DFL);
        const FaultyDisk disk([&](DiskCall call, int each) {
            if (each == number) raise(signal);
            return fault ? fault(call, each) : 0;
        });
        work();
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    const bool was_killed = WIFSIGNALED(status) && WTERMSIG(status) == signal;
    REQUIRE((was_killed || status == 0));
    return was_killed;
}

}  // namespace spellbench::testing
