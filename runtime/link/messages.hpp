#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/limits.hpp"
#include "runtime/sim/host_observer.hpp"

// What a game and the editor say to each other. A recording is a header and the game's side of it.
namespace spellbench::linking {

inline constexpr int format_version = 2;
inline constexpr std::string_view recording_title = "Spellbench recording ";
/// The kind, then the body's length in four bytes, lowest first.
inline constexpr std::size_t message_head_bytes = 5;
inline constexpr std::size_t most_message_bytes = limits::file_bytes;

enum class MessageKind : std::uint8_t {
    // From the game.
    Content = 1,  ///< A bundle's text, for the starts that follow.
    Start,
    Frame,
    Pushed,   ///< The game took the content.
    Refusal,  ///< Why it did not take content or a command.
    // From the editor.
    Pause,
    Resume,
    Step,
    Command,  ///< JSON.
    Push,     ///< A bundle's text.
};

struct Message {
    MessageKind kind = MessageKind::Frame;
    std::string_view body;
};

void append_message(std::string& out, MessageKind kind, std::string_view body = {});
/// Takes the first message off `bytes`. Nothing if it is not all there.
std::optional<Message> take_message(std::string_view& bytes);
/// Whether `bytes` begin with something that no further bytes can make a message of.
bool begins_with_garbage(std::string_view bytes);

/// A state from which a replay can begin.
struct Start {
    Time time;
    std::uint64_t seed = 0;
    std::string state;  ///< From `World::save`.
};

/// Where the game stood when nothing more was due, for a replay to compare itself with.
struct Checkpoint {
    Time time;
    EventId last_event = EventId::None;
    std::optional<std::uint64_t> hash;
    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

/// What the host did on the way from one checkpoint to the next, each list in its order.
struct Frame {
    Checkpoint end;
    std::vector<HostInput> between_steps, within_steps;
};

std::string encode(Start start);
/// A frame's body is its checkpoint followed by its inputs.
void append_encoded(std::string& out, Checkpoint checkpoint);
void append_encoded(std::string& out, HostInput& input);
std::optional<Start> decode_start(std::string_view body);
std::optional<Frame> decode_frame(std::string_view body);

/// The line that a recording begins with.
std::string recording_header(int version = format_version);

}  // namespace spellbench::linking
