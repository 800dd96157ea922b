#ifdef _WIN32
#define _CRT_RAND_S  // NOLINT: it asks <cstdlib> for rand_s.
#endif
#include <cstdlib>

// Only after that.
#include "runtime/core/hash.hpp"
#include "runtime/link/system.hpp"

#ifdef _WIN32
#include <winsock2.h>
// Only after that.
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#endif

namespace spellbench::linking {

namespace fs = std::filesystem;

bool write_and_flush(const OpenFile& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

#ifdef _WIN32

namespace {

std::optional<std::uintptr_t> valid_socket(SOCKET socket) {
    return socket == INVALID_SOCKET ? std::nullopt : std::optional<std::uintptr_t>(socket);
}

}  // namespace

std::optional<std::string> make_secret() {
    std::string secret;
    for (unsigned high = 0, low = 0; secret.size() < secret_length;) {
        if (rand_s(&high) != 0 || rand_s(&low) != 0) return std::nullopt;
        secret += hash_text(std::uint64_t{high} << 32U | low);
    }
    return secret;
}

fs::path games_folder() {
    const wchar_t* local = _wgetenv(L"LOCALAPPDATA");
    return local != nullptr ? fs::path(local) / "Spellbench" / "games" : fs::path();
}

/// It inherits the access list of the user's own folder.
bool write_private_file(const fs::path& file, std::string_view text) {
    return write_and_flush(open_file(file, FileUse::Write), text);
}

OpenFile open_file(const fs::path& file, FileUse use) {
    return OpenFile(_wfopen(file.c_str(), use == FileUse::Read ? L"rbN" : L"wbN"));
}

std::optional<std::uintptr_t> open_socket() {
    return valid_socket(
        WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

std::optional<std::uintptr_t> accept_socket(std::uintptr_t listener) {
    const auto socket = valid_socket(accept(listener, nullptr, nullptr));
    // Under Wine it does not take after the listener in this.
    if (socket) SetHandleInformation(reinterpret_cast<HANDLE>(*socket), HANDLE_FLAG_INHERIT, 0);
    return socket;
}

void close_socket(std::uintptr_t socket) { closesocket(socket); }

std::uint32_t this_process() { return GetCurrentProcessId(); }

bool is_running(std::uint32_t process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, process);
    if (handle == nullptr) return GetLastError() == ERROR_ACCESS_DENIED;
    const bool running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return running;
}

#else

namespace {

std::optional<std::uintptr_t> valid_socket(int socket) {
    if (socket < 0) return std::nullopt;
#ifdef __APPLE__
    // It can say neither when the socket is made.
    const int yes = 1;
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &yes, sizeof yes);
#endif
    return socket;
}

}  // namespace

std::optional<std::string> make_secret() {
    std::uint64_t words[2]{};
    if (getentropy(static_cast<void*>(words), sizeof words) != 0) return std::nullopt;
    return hash_text(words[0]) + hash_text(words[1]);
}

fs::path games_folder() {
    const char* state = std::getenv("XDG_STATE_HOME");
    if (state != nullptr && *state != '\0') return fs::path(state) / "spellbench/games";
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != '\0' ? fs::path(home) / ".local/state/spellbench/games" : fs::path();
}

bool write_private_file(const fs::path& file, std::string_view text) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0) return false;
    const bool written = write(descriptor, text.data(), text.size()) == std::ssize(text);
    return close(descriptor) == 0 && written;
}

OpenFile open_file(const fs::path& file, FileUse use) {
    return OpenFile(std::fopen(file.c_str(), use == FileUse::Read ? "rbe" : "wbe"));
}

#ifdef __APPLE__
std::optional<std::uintptr_t> open_socket() { return valid_socket(socket(AF_INET, SOCK_STREAM, 0)); }

std::optional<std::uintptr_t> accept_socket(std::uintptr_t listener) {
    return valid_socket(accept(static_cast<int>(listener), nullptr, nullptr));
}
#else
std::optional<std::uintptr_t> open_socket() { return valid_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)); }

std::optional<std::uintptr_t> accept_socket(std::uintptr_t listener) {
    return valid_socket(accept4(static_cast<int>(listener), nullptr, nullptr, SOCK_CLOEXEC));
}
#endif

void close_socket(std::uintptr_t socket) { close(static_cast<int>(socket)); }

std::uint32_t this_process() { return static_cast<std::uint32_t>(getpid()); }

bool is_running(std::uint32_t process) {
    const auto id = static_cast<pid_t>(process);
    return id > 0 && kill(id, 0) == 0;
}

#endif

}  // namespace spellbench::linking
