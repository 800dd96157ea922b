#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// The link's calls to the operating system, other than those that asio makes.
namespace spellbench::linking {

inline constexpr std::size_t secret_length = 32;

/// Returns 128 bits from the system's random source, in hexadecimal, or nothing if that source fails.
std::optional<std::string> make_secret();

/// Returns the folder that holds the cards of this user's running games, or an empty path if the user has none.
std::filesystem::path games_folder();

/// Creates a file that only this user can read. Returns false on failure.
bool write_private_file(const std::filesystem::path& file, std::string_view text);

// Child processes of the game never inherit these files and sockets, whichever thread starts them and when. Otherwise a
// child would keep the recording, the port or the editor's connection open.
struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;
enum class FileUse : bool { Read, Write };
/// Returns null if the file cannot be opened.
OpenFile open_file(const std::filesystem::path& file, FileUse use);
/// Returns true if all bytes were passed to the operating system. `file` may be null.
bool write_and_flush(const OpenFile& file, std::string_view bytes);
/// Each returns a TCP socket for asio to own, or nothing on failure.
std::optional<std::uintptr_t> open_socket();
std::optional<std::uintptr_t> accept_socket(std::uintptr_t listener);
void close_socket(std::uintptr_t socket);

std::uint32_t this_process();
bool is_running(std::uint32_t process);

}  // namespace spellbench::linking
