#include "editor/playback/sources/recording.hpp"

#include <utility>

#include "editor/language/language.hpp"

namespace spellbench {

using linking::MessageKind;

void RecordedPart::add_frame(std::string_view body) {
    const std::scoped_lock lock(mutex_);
    frames_.emplace_back(body);
}

std::size_t RecordedPart::frame_count() const {
    const std::scoped_lock lock(mutex_);
    return frames_.size();
}

std::string_view RecordedPart::frame(std::size_t index) const {
    const std::scoped_lock lock(mutex_);
    return frames_[index];
}

std::optional<Recording> Recording::read(std::string_view file, std::string& problem) {
    // Each version only added kinds of input, so one reader serves them all.
    int version = linking::format_version;
    while (version > 1 && !file.starts_with(linking::recording_header(version))) --version;
    const std::string header = linking::recording_header(version);
    if (!file.starts_with(header)) {
        problem = file.starts_with(linking::recording_title) && file.size() >= header.size()
                      ? tr("It was recorded by another version of Spellbench.")
                      : tr("It is not a Spellbench recording.");
        return std::nullopt;
    }
    file.remove_prefix(header.size());
    Recording recording;
    while (!file.empty() && !recording.cut_off_) {
        const auto message = linking::take_message(file);
        recording.cut_off_ = !message || !recording.add(*message);
    }
    if (!recording.parts_.empty()) return recording;
    problem = tr("It is cut off before its first moment.");
    return std::nullopt;
}

bool Recording::add(linking::Message message) {
    size_ += linking::message_head_bytes + message.body.size();
    if (size_ > limits::file_bytes) return false;
    switch (message.kind) {
        case MessageKind::Content: bundle_ = std::make_shared<const std::string>(message.body); return true;
        case MessageKind::Start: {
            auto start = linking::decode_start(message.body);
            if (!start || !bundle_) return false;
            parts_.push_back(std::make_shared<RecordedPart>(bundle_, std::move(*start)));
            return true;
        }
        case MessageKind::Frame:
            if (parts_.empty() || !linking::decode_frame(message.body)) return false;
            parts_.back()->add_frame(message.body);
            return true;
        case MessageKind::Pushed:
        case MessageKind::Refusal:
        case MessageKind::Pause:
        case MessageKind::Resume:
        case MessageKind::Step:
        case MessageKind::Command:
        case MessageKind::Push: break;
    }
    return false;
}

std::string Recording::bytes() const {
    std::string file = linking::recording_header();
    const std::string* bundle = nullptr;
    for (const auto& part : parts_) {
        if (std::exchange(bundle, part->bundle().get()) != part->bundle().get()) {
            append_message(file, MessageKind::Content, *bundle);
        }
        append_message(file, MessageKind::Start, encode(part->start()));
        for (std::size_t i = 0; i < part->frame_count(); ++i) append_message(file, MessageKind::Frame, part->frame(i));
    }
    return file;
}

}  // namespace spellbench
