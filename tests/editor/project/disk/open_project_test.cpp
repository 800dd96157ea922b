// What an editor does with its project and journal, while it or another program is killed or the disk fails.
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cerrno>

#include "editor/project/canonical_files.hpp"
#include "editor/project/journal.hpp"
#include "tests/editor/cli/shell.hpp"
#include "tests/editor/project/disk/faulty_disk.hpp"

namespace spellbench::testing {
namespace {

namespace fs = std::filesystem;

void bring_up_to_date(RecoveryJournal& journal, int intervals_from_now) {
    journal.update(RecoveryJournal::Clock::now() + intervals_from_now * RecoveryJournal::interval);
    journal.wait();
}

constexpr std::array shared_notes{"/skills/stab/notes", "/effects/poison/notes"};

/// Adds a letter to the notes in two files, trying until it is saved.
void sign_notes(const fs::path& root, char letter) {
    for (bool is_saved = false; !is_saved;) {
        Problems problems;
        auto project = Project::open(root, problems);
        if (!project) continue;
        Transaction signing;
        for (const char* pointer : shared_notes)
            signing.edits.emplace_back(SetValue{pointer, project->find(pointer)->text() + letter});
        is_saved = !project->apply(signing) && project->save().empty();
    }
}

}  // namespace

TEST_CASE("journalled edits outlive a kill at any call of recovering, journalling and saving them", "[disk]") {
    const std::string name = GENERATE("game", "game.json");
    int call = 0;
    for (bool was_killed = true; was_killed; ++call) {
        CAPTURE(name, call);
        ProjectFixture fixture(starter_project(), name);
        const ScratchFolder state;
        fixture.edit({Rename{Referent::Effect, "poison", "venom"}});
        const std::string edited = bundle_text(fixture.project->effective_assets());
        RecoveryJournal(state.path(), *fixture.project).update();
        fixture.reopen();
        Problems problems;
        was_killed = is_killed_at(call, [&] {
            RecoveryJournal journal(state.path(), *fixture.project);
            journal.recover(problems);
            bring_up_to_date(journal, 0);
            if (fixture.project->save().empty()) journal.update();
        });

        fixture.reopen();
        RecoveryJournal journal(state.path(), *fixture.project);
        journal.recover(problems);
        REQUIRE(bundle_text(fixture.project->effective_assets()) == edited);
        REQUIRE(fixture.project->clashes().empty());
        fixture.save();
        journal.update();
        REQUIRE(files_in(state.path()).empty());
    }
    CHECK(call > 15);
}

TEST_CASE("an open project never shows half of a save that was killed elsewhere, and can still be saved", "[disk]") {
    int call = 0;
    for (bool was_killed = true; was_killed; ++call) {
        CAPTURE(call);
        ProjectFixture fixture;
        fixture.set("/actors/orc/team", "orcs");
        was_killed = is_killed_at(
            call, [&] { spellbench_with({"rename", path_text(fixture.root), "effect", "poison", "venom"}); });
        fixture.project->take_outside_changes(list_files(fixture.root));
        REQUIRE(fixture.errors().empty());
        fixture.save();
        fixture.reopen();
        REQUIRE(fixture.errors().empty());
        REQUIRE(fixture.at("/actors/orc/team") == "\"orcs\"");
    }
    CHECK(call > 15);
}

TEST_CASE("a save that fails at any call keeps its edits, and works once the disk does", "[disk]") {
    int first = 0;
    for (bool has_failed = true; has_failed; ++first) {
        CAPTURE(first);
        ProjectFixture fixture;
        fixture.edit({Rename{Referent::Effect, "poison", "venom"}});
        const std::string edited = bundle_text(fixture.project->effective_assets());
        {
            const FaultyDisk disk([&](DiskCall, int number) { return number >= first ? EROFS : 0; });
            has_failed = !fixture.project->save().empty();
            fixture.project->take_outside_changes();
        }
        REQUIRE(bundle_text(fixture.project->effective_assets()) == edited);
        fixture.save();
        fixture.reopen();
        REQUIRE(bundle_text(fixture.project->effective_assets()) == edited);
    }
    CHECK(first > 15);
}

TEST_CASE("a journal on a full disk says so, keeps what it had, and catches up by itself", "[disk]") {
    const DiskCall failing = GENERATE(DiskCall::Create, DiskCall::Write, DiskCall::Flush, DiskCall::Rename);
    ProjectFixture fixture;
    const ScratchFolder state;
    fixture.set("/effects/poison/period", 2);
    RecoveryJournal(state.path(), *fixture.project).update();
    const std::string first_journal = files_in(state.path()).begin()->first;
    fixture.reopen();
    Problems problems;
    {
        RecoveryJournal journal(state.path(), *fixture.project);
        {
            const FaultyDisk disk([&](DiskCall call, int) { return call == failing ? ENOSPC : 0; });
            REQUIRE(journal.recover(problems));
            fixture.set("/effects/poison/duration", 8);
            bring_up_to_date(journal, 0);
        }
        CHECK_THAT(errors_among(journal.failures()), Catch::Matchers::ContainsSubstring("the disk is full"));
        CHECK(fs::exists(state / first_journal));
        bring_up_to_date(journal, 2);
        CHECK(journal.failures().empty());
        CHECK(!fs::exists(state / first_journal));
    }
    fixture.reopen();
    RecoveryJournal(state.path(), *fixture.project).recover(problems);
    CHECK(fixture.at("/effects/poison/period") + fixture.at("/effects/poison/duration") == "28");
}

TEST_CASE("two programs that save at the same time lose none of each other's changes", "[disk]") {
    ProjectFixture fixture;
    for (const char* pointer : shared_notes) fixture.set(pointer, "signed: ");
    fixture.save();
    const pid_t other = fork();
    for (int i = 0; i < 40; ++i) sign_notes(fixture.root, other == 0 ? 'A' : 'B');
    if (other == 0) _exit(0);
    waitpid(other, nullptr, 0);
    fixture.reopen();
    const std::string notes = fixture.at(shared_notes[0]);
    CHECK(fixture.at(shared_notes[1]) == notes);
    CHECK(std::ranges::count(notes, 'A') == 40);
    CHECK(std::ranges::count(notes, 'B') == 40);
}

}  // namespace spellbench::testing
