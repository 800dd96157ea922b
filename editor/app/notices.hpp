#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spellbench/content.hpp"

namespace spellbench {

/// The first few, one to a line.
std::string first_errors(const Problems& problems);

enum class Tidings : bool { Good, Bad };

/// Short messages in the corner of the window.
class Notices {
public:
    /// It passes by itself.
    void tell(std::string text, Tidings tidings = Tidings::Good);
    /// It stays until it is clicked.
    void fail(std::string text);
    /// `what` with the first few errors below it.
    void fail(std::string_view what, const Problems& problems);
    /// Takes away the one with that text, if it is still there.
    void withdraw(std::string_view text);

    void draw();
    /// Until the next one passes.
    [[nodiscard]] std::optional<double> seconds_left() const;

private:
    struct Notice {
        std::string text;
        std::optional<double> until;
        Tidings tidings = Tidings::Bad;
    };

    void add(Notice notice);

    std::vector<Notice> notices_;
};

}  // namespace spellbench
