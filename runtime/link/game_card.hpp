#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace spellbench::linking {

/// How to connect to a running game. It is stored in a file that only the game's user can read.
struct GameCard {
    std::string name;
    int version = 0;
    std::uint32_t process = 0;
    std::uint16_t port = 0;
    /// Each side authenticates with its own secret, so a program that takes over a closed game's port learns nothing.
    std::string editor_secret, game_secret;
};

/// Writes the card into `folder`. Returns the file's path, or nothing on failure.
std::optional<std::filesystem::path> leave_card(const GameCard& card, const std::filesystem::path& folder);

/// Returns the running games, sorted by name. It also deletes the cards of games that crashed.
std::vector<GameCard> running_games(const std::filesystem::path& folder);

}  // namespace spellbench::linking
