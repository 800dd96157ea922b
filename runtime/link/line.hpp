#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/link/messages.hpp"

namespace spellbench::linking {

/// Numbers a line's peers in the order that they connect, from 1.
enum class PeerId : std::uint64_t { None = 0 };

/// A loopback connection to one peer at a time, run by its own thread. A client becomes the peer only after it sends
/// the right secret.
class Line {
public:
    struct Secrets {
        std::string own, expected;
    };
    /// Called on the line's thread.
    struct Handlers {
        /// Gets `None` when the peer has disconnected or could not be reached.
        std::function<void(PeerId)> on_peer;
        /// Return false to disconnect the peer.
        std::function<bool(Message)> on_message;
    };

    Line(Secrets secrets, Handlers handlers);
    /// Waits briefly for unsent messages to be sent.
    ~Line();
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;

    // Call one of these, once.
    /// Returns the port, or nothing if none could be opened. A new peer replaces the previous one.
    std::optional<std::uint16_t> listen();
    void connect(std::uint16_t port);

    /// Never blocks. It does nothing if `peer` has disconnected, and disconnects a peer that reads too slowly.
    void send(PeerId peer, std::string_view messages);

private:
    class Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace spellbench::linking
