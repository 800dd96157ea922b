#include "runtime/assets/bundle.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/content/formula_help.hpp"
#include "runtime/content/warnings.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/formula/name_uses.hpp"
#include "runtime/sim/explainer.hpp"
#include "tests/fuzz/exercising.hpp"
#include "tests/fuzz/pieces.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/runtime/support/generated_project.hpp"
#include "tests/support/folders.hpp"

namespace spellbench::fuzzing {
namespace {

/// A fight under way, for formulas to read.
struct FormulaSetting {
    Problems problems;
    Assets assets = read_bundle(testing::generated_project(1), {}, problems).value();
    World world{compile(assets, problems), 1, ScenarioId{0}};

    FormulaSetting() { world.advance(1); }
};

void help_with_formula(const Assets& assets, std::string_view text) {
    constexpr std::string_view field = "/effects/e0/damage/amount";
    for (const NameUse& use : names_in_formula(text, Naming::Ids))
        promise(use.span.begin <= use.span.end && use.span.end <= text.size(), "a name lies within its formula");
    check_formula(assets, field, text);
    complete_formula(assets, field, text, text.size() - text.size() / 4);
}

bool evaluate_formula(World world, std::string_view text) {
    Problems problems;
    Explainer explainer;
    const Definitions& database = definitions_of(*world.database());
    const auto query = compile_formula(database, world.scenario(), text, problems);
    if (query) std::ignore = world.explain(*query, explainer);
    const Json damage = Json::object({{"do", "damage"}, {"source", "ann"}, {"target", "bob"}, {"amount", text}});
    const auto command = compile_command(database, to_text(damage), problems);
    world.send(command);
    return query || command;
}

bool feed_formula(std::string_view text) {
    static const FormulaSetting setting;
    help_with_formula(setting.assets, text);
    FormulaError error;
    const auto syntax = parse_formula(text, error);
    if (!syntax) return false;
    const std::string printed = print_formula(*syntax);
    promise(printed.size() > limits::formula_bytes || parse_formula(printed, error) == syntax,
            "a printed formula parses to the same tree: " + error.message);
    return evaluate_formula(setting.world, text);
}

Seeds formula_seeds() {
    const Seeds files = written_seeds("formula");
    const auto formulas = pieces_of(files.front());
    return {formulas.begin(), formulas.end()};
}

bool feed_bundle(std::string_view text) {
    Problems problems;
    const auto assets = read_bundle(text, "fuzzed.json", problems);
    if (!assets || has_errors(problems)) return false;
    const auto database = compile(*assets, problems);
    promise((database == nullptr) == has_errors(problems), "content is refused only with an error");
    add_warnings(*assets, problems);
    if (database) exercise(*assets, database);
    return database != nullptr;
}

/// With one scenario, and only the assets whose ids turn up in it: small inputs are mutated to more purpose.
std::string cut_down(const Json& bundle, const JsonMember& scenario) {
    Json small = bundle;
    for (const std::string_view kind : words_of<AssetKind>) small.erase(kind);
    small.set("scenarios", Json::object({scenario})).members().front().value.erase("notes");
    std::string text;
    while (text != to_text(small)) {
        text = to_text(small);
        for (const std::string_view kind : {"effects", "skills", "actors", "areas", "curves"}) {
            for (const auto& [id, asset] : bundle[kind].members()) {
                if (text.find(id) != std::string::npos) small.set(kind, small[kind]).set(id, asset);
            }
        }
    }
    return text;
}

Seeds bundle_seeds() {
    Seeds seeds{duel_bundle()};
    for (const auto& entry : std::filesystem::directory_iterator(testing::source_folder() / "tests/conformance")) {
        if (!entry.is_regular_file()) continue;
        Problems problems;
        const Json bundle = read_json(testing::text_of_file(entry.path()), {}, problems).value();
        for (const JsonMember& scenario : bundle["scenarios"].members()) seeds.push_back(cut_down(bundle, scenario));
    }
    return seeds;
}

}  // namespace

const Target formula_target{"formula", feed_formula, formula_seeds};
const Target bundle_target{"bundle", feed_bundle, bundle_seeds};

}  // namespace spellbench::fuzzing
