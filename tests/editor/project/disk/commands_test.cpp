// Every command that writes, with a kill or a failure at each of its calls to the disk in turn.
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cerrno>

#include "editor/tables/source.hpp"
#include "tests/editor/cli/shell.hpp"
#include "tests/editor/project/disk/faulty_disk.hpp"

namespace spellbench::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

/// `@name` in the arguments is a path in the scratch folder.
struct WritingJob {
    std::vector<std::string> arguments;
    /// The project folder that it changes. Empty if it writes something else, which nobody opens.
    std::string project;
    bool poison_is_link = false;
};

const WritingJob folder_export{{"export", "@game", "--as", "csv", "--overwrite", "-o", "@out"}};

const std::vector<WritingJob> writing_jobs{
    {{"rename", "@game", "effect", "poison", "venom"}, "@game"},
    {{"rename", "@game.json", "effect", "poison", "venom"}},
    {{"rename", "@game", "effect", "poison", "venom"}, "@game", true},
    {{"fmt", "@game"}, "@game"},
    {{"import", "table", "@more.csv", "-o", "@game", "--kind", "skills"}, "@game"},
    {{"import", "table", "@more.csv", "-o", "@new/game", "--kind", "skills"}, "@new/game"},
    {{"export", "@game", "-o", "@out/game.json"}},
    folder_export,
    {{"run", "@game", "duel", "--trace", "@out/trace.jsonl"}},
};

const FileTexts files_before_jobs{
    {"game/spellbench.json", R"({"format": 1, "attributes": {"health": {"default": 9}}})"},
    {"game/effects/poison.json", R"({"damage": {"amount": 1}})"},
    {"shared.json", R"({"damage": {"amount": 1}})"},
    {"game/skills/stab.json", R"({"hits": [{"effects": ["poison"]}]})"},
    {"game/scenarios/duel.json", R"({"duration": 1, "script": [{"do": "cue", "cue": "start"}]})"},
    {"game.json",
     R"({"format": 1, "effects": {"poison": {}}, "skills": {"stab": {"hits": [{"effects": ["poison"]}]}}})"},
    {"more.csv", "id,cooldown\nslash,2\nkick,3\n"},
    {"out/game.json", "an earlier export"},
    {"out/skills.csv", "an earlier export"},
};

FileTexts without_hidden(FileTexts files) {
    std::erase_if(files, [](const auto& file) { return path_text(path_from_text(file.first).filename())[0] == '.'; });
    return files;
}

class JobSite {
public:
    explicit JobSite(WritingJob job) : job_(std::move(job)) {
        reset();
        const FaultyDisk sound([](DiskCall, int) { return 0; });
        const Printed printed = run();
        calls = FaultyDisk::calls();
        INFO(printed.err);
        REQUIRE(printed.status == 0);
        after = files();
        REQUIRE(after != files_before_jobs);
        REQUIRE(calls >= 5);
    }

    void reset() const {
        std::filesystem::remove_all(root_);
        for (const auto& [name, text] : files_before_jobs) put_file(root_ / name, text);
        if (!job_.poison_is_link) return;
        std::filesystem::remove(root_ / "game/effects/poison.json");
        std::filesystem::create_symlink("../../shared.json", root_ / "game/effects/poison.json");
    }

    [[nodiscard]] Printed run() const {
        std::vector<std::string> arguments = job_.arguments;
        for (std::string& each : arguments) each = expanded(each);
        return spellbench_with(arguments);
    }

    [[nodiscard]] FileTexts files() const { return files_in(root_); }
    void open() const {
        Problems problems;
        read_project(path_from_text(expanded(job_.project)), problems);
    }

    void list_exported_tables() const {
        Problems problems;
        tables::list_spreadsheets({root_ / "out"}, problems);
    }

    /// A project is all old or all new once it is opened, and any other file is one or the other already. Doing the
    /// job again ends as if nothing had happened.
    void require_recovery() const {
        if (!job_.project.empty()) {
            open();
            if (files() != after) REQUIRE(files() == files_before_jobs);
        }
        for (const auto& [name, text] : without_hidden(files())) {
            if (!after.contains(name) || text != after.at(name)) REQUIRE(text == files_before_jobs.at(name));
        }
        const bool is_repeatable = job_.arguments[0] == "export" || job_.arguments[0] == "run";
        if (!is_repeatable && without_hidden(files()) == after) return;
        REQUIRE(run().status == 0);
        REQUIRE(files() == after);
    }

    FileTexts after;
    int calls = 0;

private:
    [[nodiscard]] std::string expanded(const std::string& argument) const {
        return argument.starts_with('@') ? path_text(root_ / argument.substr(1)) : argument;
    }

    WritingJob job_;
    ScratchFolder scratch_;
    std::filesystem::path root_ = scratch_ / path_from_text("我的 \"100%s\" ## it's");
};

/// Fails the rename of that number, from 1. The first puts the plan in place.
FaultyDisk::Fault failing_rename(int number) {
    return [number](DiskCall call, int) mutable { return call == DiskCall::Rename && --number == 0 ? EIO : 0; };
}

}  // namespace

