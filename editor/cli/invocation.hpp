#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/json.hpp"
#include "runtime/core/vocabulary.hpp"
#include "spellbench/content.hpp"

namespace spellbench {

enum class Exit : std::uint8_t {
    Success = 0,
    Failure = 1,  ///< A failed check, a fault, or a difference found.
    BadInput = 2,
    Interrupted = 130,
};

/// Ends a command with exit status 2, and lists its problems.
struct BadInput {
    Problems problems;
};

[[noreturn]] void refuse_input(std::string message);
/// Throws BadInput if there is an error among them.
void require_no_errors(const Problems& problems);

struct Console {
    std::ostream& out;
    std::ostream& err;
    bool shows_progress = false;  ///< Whether `err` is a terminal.
};

/// One call of a command: its arguments, and where its results go.
class Invocation {
public:
    using Arguments = std::map<std::string, std::vector<std::string>, std::less<>>;

    Invocation(const Console& console, Arguments arguments) : console_(console), arguments_(std::move(arguments)) {}

    // By a parameter's last name. A value that does not fit is refused as BadInput.
    [[nodiscard]] bool has(std::string_view name) const { return !texts(name).empty(); }
    [[nodiscard]] const std::vector<std::string>& texts(std::string_view name) const;
    /// Empty if it was not given.
    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] std::filesystem::path path(std::string_view name) const;
    [[nodiscard]] std::optional<Number> number(std::string_view name, Number least = -Number::max()) const;
    [[nodiscard]] std::optional<std::uint64_t> whole(std::string_view name, std::uint64_t least = 0) const;

    template <class Enum>
    [[nodiscard]] std::optional<Enum> word(std::string_view name) const {
        return has(name) ? std::optional(static_cast<Enum>(place_among(name, words_of<Enum>))) : std::nullopt;
    }

    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] bool wants_json() const { return has("--json"); }
    /// A line of the result. With `--json` it is dropped.
    void print(std::string_view line) const;
    /// The result for `--json`. Without that it is dropped.
    void print_json(const Json& result) const;
    /// On standard error or, with `--json`, as the result.
    void print_problems(const Problems& problems) const;

private:
    [[nodiscard]] std::size_t place_among(std::string_view name, std::span<const std::string_view> words) const;

    Console console_;
    Arguments arguments_;
};

/// The list that stands under `problems` in a `--json` result.
Json problems_json(const Problems& problems);

/// `1 file`, `2 files`
std::string counted(std::size_t count, std::string_view noun);

}  // namespace spellbench
