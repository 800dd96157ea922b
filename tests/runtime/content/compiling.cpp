#include "tests/runtime/content/compiling.hpp"

#include <catch2/catch_test_macros.hpp>

#include "runtime/assets/bundle.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::testing {

Assets assets_of(std::string_view content) {
    constexpr std::string_view usual = R"({
        "format": 1,
        "attributes": {"max_health": {"default": 100}, "health": {"default": "max_health", "max": "max_health"},
                       "mana": {}, "attack": {}, "carry": {"derived": "attack * 5"}},
        "tags": {"buff": "", "state.wet": "", "state.stun": ""}})";
    Problems problems;
    Json bundle = read_json(usual, "", problems).value();
    const auto given = read_json(concat('{', content, '}'), "test.json", problems);
    INFO(listed(problems));
    REQUIRE(given);
    for (const auto& [key, value] : given->members()) bundle.set(key, value);
    return split_bundle(std::move(bundle), "test.json", problems).value();
}

std::shared_ptr<const Definitions> compiled(std::string_view content) {
    Problems problems;
    auto database = compile(assets_of(content), problems);
    INFO(listed(problems));
    REQUIRE(database);
    return database;
}

std::string errors_in(std::string_view content) {
    Problems problems;
    const bool refused = compile(assets_of(content), problems) == nullptr;
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    CHECK(refused == !problems.empty());
    return listed(problems);
}

std::string listed(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems) lines += concat(problem.where.pointer, ": ", problem.message, '\n');
    return lines;
}

}  // namespace spellbench::testing
