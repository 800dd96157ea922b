#include "runtime/assets/based_on.hpp"
#include "editor/project/overrides.hpp"
#include "editor/project/references.hpp"
#include "editor/project/shown_assets.hpp"
#include "runtime/assets/canonical.hpp"
#include "tests/editor/project/project_fixture.hpp"

namespace spellbench::testing {
namespace {

struct Variants : ProjectFixture {
    Variants()
        : ProjectFixture(assets_with(R"("attributes": {"health": {}, "mana": {}}, "tags": {"a": "", "b": ""},
        "effects": {"poison": {"duration_policy": "has_duration", "duration": 3, "period": 1, "damage": {"amount": 10}, "stacking": {"limit": 2}},
                    "venom": {"based_on": "poison"},
                    "bane": {"based_on": "venom", "duration": 9}},
        "skills": {"bolt": {"cooldown": 5, "cost": {"mana": 5}, "tags": ["a"], "hits": [{"at": 1}, {"at": 2, "effects": ["poison"]}]},
                   "arc": {"based_on": "bolt"}})")) {}
};

}  // namespace

TEST_CASE_METHOD(Variants, "an edit writes only what then differs from the base", "[based_on]") {
    set("/effects/venom/damage/amount", 30);
    set("/skills/arc/cost/health", 1);
    set("/skills/arc/cooldown", 0);
    CHECK(at("/effects/venom") == R"({"based_on":"poison","damage":{"amount":30}})");
    CHECK(to_text(*find_value(project->shown_assets(), "/effects/bane/damage")) == R"({"amount":30})");
    set("/effects/venom/damage/amount", 10);
    CHECK(at("/effects/venom") == R"({"based_on":"poison"})");
    save();
    reopen();
    CHECK(at("/skills/arc") == R"({"based_on":"bolt","cooldown":0,"cost":{"health":1}})");
}

TEST_CASE_METHOD(Variants, "removing what is inherited writes null, and Inherit takes that back", "[based_on]") {
    edit({RemoveValue{"/effects/venom/stacking"}, RemoveValue{"/skills/arc/cost/mana"}});
    CHECK(at("/effects/venom/stacking") == "null");
    CHECK(at("/skills/arc/cost") == R"({"mana":null})");
    set("/effects/venom/stacking", json_of(R"({"by": "source"})"));
    CHECK(at("/effects/venom/stacking") == R"({"limit":null,"by":"source"})");
    edit({Inherit{"/effects/venom/stacking"}, Inherit{"/skills/arc/cost/mana"}});
    CHECK(at("/effects/venom") == R"({"based_on":"poison"})");
    CHECK(at("/skills/arc") == R"({"based_on":"bolt"})");
}

TEST_CASE_METHOD(Variants, "a list follows its base until an inherited item is changed", "[based_on]") {
    edit({SetValue{"/skills/arc/hits/-", json_of(R"({"at": 3})")}, InsertItem{"/skills/arc/tags/0", "b"}});
    set("/skills/arc/hits/2/effects", json_of(R"(["bane"])"));
    CHECK(at("/skills/arc/hits") == R"(["...",{"at":3,"effects":["bane"]}])");
    CHECK(at("/skills/arc/tags") == R"(["b","..."])");
    CHECK(find_uses(project->assets(), Referent::Effect, "bane").at(0).pointer == "/skills/arc/hits/2/effects/0");
    CHECK(written_pointer(project->shown_assets(), "/skills/arc/hits/1/at") == "/skills/bolt/hits/1/at");
    set("/skills/arc/hits/0/at", 0.5_n);
    CHECK(at("/skills/arc/hits") == R"([{"at":0.5},{"at":2,"effects":["poison"]},{"at":3,"effects":["bane"]}])");
    CHECK(at("/skills/bolt/hits/0/at") == "1");
}

TEST_CASE_METHOD(Variants, "an own field that the result rules out is hidden, and comes back", "[based_on]") {
    const auto choose = [&](std::string_view policy) {
        edit(edits_to_choose(project->shown_assets(), "/effects/bane/duration_policy", policy));
    };
    choose("instant");
    CHECK(to_text(*find_value(project->effective_assets(), "/effects/bane")) ==
          R"({"based_on":"venom","duration_policy":"instant"})");
    CHECK(errors().empty());
    choose("has_duration");
    CHECK(to_text(*find_value(project->effective_assets(), "/effects/bane")) == R"({"based_on":"venom","duration":9})");

    set("/effects/poison/duration_policy", "infinite");
    set("/effects/bane/chance", 0.5_n);
    CHECK(find_value(project->effective_assets(), "/effects/bane/duration") == nullptr);
    set("/effects/poison/duration_policy", "has_duration");
    CHECK(find_value(project->effective_assets(), "/effects/bane/duration") != nullptr);
}

TEST_CASE_METHOD(Variants, "dropping the base, or deleting it, changes no result", "[based_on]") {
    set("/effects/venom/period", 2);
    const std::uint64_t hash = content_hash(project->effective_assets());
    edit({RemoveValue{"/skills/arc/based_on"}});
    CHECK(content_hash(project->effective_assets()) == hash);
    CHECK(at("/skills/arc/cooldown") == "5");
    edit({RemoveValue{"/effects/venom"}});
    CHECK(at("/effects/bane") == R"({"based_on":"poison","duration":9,"period":2})");
    edit({RemoveValue{"/skills/arc"}, RemoveValue{"/skills/bolt"}, RemoveValue{"/effects/poison"}});
    CHECK(at("/effects/bane/damage/amount") == "10");
    CHECK(errors().empty());
}

TEST_CASE_METHOD(Variants, "a rename reaches based_on and removed entries, and leaves the dots", "[based_on]") {
    edit({RemoveValue{"/skills/arc/cost/mana"}, SetValue{"/skills/arc/tags/-", "b"}});
    edit({Rename{Referent::Skill, "bolt", "zap"}, Rename{Referent::Attribute, "mana", "energy"},
          Rename{Referent::Tag, "b", "c"}});
    CHECK(at("/skills/arc") == R"({"based_on":"zap","cost":{"energy":null},"tags":["...","c"]})");
    CHECK(errors().empty());
}

TEST_CASE_METHOD(Variants, "an asset whose base is missing loses nothing by an edit", "[based_on]") {
    edit({RemoveValue{"/effects/bane/stacking"}, SetValue{"/effects/bane/based_on", "gone"}});
    set("/effects/bane/chance", 0.5_n);
    CHECK(to_text(*find_value(project->effective_assets(), "/effects/bane")) ==
          R"({"based_on":"gone","duration":9,"stacking":null,"chance":0.5})");
}

TEST_CASE_METHOD(Variants, "an edit is shown in the heirs that it reaches, and leaves the others alone", "[based_on]") {
    const auto arc = find_asset(project->shown_assets(), {AssetKind::Skill, "arc"})->value;
    set("/effects/poison/period", 2);
    CHECK(find_value(project->shown_assets(), "/effects/bane/period")->number() == 2);
    project->undo();
    CHECK(find_value(project->shown_assets(), "/effects/bane/period")->number() == 1);
    CHECK(find_asset(project->shown_assets(), {AssetKind::Skill, "arc"})->value == arc);
}

TEST_CASE("any asset can be written over any other of its kind", "[based_on]") {
    Problems problems;
    Assets assets =
        read_bundle(text_of_file(source_folder() / "tests/conformance/talents.json"), "talents.json", problems).value();
    assets = flattened(assets);
    int pairs = 0;
    for (const AssetKind kind : derivable_kinds) {
        const AssetKey key{kind, "heir"};
        const auto comparable = [&](Json asset) {
            asset.erase("based_on");
            return to_text(canonical(asset, key.shape()));
        };
        for (const auto& [base, ignored] : assets[kind]) {
            const Json bare = Json::object({{"based_on", base}});
            const Heir heir = find_heir(assets, key, bare).value();
            for (const auto& [id, wanted] : assets[kind]) {
                Json changed = *wanted.value;
                changed.set("based_on", base);
                const Json written = canonical(overrides_for(changed, heir, bare, key.shape()), key.shape());
                CAPTURE(base, id);
                REQUIRE(comparable(find_heir(assets, key, written).value().shown) == comparable(changed));
                ++pairs;
            }
        }
    }
    CHECK(pairs > 1000);
}

}  // namespace spellbench::testing
