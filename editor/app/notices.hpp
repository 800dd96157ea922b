#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spellbench/content.hpp"

namespace spellbench {

/// The first few, one to a line.
std::string first_errors(const Problems& problems);

enum class NoticeTone : bool { Good, Bad };

/// Short messages in the corner of the window.
class Notices {
public:
    /// Shows a notice that disappears after a while.
    void tell(std::string text, NoticeTone tone = NoticeTone::Good);
    /// Shows an error that stays until it is clicked.
    void fail(std::string text);
    /// `what` with the first few errors below it.
    void fail(std::string_view what, const Problems& problems);
    /// Removes the notice with that text, if there is one.
    void withdraw(std::string_view text);

    void draw();
    /// The time until the next notice disappears.
    [[nodiscard]] std::optional<double> seconds_left() const;

private:
    struct Notice {
        std::string text;
        std::optional<double> until;
        NoticeTone tone = NoticeTone::Bad;
    };

    void add(Notice notice);

    std::vector<Notice> notices_;
};

}  // namespace spellbench
