// Assets whose files are read-only or symbolic links.
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/project/journal.hpp"
#include "tests/editor/project/project_fixture.hpp"

using namespace spellbench;
using namespace spellbench::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

struct DeskWithLink : Desk {
    DeskWithLink() {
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
    Desk desk;
    std::filesystem::permissions(desk.root / "effects/poison.json", std::filesystem::perms::owner_read);
    const FileTexts before = desk.files();
    desk.edit({GENERATE(as<Edit>{}, Rename{Referent::Effect, "poison", "venom"},
                        MoveToFolder{{AssetKind::Effect, "poison"}, "old"}, RemoveValue{"/effects/poison"})});
    CHECK_THAT(errors_among(desk.project->save()),
               ContainsSubstring("poison.json: error: cannot delete it: the file is read-only"));
    CHECK(desk.files() == before);
}

TEST_CASE("a linked asset stays a link when it is renamed, moved and brought back", "[links]") {
    DeskWithLink desk;
    const FileTexts before = desk.files();
    desk.edit({Rename{Referent::Effect, "poison", "venom"}, SetValue{"/effects/venom/period", 2}});
    desk.save();
    CHECK(desk.links("effects/venom.json"));
    CHECK(!is_symlink(desk.root / "effects/poison.json"));
    CHECK_THAT(text_of_file(desk.shared), ContainsSubstring(R"("period": 2)"));

    desk.edit({MoveToFolder{{AssetKind::Effect, "venom"}, "bosses/act_1"}});
    desk.save();
    CHECK(desk.links("effects/bosses/act_1/venom.json"));

    desk.project->undo();
    desk.project->undo();
    desk.save();
    CHECK(desk.links("effects/poison.json"));
    CHECK(desk.files() == before);
}

TEST_CASE("a link's rename that was recovered after a crash keeps the link", "[links]") {
    DeskWithLink desk;
    const ScratchFolder state;
    desk.edit({Rename{Referent::Effect, "poison", "venom"}});
    Journal(state.path(), *desk.project).update();
    desk.reopen();
    Problems problems;
    REQUIRE(Journal(state.path(), *desk.project).recover(problems));
    desk.save();
    CHECK(desk.links("effects/venom.json"));
}

TEST_CASE("a new asset is never written through the link of one that was renamed", "[links]") {
    DeskWithLink desk;
    const FileTexts before = desk.files();
    desk.edit({Rename{Referent::Effect, "poison", "venom"}, Create{Referent::Effect, "poison", Json::object()}});
    CHECK_THAT(errors_among(desk.project->save()), ContainsSubstring("it is a link"));
    CHECK(desk.files() == before);
}

TEST_CASE("deleting a linked asset leaves the file that it led to", "[links]") {
    DeskWithLink desk;
    desk.edit({RemoveValue{"/effects/poison"}});
    desk.save();
    CHECK(!is_symlink(desk.root / "effects/poison.json"));
    CHECK(exists(desk.shared));
}
