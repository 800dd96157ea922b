// Assets whose files are read-only or symbolic links.
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/journal.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

struct FixtureWithLink : ProjectFixture {
    FixtureWithLink() {
        std::filesystem::rename(root / "effects/poison.json", shared);
        std::filesystem::create_symlink("../../shared.json", root / "effects/poison.json");
        reopen();
    }
    [[nodiscard]] bool links(std::string_view name) const {
        return is_symlink(root / name) && exists(root / name) && equivalent(root / name, shared);
    }

    std::filesystem::path shared = root.parent_path() / "shared.json";
};

}  // namespace

TEST_CASE("a read-only file is not renamed, moved or deleted", "[links]") {
    ProjectFixture fixture;
    std::filesystem::permissions(fixture.root / "effects/poison.json", std::filesystem::perms::owner_read);
    const FileTexts before = fixture.files();
    fixture.edit({GENERATE(as<Edit>{}, Rename{Referent::Effect, "poison", "venom"},
                           MoveToFolder{{AssetKind::Effect, "poison"}, "old"}, RemoveValue{"/effects/poison"})});
    CHECK_THAT(errors_among(fixture.project->save()),
               ContainsSubstring("poison.json: error: cannot delete it: the file is read-only"));
    CHECK(fixture.files() == before);
}

TEST_CASE("a linked asset stays a link when it is renamed, moved and brought back", "[links]") {
    FixtureWithLink fixture;
    const FileTexts before = fixture.files();
    fixture.edit({Rename{Referent::Effect, "poison", "venom"}, SetValue{"/effects/venom/period", 2}});
    fixture.save();
    CHECK(fixture.links("effects/venom.json"));
    CHECK(!is_symlink(fixture.root / "effects/poison.json"));
    CHECK_THAT(text_of_file(fixture.shared), ContainsSubstring(R"("period": 2)"));

    fixture.edit({MoveToFolder{{AssetKind::Effect, "venom"}, "bosses/act_1"}});
    fixture.save();
    CHECK(fixture.links("effects/bosses/act_1/venom.json"));

    fixture.project->undo();
    fixture.project->undo();
    fixture.save();
    CHECK(fixture.links("effects/poison.json"));
    CHECK(fixture.files() == before);
}

TEST_CASE("a link's rename that was recovered after a crash keeps the link", "[links]") {
    FixtureWithLink fixture;
    const ScratchFolder state;
    fixture.edit({Rename{Referent::Effect, "poison", "venom"}});
    RecoveryJournal(state.path(), *fixture.project).update();
    fixture.reopen();
    Problems problems;
    REQUIRE(RecoveryJournal(state.path(), *fixture.project).recover(problems));
    fixture.save();
    CHECK(fixture.links("effects/venom.json"));
}

TEST_CASE("a new asset is never written through the link of one that was renamed", "[links]") {
    FixtureWithLink fixture;
    const FileTexts before = fixture.files();
    fixture.edit({Rename{Referent::Effect, "poison", "venom"}, Create{Referent::Effect, "poison", Json::object()}});
    CHECK_THAT(errors_among(fixture.project->save()), ContainsSubstring("it is a link"));
    CHECK(fixture.files() == before);
}

TEST_CASE("deleting a linked asset leaves the file that it led to", "[links]") {
    FixtureWithLink fixture;
    fixture.edit({RemoveValue{"/effects/poison"}});
    fixture.save();
    CHECK(!is_symlink(fixture.root / "effects/poison.json"));
    CHECK(exists(fixture.shared));
}
