#include "runtime/link/messages.hpp"

#include "runtime/core/binary.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

void fields_of(auto& io, HostInput& input) {
    using enum HostInput::Kind;
    io(input.kind, input.at, input.within);
    switch (input.kind) {
        case Spawn: return io(input.text, input.from, input.team, input.level, input.position, input.facing);
        case Despawn: return io(input.target);
        case Place: return io(input.target, input.position, input.facing);
        case ApplySpec:
        case ApplySpecOfVersion1: {
            EffectSpec& spec = input.spec;
            std::optional level = spec.level;
            io(spec.captured, spec.source_attributes, spec.source, input.target, spec.effect, input.stacks, level,
               MaybeUnset(spec.callers));
            spec.level = level.value_or(1);
            if (std::exchange(input.kind, ApplySpec) == ApplySpecOfVersion1) return;
            return io(spec.source_name, spec.source_team, spec.source_level, spec.source_facing, spec.source_position);
        }
        case Apply:
            return io(input.source, input.target, input.effect, input.stacks, input.level, MaybeUnset(input.callers));
        case Remove: return io(input.target, input.effect, input.stacks);
        case Cast: return io(input.source, input.target, input.skill);
        case GrantSkill:
        case RevokeSkill: return io(input.target, input.skill);
        case Send: return io(input.text);
        case SetAmount: return io(input.amount);
        case ShouldStop:
        case Block: return;
    }
}

namespace linking {
namespace {

std::size_t body_length(std::string_view head) {
    std::size_t length = 0;
    for (std::size_t i = message_head_bytes - 1; i > 0; --i)
        length = length << 8U | static_cast<unsigned char>(head[i]);
    return length;
}

bool makes_sense(const HostInput& input, const Checkpoint& end) {
    const std::uint32_t stacks = input.kind == HostInput::Kind::Remove ? 1 : input.stacks.value_or(1);
    return input.kind <= HostInput::Kind::ApplySpec && input.at >= 0 && input.at <= end.time && stacks >= 1 &&
           stacks <= limits::stacks && index_of(input.spec.captured) <= Number::bound;
}

}  // namespace

void append_message(std::string& out, MessageKind kind, std::string_view body) {
    out += static_cast<char>(kind);
    for (unsigned shift = 0; shift < 32; shift += 8) out += static_cast<char>(body.size() >> shift);
    out += body;
}

bool begins_with_garbage(std::string_view bytes) {
    if (bytes.size() < message_head_bytes) return false;
    const auto kind = static_cast<MessageKind>(bytes.front());
    return kind < MessageKind::Content || kind > MessageKind::Push || body_length(bytes) > most_message_bytes;
}

std::optional<Message> take_message(std::string_view& bytes) {
    if (bytes.size() < message_head_bytes || begins_with_garbage(bytes)) return std::nullopt;
    const std::size_t length = body_length(bytes);
    if (bytes.size() - message_head_bytes < length) return std::nullopt;
    const Message message{static_cast<MessageKind>(bytes.front()), bytes.substr(message_head_bytes, length)};
    bytes.remove_prefix(message_head_bytes + length);
    return message;
}

std::string encode(Start start) {
    std::string body;
    BinaryWriter{body}(start.time, start.seed, start.state);
    return body;
}

void append_encoded(std::string& out, Checkpoint checkpoint) {
    BinaryWriter{out}(checkpoint.time, checkpoint.last_event, checkpoint.hash);
}

void append_encoded(std::string& out, HostInput& input) { BinaryWriter{out}(input); }

std::optional<Start> decode_start(std::string_view body) {
    Start start;
    BinaryReader read(body);
    read(start.time, start.seed, start.state);
    return read.is_good() ? std::optional(std::move(start)) : std::nullopt;
}

std::optional<Frame> decode_frame(std::string_view body) {
    Frame frame;
    BinaryReader read(body);
    read(frame.end.time, frame.end.last_event, frame.end.hash);
    while (!read.rest().empty()) {
        HostInput input;
        read(input);
        if (!makes_sense(input, frame.end)) return std::nullopt;
        (input.within == EventId::None ? frame.between_steps : frame.within_steps).push_back(std::move(input));
    }
    return read.is_good() && frame.end.time >= 0 ? std::optional(std::move(frame)) : std::nullopt;
}

std::string recording_header() { return concat(recording_title, format_version, '\n'); }

}  // namespace linking
}  // namespace spellbench
