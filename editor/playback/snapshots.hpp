#pragma once

#include <memory>
#include <vector>

#include "editor/playback/moment.hpp"
#include "editor/playback/replayer.hpp"

namespace spellbench {

/// Copies of a run along its way, evenly spaced in work and within a budget of memory. The first is always kept.
class Snapshots {
public:
    Snapshots(const Replayer& start, std::size_t budget_bytes);

    /// Call it between steps, after about equal amounts of work; it keeps as many as it can afford.
    void offer(const Replayer& replayer);
    /// Returns the latest snapshot before `moment`.
    [[nodiscard]] const Replayer& before(Moment moment) const;
    [[nodiscard]] const Replayer& before(EventId event) const;
    [[nodiscard]] const Replayer& first() const { return *kept_.front(); }
    /// The first, which every copy shares.
    [[nodiscard]] const std::shared_ptr<const Replayer>& origin() const { return kept_.front(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    void thin_out();

    std::vector<std::shared_ptr<const Replayer>> kept_;
    std::size_t budget_bytes_, bytes_;
    std::size_t offers_ = 0, offers_apart_ = 1;
};

}  // namespace spellbench
