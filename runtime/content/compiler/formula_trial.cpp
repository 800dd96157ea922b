#include "runtime/content/compiler/formula_trial.hpp"

#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/read_assets.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {
namespace {

/// Of a skill or curve a formula needs only the id, and of the others' ids only enough to suggest one.
void add_named_assets(const Assets& assets, std::string_view text, Assets& trial) {
    const Asset blank{std::make_shared<const Json>(Json::object())};
    for (const NameUse& use : names_in_formula(text, Naming::Roles)) {
        if (use.kind != NameKind::Effect && use.kind != NameKind::Skill && use.kind != NameKind::Curve) continue;
        const AssetKind kind = use.kind == NameKind::Effect  ? AssetKind::Effect
                               : use.kind == NameKind::Skill ? AssetKind::Skill
                                                             : AssetKind::Curve;
        if (assets[kind].contains(use.name)) {
            trial[kind].emplace(use.name, kind == AssetKind::Effect ? assets[kind].at(use.name) : blank);
            continue;
        }
        NearestName nearest(use.name);
        for (const auto& [id, asset] : assets[kind]) nearest.consider(id);
        if (!nearest.best().empty()) trial[kind].emplace(nearest.best(), blank);
    }
}

/// A scenario may name the actors that these spawn.
void add_spawning_assets(const Assets& assets, Assets& trial) {
    for (const AssetKind kind : {AssetKind::Effect, AssetKind::Skill, AssetKind::Actor}) {
        for (const auto& entry : assets[kind]) {
            if (kind == AssetKind::Actor || has_text_with(*entry.second.value, word_for(Verb::Spawn)) ||
                has_text_with(*entry.second.value, word_for(Verb::Summon)))
                trial[kind].insert(entry);
        }
    }
}

}  // namespace

void try_formula(const Assets& assets, std::string_view pointer, std::string_view text,
                 const std::function<void(const Scope&, const std::vector<FormulaError>&)>& verdict) {
    Assets trial{assets.settings};
    Asset* edited = &trial.settings;
    const std::vector<std::string> steps = pointer_steps(pointer);
    if (const auto kind = steps.size() > 2 ? from_word<AssetKind>(steps[0]) : std::nullopt) {
        const auto found = assets[*kind].find(steps[1]);
        if (found == assets[*kind].end()) return;
        edited = &trial[*kind].insert(*found).first->second;
        pointer.remove_prefix(pointer.find('/', steps[0].size() + 2));
        if (kind == AssetKind::Scenario) add_spawning_assets(assets, trial);
    }
    add_named_assets(assets, text, trial);
    const auto value = std::make_shared<Json>(*edited->value);
    if (!set_at(*value, pointer, text)) return;
    edited->value = value;

    Definitions database;
    if (!declare(trial, database)) return;
    Problems elsewhere;
    Compilation compilation(database, database.catalogue, elsewhere);
    const Json* const written = find_at(*value, pointer);
    compilation.on_formula = [&](const Cursor& field, const Scope& scope, const std::vector<FormulaError>& errors) {
        if (&field.json() == written) verdict(scope, errors);
    };
    read_assets(trial, database, compilation);
}

}  // namespace spellbench
