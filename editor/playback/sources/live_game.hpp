#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "runtime/link/game_card.hpp"
#include "runtime/link/line.hpp"

namespace spellbench {

/// The editor's end of the link to one game. No call waits for the game.
class LiveGame {
public:
    /// `wake` is called, on another thread, when there is something new to take.
    LiveGame(const linking::GameCard& card, std::function<void()> wake);

    struct News {
        std::string messages;  ///< Complete messages, for `take_message`.
        bool gone = false;     ///< The game has closed the link, or was never reached.
    };
    News take();
    /// Sends a request. It is dropped until the game's first message has arrived.
    void ask(linking::MessageKind request, std::string_view body = {});

private:
    linking::Line::Handlers handlers();

    std::function<void()> wake_;
    std::mutex mutex_;
    linking::PeerId game_ = linking::PeerId::None;
    News news_;
    linking::Line line_;
};

}  // namespace spellbench
