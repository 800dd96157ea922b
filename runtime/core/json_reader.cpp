#include "runtime/core/json_reader.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <nlohmann/json.hpp>
#include <unordered_set>
#include <utility>

#include "runtime/core/json_pointer.hpp"
#include "runtime/core/json_syntax.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

constexpr std::string_view sequence_key = "sequence";

/// Walks the text and leaves word of how far it has come, since the SAX interface gives no positions.
struct ReportingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** last_read;

    reference operator*() const { return *at; }
    ReportingIterator& operator++() {
        *last_read = at++;
        return *this;
    }
    bool operator==(const ReportingIterator& other) const { return at == other.at; }
};

/// Takes the children that have gathered. A few are moved to a vector of just their size, which leaves the room for
/// the next; a great many keep the vector that they are in, so that they are never in memory twice.
template <class Child>
std::vector<Child> take_children(std::vector<Child>& gathered) {
    constexpr std::size_t great_many = 4096;
    if (gathered.size() >= great_many) return std::exchange(gathered, {});
    std::vector<Child> children(std::make_move_iterator(gathered.begin()), std::make_move_iterator(gathered.end()));
    gathered.clear();
    return children;
}

bool may_have_duplicate_keys(const std::vector<JsonMember>& members) {
    constexpr std::size_t few = 16;
    if (members.size() > few) {
        std::vector<std::size_t> hashes;
        hashes.reserve(members.size());
        for (const JsonMember& member : members) hashes.push_back(std::hash<std::string>()(member.key));
        std::ranges::sort(hashes);
        return std::ranges::adjacent_find(hashes) != hashes.end();
    }
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (std::ranges::find(members.begin(), member, member->key, &JsonMember::key) != member) return true;
    }
    return false;
}

/// Turns SAX events into a tree.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, std::string_view file, Problems& problems)
        : text_(text), file_(file), problems_(problems), last_read_(std::to_address(text.begin())) {}

    std::optional<Json> read() {
        const ReportingIterator begin{std::to_address(text_.begin()), &last_read_};
        const ReportingIterator end{std::to_address(text_.end()), &last_read_};
        if (!nlohmann::json::sax_parse(begin, end, this)) return std::nullopt;
        // The parser takes a zero byte for the end of the text.
        if (*last_read_ == '\0') {
            report("this is not valid JSON: it holds a zero byte");
            return std::nullopt;
        }
        return std::move(levels_.front().items.front());
    }

    bool null() { return add(Json()); }
    bool boolean(bool value) { return add(Json(value)); }
    bool number_integer(std::int64_t value) { return add(Json(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json(value)); }
    bool number_float(double, std::string digits) {
        // Before 3.12 the library hands over the decimal point of the game's locale.
        std::ranges::replace(digits, ',', '.');
        return add(Json::from_digits(std::move(digits)));
    }
    bool string(const std::string& text) { return add(Json(text)); }
    bool binary(const nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(true); }
    bool start_array(std::size_t) { return open(false); }

    bool key(const std::string& key) {
        JsonMember& member = level().members.emplace_back();
        member.key = key;
        member.value.set_line(current_line());
        return true;
    }

    bool end_object() {
        if (may_have_duplicate_keys(level().members)) drop_duplicate_keys();
        return close(Json::object(take_children(level().members)));
    }

    bool end_array() { return close(Json::list(take_children(level().items))); }

    bool parse_error(std::size_t, const std::string& token, const std::exception& error) {
        const SyntaxMistake mistake = explain_syntax_error(text_, last_read_ - text_.data(), token, error.what());
        const auto line = static_cast<int>(std::ranges::count(text_.substr(0, mistake.offset), '\n')) + 1;
        report("this is not valid JSON: " + mistake.cause, line, open_pointer());
        return false;
    }

private:
    /// A motion takes two levels of JSON for each of its own, and could not reach its limit if those counted. So the
    /// list of a `sequence` and the objects in it count as levels of the motion instead.
    struct Nesting {
        int json = 0, motion = 1;
        bool is_sequence = false;
    };

    /// The children so far of a list or object that is being read. The last of them is the one in hand.
    struct Level {
        bool is_object = false;
        Nesting nesting;
        std::vector<Json> items;
        std::vector<JsonMember> members;
    };

    Level& level() { return levels_[depth_]; }

    int current_line() {
        line_ += static_cast<int>(std::count(counted_to_, last_read_, '\n'));
        counted_to_ = last_read_;
        return line_;
    }

    /// In an object the key has already made the place.
    void make_place() {
        if (!level().is_object) level().items.emplace_back().set_line(current_line());
    }

    bool fill_place(Json&& value) {
        Json& place = level().is_object ? level().members.back().value : level().items.back();
        value.set_line(place.line());
        place = std::move(value);
        return true;
    }

    bool add(Json&& value) {
        make_place();
        return fill_place(std::move(value));
    }

    /// Of a list or object that opens here.
    Nesting inner_nesting(bool is_object) {
        const Nesting outer = level().nesting;
        if (is_object && outer.is_sequence) return {outer.json, outer.motion + 1};
        const bool is_sequence = !is_object && level().is_object && level().members.back().key == sequence_key;
        return {outer.json + (is_sequence ? 0 : 1), outer.motion, is_sequence};
    }

    bool open(bool is_object) {
        const Nesting nesting = inner_nesting(is_object);
        if (std::max(nesting.json, nesting.motion) > limits::nesting) {
            report(concat(nesting.json > limits::nesting ? "lists and objects" : "motions",
                          " are nested past the limit of ", limits::nesting, " levels"));
            return false;
        }
        make_place();
        if (++depth_ == levels_.size()) levels_.emplace_back();
        level().is_object = is_object;
        level().nesting = nesting;
        return true;
    }

    bool close(Json&& value) {
        --depth_;
        return fill_place(std::move(value));
    }

    void drop_duplicate_keys() {
        std::unordered_set<std::string> seen;
        const auto is_repeat = [&](const JsonMember& member) {
            if (seen.insert(member.key).second) return false;
            report(concat("duplicate key '", member.key, "'; remove or rename one of them"), member.value.line(),
                   child_pointer(open_pointer(), member.key));
            return true;
        };
        std::erase_if(level().members, is_repeat);
    }

    /// Of the innermost list or object that is being read.
    [[nodiscard]] std::string open_pointer() const {
        std::string pointer;
        for (std::size_t depth = 1; depth < depth_; ++depth) {
            const Level& parent = levels_[depth];
            pointer = parent.is_object ? child_pointer(pointer, parent.members.back().key)
                                       : child_pointer(pointer, parent.items.size() - 1);
        }
        return pointer;
    }

    void report(std::string message, int line, std::string pointer) {
        problems_.push_back({Severity::Error, {std::string(file_), line, std::move(pointer)}, std::move(message)});
    }
    void report(std::string message) { report(std::move(message), current_line(), open_pointer()); }

    std::string_view text_, file_;
    Problems& problems_;
    const char* last_read_;
    const char* counted_to_ = last_read_;
    int line_ = 1;
    std::vector<Level> levels_{1};  ///< The first holds the whole value as its one item.
    std::size_t depth_ = 0;
};

}  // namespace

std::optional<Json> read_json(std::string_view text, std::string_view file, Problems& problems) {
    if (text.size() > limits::file_bytes) {
        problems.push_back(file_too_large(file));
        return std::nullopt;
    }
    return TreeBuilder(text, file, problems).read();
}

Problem file_too_large(std::string_view file) {
    return {Severity::Error,
            {std::string(file)},
            concat("the file is larger than the limit of ", limits::file_bytes >> 20U, " MiB")};
}

}  // namespace spellbench
