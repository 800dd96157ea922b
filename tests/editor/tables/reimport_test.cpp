#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {

TEST_CASE("rows whose names give one id keep their assets in any order", "[mapped][exchange]") {
    const ImportBench bench;
    bench.put("skills.csv", "Name,Cooldown,Damage\nFire Bolt,1,6\nFire Bolt+,1,9\n");
    bench.import("table", "skills.csv");
    const std::string skills = bench.at("/skills");
    // A project of the first release has no log.
    if (GENERATE(false, true)) bench.edit({RemoveValue{"/extra/exchanged"}});
    bench.put("skills.csv", GENERATE("Name,Cooldown,Damage\nFire Bolt+,1,9\nFire Bolt,1,6\n",
                                     "Name,Cooldown,Damage\nFire Bolt+,1,9\n"));
    CHECK_THAT(bench.import("table", "skills.csv"), ContainsSubstring("0 added, 0 changed"));
    CHECK(bench.at("/skills") == skills);
}

TEST_CASE("a row keeps its asset when the project renames that", "[mapped][exchange]") {
    const ImportBench bench;
    bench.put("moves.csv", "Key,Cooldown\nFire Bolt,1\njab,2\n");
    bench.import("table", "moves.csv");
    bench.edit({Rename{Referent::Skill, "Fire_Bolt", "bolt"}, Rename{Referent::Skill, "jab", "punch"}});
    bench.set("/skills/bolt/name", R"("Bolt")");
    bench.put("moves.csv", "Key,Cooldown\nFire Bolt!,7\nFire Bolt,3\njab,4\n");
    CHECK_THAT(bench.import("table", "moves.csv"), ContainsSubstring("1 added, 2 changed"));
    CHECK(bench.at("/skills/bolt/cooldown") == "3");
    CHECK(bench.at("/skills/punch/cooldown") == "4");
}

TEST_CASE("a mapped table brings only what changed since its last version", "[mapped][exchange]") {
    const ImportBench bench;
    const auto import_version = [&](const std::string& name, const std::string& rows) {
        bench.put(name, "Key,Cooldown,Damage\n" + rows);
        return bench.try_import("table", name);
    };
    import_version("moves_v1.csv", "jab,1,10\nkick,2,20\n");
    bench.set("/skills/jab/cooldown", "1.5");
    bench.edit({InsertItem{"/skills/jab/hits/0", json_of(R"({"cue": "wind_up"})")}, RemoveValue{"/skills/kick"}});
    for (const std::string damage : {"11", "12", "10"}) {
        CHECK_THAT(import_version("moves_" + damage + ".csv", "jab,1," + damage + "\nkick,2,20\n").err,
                   ContainsSubstring("'kick' is left out: the project has deleted it"));
        CHECK(bench.at("/skills") ==
              R"({"jab":{"cooldown":1.5,"hits":[{"cue":"wind_up"},{"damage":{"amount":)" + damage + "}}]}}");
    }
    CHECK_THAT(import_version("moves_v5.csv", "jab,3,10\n").out,
               ContainsSubstring("clash   skills/jab cooldown: the project has 1.5, the import 3"));
}

TEST_CASE("importing Unreal's files again keeps what the project has changed", "[unreal][exchange]") {
    const ImportBench bench;
    bench.put("in/Damage.csv", "Name,1,2\nFire,10,20\nIce,5,6\n");
    bench.put("in/Tags.csv", "Name,Tag,DevComment\n0,State.Stun,Stunned\n");
    bench.import("unreal", "in");
    bench.set("/curves/Damage_Fire/keys/0/1", "11");
    bench.set("/tags/State.Stun", R"("Cannot act")");
    bench.replace("in/Damage.csv", "10,20", "10,25");
    bench.import("unreal", "in");
    CHECK(bench.at("/curves/Damage_Fire/keys") == "[[1,11],[2,25]]");
    CHECK(bench.at("/tags/State.Stun") == R"("Cannot act")");
}

TEST_CASE("a number that six places would change by over 1% is refused at its cell", "[mapped]") {
    const ImportBench bench;
    bench.put("tiny_chances.csv", "Id,Chance\nmythic,0.00004%\nlegend,0.00015%\nrare,0.0001%\n");
    CHECK_THAT(bench.refusal("table", "tiny_chances.csv"),
               ContainsSubstring("cell B2: Chance needs a number, and '0.00004%' is too small") &&
                   ContainsSubstring("cell B3: Chance needs a number, and '0.00015%' is too small") &&
                   !ContainsSubstring("B4"));
    bench.put("skill.csv", "id,CD\njab,0.0004\n");
    CHECK_THAT(bench.refusal("table", "skill.csv", {"--map", "CD=cooldown*0.001"}),
               ContainsSubstring("cell B2: CD is 0.0004, and that times 0.001 is too small"));
    CHECK_THAT(bench.refusal("table", "skill.csv", {"--map", "CD=cooldown*0.0000001"}),
               ContainsSubstring("the factor 0.0000001 is too small"));
    bench.put("Drops.json", R"([{"Name": "Gem", "1": 0.0000004}])");
    CHECK_THAT(bench.refusal("unreal", "Drops.json"), ContainsSubstring("'0.0000004' is too small"));
}

TEST_CASE("extra keeps every digit of a cell, and a percent modifier all six places", "[mapped]") {
    const ImportBench bench;
    bench.put(
        "buffs.csv",
        "id,modifiers.1.attribute,modifiers.1.op,modifiers.1.magnitude,odds\na,speed,percent,12.345678%,0.0000004\n");
    bench.import("table", "buffs.csv");
    CHECK(bench.at("/effects/a/modifiers/0/magnitude") == "12.345678");
    CHECK(bench.at("/effects/a/extra/odds") == "0.0000004");
}

}  // namespace spellbench::testing
