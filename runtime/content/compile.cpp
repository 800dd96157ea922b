#include "runtime/content/compile.hpp"

#include <algorithm>

#include "runtime/assets/based_on.hpp"
#include "runtime/assets/bundle.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/assets/check.hpp"
#include "runtime/assets/mentions.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/content/compiler/actors.hpp"
#include "runtime/content/compiler/checks.hpp"
#include "runtime/content/compiler/commands.hpp"
#include "runtime/content/compiler/inheritance.hpp"
#include "runtime/content/compiler/read_assets.hpp"
#include "runtime/content/compiler/read_texts.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

/// Tells whether an error was added to a list that may have held some already.
class NewErrors {
public:
    explicit NewErrors(const Problems& problems) : problems_(problems), first_(problems.size()) {}

    [[nodiscard]] bool any() const {
        return std::ranges::count(std::span(problems_).subspan(first_), Severity::Error, &Problem::severity) > 0;
    }

private:
    const Problems& problems_;
    std::size_t first_;
};

/// What `check_assets` does with the declarations of assets, done with those of a Database.
void check_references(const Cursor& object, Compilation& compilation) {
    const Definitions& database = compilation.database;
    for_each_mention(object, [&](const Mention& mention) {
        const bool is_in_formula = mention.span.has_value();
        if (is_in_formula || !is_project_wide(mention.kind)) return;
        const bool exists = mention.kind == Referent::Actor ? database.actor(mention.name) != nullptr
                            : mention.kind == Referent::Area
                                ? database.area(mention.name) != nullptr
                                : compilation.lookup.find(mention.kind, mention.name).has_value();
        if (!exists) compilation.error(mention.place, compilation.lookup.unknown(mention.kind, mention.name));
    });
}

std::shared_ptr<const Definitions> compile_flat(const Assets& assets, Problems& problems) {
    const NewErrors errors(problems);
    auto database = std::make_shared<Definitions>();
    if (!check_assets(assets, problems) || !declare(assets, *database)) return nullptr;
    Compilation compilation(*database, database->catalogue, problems);
    read_assets(assets, *database, compilation);
    read_texts(assets, *database, compilation);
    if (errors.any()) return nullptr;
    database->hash = content_hash(assets);
    return database;
}

}  // namespace

std::shared_ptr<const Definitions> compile(const Assets& assets, Problems& problems) {
    const FlatAssets flat(assets);
    Problems found;
    auto database = compile_flat(flat.assets(), found);
    if (!newer_format(assets.settings)) problems.insert(problems.end(), flat.problems().begin(), flat.problems().end());
    flat.report(found, problems);
    return has_errors(flat.problems()) ? nullptr : database;
}

std::shared_ptr<const Definitions> compile_bundle(std::string_view json, std::string_view file, Problems& problems) {
    const NewErrors errors(problems);
    const auto assets = read_bundle(json, file, problems);
    auto database = assets ? compile(*assets, problems) : nullptr;
    return errors.any() ? nullptr : database;
}

std::shared_ptr<const Database> load_bundle(std::string_view json, std::string_view file, Problems& problems) {
    return compile_bundle(json, file, problems);
}

std::optional<Query> compile_query(const Database& database, ScenarioId scenario, std::string_view text,
                                   Problems& problems) {
    auto formula = compile_formula(definitions_of(database), scenario, text, problems);
    if (!formula) return std::nullopt;
    return Query{std::make_shared<const Formula>(std::move(*formula))};
}

std::shared_ptr<const HostCommand> compile_command(const Database& content, std::string_view json, Problems& problems) {
    const Definitions& database = definitions_of(content);
    const NewErrors errors(problems);
    auto value = read_json(json, "", problems);
    if (!value) return nullptr;
    const Asset asset{std::make_shared<const Json>(std::move(*value))};
    const Cursor command(asset, command_shape());

    auto result = std::make_shared<HostCommand>();
    Compilation compilation(database, result->catalogue, problems);
    check_object(command, nullptr, problems);
    check_references(command, compilation);
    result->command =
        read_command(command, {.scope = scenario_scope(nullptr, nullptr), .is_sent_by_game = true}, compilation);
    read_waiting_actors(compilation);
    if (errors.any()) return nullptr;
    make_self_contained(result->catalogue, database);
    result->content_hash = database.hash;
    result->json = to_text(*asset.value);
    return result;
}

std::optional<Formula> compile_formula(const Definitions& database, ScenarioId scenario, std::string_view text,
                                       Problems& problems) {
    const bool has_procedure = database.scenarios.contains(scenario) && database.scenarios[scenario].procedure;
    const MachineDef* procedure = has_procedure ? &*database.scenarios[scenario].procedure : nullptr;
    Lookup lookup(database);
    std::vector<FormulaError> errors;
    Formula formula = resolve_formula(text, check_scope(scenario_scope(nullptr, procedure)), lookup, errors);
    if (errors.empty()) return formula;
    for (auto& [column, message] : errors) problems.push_back({.message = std::move(message), .column = column});
    return std::nullopt;
}

std::optional<EventFilter> compile_filter(const Definitions& database, const Json& filter, Problems& problems) {
    if (!filter.is_object()) {
        problems.push_back({.message = R"(a filter is an object such as {"kind": "damage"})"});
        return std::nullopt;
    }
    const NewErrors errors(problems);
    const Asset check{std::make_shared<const Json>(Json::object({{"events", filter}}))};
    Catalogue unused;
    Compilation compilation(database, unused, problems);
    EventFilter result = read_filter(Cursor(check, check_shape())["events"], compilation);
    if (errors.any()) return std::nullopt;
    return result;
}

}  // namespace spellbench