TEST_CASE("a command that is killed at any call leaves nothing half-changed", "[disk]") {
    const WritingJob job = GENERATE(from_range(writing_jobs));
    const JobSite site(job);
    for (int call = 0; call < site.calls; ++call) {
        CAPTURE(job.arguments, call);
        site.reset();
        REQUIRE(is_killed_at(call, [&] { static_cast<void>(site.run()); }));
        site.require_recovery();
    }
}

TEST_CASE("a folder export that is stopped is all old or all new, and if killed outright, once it is read", "[disk]") {
    const JobSite site(folder_export);
    const int signal = GENERATE(SIGINT, SIGKILL);
    int left_old = 0;
    for (int call = 0; call < site.calls; ++call) {
        CAPTURE(signal, call);
        site.reset();
        REQUIRE(is_killed_at(call, [&] { static_cast<void>(site.run()); }, {}, signal));
        if (signal == SIGKILL) site.list_exported_tables();
        if (site.files() == site.after) continue;
        REQUIRE(site.files() == files_before_jobs);
        ++left_old;
    }
    CHECK(left_old > site.calls / 2);
}

TEST_CASE("a command whose disk fails at any call says why, and leaves nothing half-changed", "[disk]") {
    const WritingJob job = GENERATE(from_range(writing_jobs));
    const auto [error, cause] = GENERATE(table<int, std::string>(
        {{EIO, "Input/output error"}, {ENOSPC, "the disk is full; free"}, {EACCES, "read-only; make it writable"}}));
    const JobSite site(job);
    int failures = 0;
    for (int first = 0; first < site.calls; ++first) {
        site.reset();
        std::optional<FaultyDisk> disk(std::in_place, [first, error](DiskCall call, int number) {
            // A hiccup passes. A full disk stays full, but lets files be removed.
            if (error == EIO) return number == first ? error : 0;
            return number >= first && (error == EACCES || call != DiskCall::Remove) ? error : 0;
        });
        const Printed printed = site.run();
        disk.reset();
        CAPTURE(job.arguments, error, first, printed.err);
        if (printed.status == 0) {
            REQUIRE(without_hidden(site.files()) == site.after);
        } else {
            ++failures;
            REQUIRE(printed.status == 2);
            REQUIRE_THAT(printed.err, ContainsSubstring(cause) && ContainsSubstring("100%s"));
            if (error == EIO || printed.err.find("half done") == std::string::npos)
                REQUIRE((error == EACCES ? without_hidden(site.files()) : site.files()) == files_before_jobs);
        }
        site.require_recovery();
    }
    CHECK(failures >= 4);
}

TEST_CASE("a kill while a failed save is being taken back leaves nothing half-changed", "[disk]") {
    const JobSite site(writing_jobs.front());
    int call = 0;
    for (bool was_killed = true; was_killed; ++call) {
        CAPTURE(call);
        site.reset();
        was_killed = is_killed_at(call, [&] { static_cast<void>(site.run()); }, failing_rename(3));
        site.open();
        if (!was_killed || without_hidden(site.files()) != site.after)
            REQUIRE(without_hidden(site.files()) == files_before_jobs);
    }
    CHECK(call > site.calls);
}

TEST_CASE("finishing a half-done save can itself be killed at any call", "[disk]") {
    const JobSite site(writing_jobs.front());
    int call = 0;
    for (bool was_killed = true; was_killed; ++call) {
        CAPTURE(call);
        site.reset();
        {
            const FaultyDisk disk([renames = 0](DiskCall each, int) mutable {
                return each == DiskCall::Rename && ++renames > 1 ? EIO : 0;
            });
            REQUIRE(site.run().status == 2);
        }
        REQUIRE(without_hidden(site.files()) != files_before_jobs);
        was_killed = is_killed_at(call, [&] { site.open(); });
        site.open();
        REQUIRE(site.files() == site.after);
    }
    CHECK(call > 5);
}

TEST_CASE("a command never overwrites what was saved after it had read the project", "[disk]") {
    const NewProject game;
    const std::string theirs = R"({"cooldown": 99})";
    game.put("skills/stab.json", R"({"hits": [{"effects": ["poison"]}]})");
    auto command =
        GENERATE(std::vector<std::string>{"fmt"}, std::vector<std::string>{"rename", "effect", "poison", "venom"});
    command.insert(command.begin() + 1, game.path);
    FileTexts expected;
    std::optional<FaultyDisk> disk(std::in_place, [&](DiskCall, int number) {
        if (number > 0) return 0;
        game.put("skills/stab.json", theirs);
        expected = game.files();
        return 0;
    });
    const Printed printed = spellbench_with(command);
    disk.reset();
    CHECK_THAT(printed.err, ContainsSubstring("skills/stab.json: error: another program has just changed it"));
    CHECK(game.files() == expected);
}

}  // namespace spellbench::testing
