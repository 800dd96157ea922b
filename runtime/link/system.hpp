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

/// 128 bits from the system's random source, in hexadecimal. Nothing if it has none to give.
std::optional<std::string> make_secret();

/// Where this user's running games leave their cards. Empty if the user has no folder.
std::filesystem::path games_folder();

/// Makes a new file that only this user can read. Whether that went well.
bool write_private_file(const std::filesystem::path& file, std::string_view text);

// A program that the game starts, from any thread at any moment, inherits none of these. It would hold the recording
// open, or a socket, and with that the port and the editor.
struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;
enum class FileUse : bool { Read, Write };
/// Null if it cannot be opened.
OpenFile open_file(const std::filesystem::path& file, FileUse use);
/// Whether all has been handed to the system. `file` may be null.
bool write_and_flush(const OpenFile& file, std::string_view bytes);
/// Each gives a TCP socket for asio to own, or nothing.
std::optional<std::uintptr_t> open_socket();
std::optional<std::uintptr_t> accept_socket(std::uintptr_t listener);
void close_socket(std::uintptr_t socket);

std::uint32_t this_process();
bool is_running(std::uint32_t process);

}  // namespace spellbench::linking
