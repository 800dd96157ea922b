#include <catch2/generators/catch_generators.hpp>

#include "editor/tables/sheets/xml_table.hpp"
#include "tests/editor/tables/import_bench.hpp"

namespace spellbench::testing {
namespace {

Number number_in(const Json& value, Number otherwise = 0) { return value.number().value_or(otherwise); }

/// In the form of expected.json. Times and damage are those of a run of the training scenario.
Json skills_as_run(const ImportBench& bench) {
    const Json bundle = bench.bundle();
    Json skills = Json::object();
    Json* skill = nullptr;
    const Json* asset = nullptr;
    Time cast;
    for (const Json& event : bench.trace("training")) {
        const std::string& kind = event["kind"].text();
        if (kind == "cast") {
            cast = number_in(event["time"]);
            asset = &bundle["skills"][event["skill"].text()];
            skill = &skills.set(event["skill"].text(),
                                Json::object({{"name", (*asset)["name"]},
                                              {"cooldown_ms", number_in((*asset)["cooldown"]) * 1000},
                                              {"combo", (*asset)["extra"]["isCombo"] == 1},
                                              {"collides", (*asset)["extra"]["isCollide"] == 1},
                                              {"interruptible", !asset->find("granted_tags")},
                                              {"hits", Json::list()},
                                              {"moves", Json::list()}}));
        }
        if (!skill) continue;
        const Number ms = (number_in(event["time"]) - cast) * 1000;
        std::vector<Json>&hits = skill->find("hits")->items(), &moves = skill->find("moves")->items();
        const bool is_heros = event["target"] == "hero";
        if (kind == "move" && is_heros) {
            moves.push_back(
                Json::object({{"at_ms", ms}, {"distance", (*asset)["moves"].items()[moves.size()]["distance"]}}));
        } else if (kind == "arrive" && is_heros) {
            moves.back().set("for_ms", ms - number_in(moves.back()["at_ms"]));
        } else if (kind == "cast_end") {
            skill->set("duration_ms", ms);
        } else if (kind == "damage") {
            const Json& area = bundle["areas"][(*asset)["hits"].items()[hits.size()]["area"].text()];
            hits.push_back(Json::object({{"at_ms", ms},
                                         {"damage", event["amount"]},
                                         {"radius", area["radius"]},
                                         {"angle", number_in(area["angle"], 360)}}));
            skill->set("damage_type", event["type"]);
        }
    }
    return skills;
}

Json monster_as_expected(const Json& actor) {
    Json monster = actor["attributes"];
    monster.set("name", actor["name"]);
    monster.set("type", actor["extra"]["mType"] == 2 ? "boss" : "normal");
    monster.set("interruptible", actor["effects"].items().front() == "stagger");
    monster.set("skill", actor["rotation"].items().front()["skill"]);
    monster.set("attack_distance", actor["reach"]);
    return monster;
}

/// The run passes only if the hero wins.
Json wave_sizes_as_run(const ImportBench& bench, const std::string& map) {
    Json sizes = Json::list();
    if (bench.at("/scenarios/" + map).empty()) return sizes;
    for (const Json& event : bench.trace(map)) {
        if (event["state"].text().starts_with("wave")) sizes.push(0);
        if (event["kind"] == "spawn" && event["target"] != "hero")
            sizes.items().back() = number_in(sizes.items().back()) + 1;
    }
    return sizes;
}

/// Every cell with its heading, without white space.
std::string cells_of_xml(const std::string& text) {
    Problems problems;
    const auto table = tables::read_xml_table(text, "", problems);
    REQUIRE(table);
    std::string cells;
    for (const tables::SheetRow& row : table->rows) {
        for (const tables::Cell& cell : row.cells) cells += table->column_of(cell).name + '=' + cell.text + ';';
    }
    std::erase_if(cells, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
    return cells;
}

}  // namespace

TEST_CASE("four real games' tables give their expected values when run, and go back out unchanged", "[darkgod][real]") {
    const std::string game = GENERATE("Semi-Tough", "mGitup", "lstroke", "zfk123456");
    const std::filesystem::path folder = real_files_or_skip("darkgod/" + game);
    const Json expected = json_of(text_of_file(folder / "expected.json"));
    const ImportBench bench;
    bench.import("darkgod", folder);

    CHECK(sorted_text(skills_as_run(bench)) == sorted_text(expected["skills"]));
    for (const auto& [id, monster] : expected["monsters"].members()) {
        CHECK(sorted_text(monster_as_expected(bench.bundle()["actors"][id])) == sorted_text(monster));
    }
    for (const auto& [id, sizes] : expected["maps"].members())
        CHECK(to_text(wave_sizes_as_run(bench, id)) == to_text(sizes));
    Json late = Json::list();
    const Json checked = spellbench_with({"check", bench.path("project"), "--json"}).json();
    for (const Json& problem : checked["problems"].items())
        late.push(path_text(path_from_text(problem["file"].text()).stem()));
    CHECK(to_text(late) == to_text(expected["skills_with_hits_after_end"]));

    bench.export_as("darkgod", "out");
    CHECK(files_in(bench.path("out")).size() == 5);
    for (const auto& [name, text] : files_in(bench.path("out")))
        CHECK(cells_of_xml(text) == cells_of_xml(text_of_file(folder / name)));
}

TEST_CASE("a real game's workbooks give the skills of its XML", "[darkgod][real]") {
    const std::filesystem::path folder = real_files_or_skip("darkgod/lstroke");
    const ImportBench from_xml, from_workbooks;
    from_xml.import("darkgod", folder);
    from_workbooks.import(GENERATE("table", "darkgod"), folder / "xlsx");
    CHECK(from_workbooks.at("/skills") == from_xml.at("/skills"));
    CHECK(from_workbooks.at("/areas") == from_xml.at("/areas"));
}

}  // namespace spellbench::testing
