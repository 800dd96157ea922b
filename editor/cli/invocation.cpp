#include "editor/cli/invocation.hpp"

#include <algorithm>
#include <charconv>
#include <ostream>

#include "editor/project/disk/files.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench {
namespace {

/// Names from files must neither break a line nor steer the terminal.
void write_line(std::ostream& stream, std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char each) { return each < ' '; }, ' ');
    stream << line + '\n';
}

}  // namespace

void refuse_input(std::string message) { throw BadInput{{{Severity::Error, {}, std::move(message)}}}; }

void require_no_errors(const Problems& problems) {
    if (has_errors(problems)) throw BadInput{problems};
}

const std::vector<std::string>& Invocation::texts(std::string_view name) const {
    static const std::vector<std::string> none;
    const auto found = arguments_.find(name);
    return found == arguments_.end() ? none : found->second;
}

std::string Invocation::text(std::string_view name) const { return has(name) ? texts(name).back() : ""; }

std::filesystem::path Invocation::path(std::string_view name) const {
    if (text(name).empty()) refuse_input(concat(name, " needs a path"));
    return path_from_text(text(name));
}

std::optional<Number> Invocation::number(std::string_view name, Number least) const {
    if (!has(name)) return std::nullopt;
    const auto value = Number::parse(text(name));
    if (!value) refuse_input(concat(name, " needs a number, not '", text(name), "'"));
    if (*value < least) refuse_input(concat(name, " must be at least ", least));
    return value;
}

std::optional<std::uint64_t> Invocation::whole(std::string_view name, std::uint64_t least) const {
    if (!has(name)) return std::nullopt;
    const std::string digits = text(name);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || value < least) {
        refuse_input(concat(name, " needs a whole number from ", least, ", not '", digits, "'"));
    }
    return value;
}

std::size_t Invocation::place_among(std::string_view name, std::span<const std::string_view> words) const {
    if (const auto found = std::ranges::find(words, text(name)); found != words.end()) return found - words.begin();
    std::string listed;
    for (const std::string_view each : words) join_onto(listed, ", ", each);
    refuse_input(concat(name, " cannot be '", text(name), "'; use one of ", listed));
}

void Invocation::print(std::string_view line) const {
    if (!wants_json()) write_line(console_.out, line);
}

void Invocation::print_json(const Json& result) const {
    if (wants_json()) console_.out << to_text(result) << '\n';
}

void Invocation::print_problems(const Problems& problems) const {
    if (wants_json()) return print_json(Json::object({{"problems", problems_json(problems)}}));
    for (const Problem& problem : problems) write_line(console_.err, describe(problem));
}

Json problems_json(const Problems& problems) {
    Json list = Json::list();
    for (const Problem& problem : problems) {
        list.push(Json::object({{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                {"file", problem.where.file},
                                {"line", problem.where.line},
                                {"pointer", problem.where.pointer},
                                {"message", problem.message}}));
    }
    return list;
}

std::string counted(std::size_t count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

}  // namespace spellbench
