#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "runtime/link/messages.hpp"

namespace spellbench {

inline constexpr std::string_view recording_extension = ".sbrec";

/// A part of a game that has one version of the content and one starting state. It may grow while other threads read
/// it.
class RecordedPart {
public:
    RecordedPart(std::shared_ptr<const std::string> bundle, linking::Start start)
        : bundle_(std::move(bundle)), start_(std::move(start)) {}

    [[nodiscard]] const std::shared_ptr<const std::string>& bundle() const { return bundle_; }
    [[nodiscard]] const linking::Start& start() const { return start_; }

    void add_frame(std::string_view body);
    [[nodiscard]] std::size_t frame_count() const;
    /// Still encoded, which takes a tenth of the memory.
    [[nodiscard]] std::string_view frame(std::size_t index) const;

private:
    std::shared_ptr<const std::string> bundle_;
    linking::Start start_;
    mutable std::mutex mutex_;
    std::deque<std::string> frames_;
};

/// Everything that a game has sent about a run, in a file or over the link. New content or a restored state begins a
/// new part.
class Recording {
public:
    /// Reads the intact part of a cut or damaged file. Returns nothing, with a reason, if no part is intact.
    static std::optional<Recording> read(std::string_view file, std::string& problem);

    /// False, with nothing added, if the message makes no sense here or a file could not hold it.
    bool add(linking::Message message);
    [[nodiscard]] const std::vector<std::shared_ptr<RecordedPart>>& parts() const { return parts_; }
    [[nodiscard]] bool is_cut_off() const { return cut_off_; }
    /// As a file.
    [[nodiscard]] std::string bytes() const;

private:
    std::vector<std::shared_ptr<RecordedPart>> parts_;
    std::shared_ptr<const std::string> bundle_;
    std::size_t size_ = linking::recording_header().size();
    bool cut_off_ = false;
};

}  // namespace spellbench
