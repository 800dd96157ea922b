#include "editor/analysis/balance/roster.hpp"

#include <algorithm>
#include <set>

#include "editor/analysis/balance/effort.hpp"
#include "editor/language/language.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/formula/name_uses.hpp"

namespace spellbench::balance {
namespace {

std::size_t place_in(const std::vector<std::string_view>& sorted, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::lower_bound(sorted, name) - sorted.begin());
}

/// `imp` for `imp_2`, unless that is an entry of its own.
std::string_view entry_of(std::string_view name, const std::vector<std::string_view>& entries) {
    while (!std::ranges::binary_search(entries, name) && name.find('_') != std::string_view::npos)
        name = name.substr(0, name.rfind('_'));
    return name;
}

std::size_t require_among(const std::vector<std::string_view>& names, std::string_view name, Topic topic) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw Unanswerable{tr("there is no '{0}' to measure {1} for", name, word_for(topic)) + did_you_mean(name, names)};
}

}  // namespace

Roster::Roster(const Definitions& database, ScenarioId scenario) {
    std::vector<bool> is_elsewhere(database.catalogue.actors.size());
    for (const ScenarioDef& other : database.scenarios) {
        for (const std::uint32_t entry : other.actors) is_elsewhere[entry] = &other != &database.scenarios[scenario];
    }
    std::set<std::string_view> actors, teams;
    for (std::size_t entry = database.actor_assets; entry < is_elsewhere.size(); ++entry) {
        if (is_elsewhere[entry]) continue;
        const ActorDef& actor = database.catalogue.actors[entry];
        actors.insert(actor.id.text);
        teams.insert(actor.team ? actor.team->text : actor.id.text);
    }
    actors_.assign(actors.begin(), actors.end());
    teams_.assign(teams.begin(), teams.end());
    for (const SkillDef& skill : database.skills) skills_.emplace_back(skill.id);
    for (const EffectDef& effect : database.effects) effects_.emplace_back(effect.id);
    skills_.push_back(no_subject);
    effects_.push_back(no_subject);
    for (const DamageTypeDef& type : database.damage_types) {
        damage_types_.emplace_back(type.id);
        Names& stages = stages_.emplace_back();
        for (const StageDef& stage : type.stages) stages.emplace_back(stage.name.text);
    }
}

std::size_t Roster::actor(std::string_view entry) const { return place_in(actors_, entry); }

std::size_t Roster::team(std::string_view name) const { return place_in(teams_, name); }

const Roster::Names& Roster::subjects(Topic topic) const {
    switch (topic) {
        case Topic::Win: return teams_;
        case Topic::Damage:
        case Topic::Healing:
        case Topic::Faults: return total_;
        case Topic::DamageSkill:
        case Topic::HealingSkill: return skills_;
        case Topic::DamageEffect:
        case Topic::HealingEffect: return effects_;
        case Topic::Rate:
        case Topic::Blows: return damage_types_;
        case Topic::DamageBy:
        case Topic::DamageTo:
        case Topic::HealingBy:
        case Topic::HealingTo:
        case Topic::Uptime:
        case Topic::Lifetime: break;
    }
    return actors_;
}

const Roster::Names* Roster::second_subjects(Topic topic, std::size_t first) const {
    if (!has_two_subjects(topic)) return nullptr;
    return topic == Topic::Rate ? &stages_[first] : &effects_;
}

std::string Roster::name_of(const Figure& figure) const {
    const std::string name = concat(word_for(figure.topic), ':', subjects(figure.topic).at(figure.first));
    const Names* seconds = second_subjects(figure.topic, figure.first);
    return seconds ? concat(name, ':', seconds->at(figure.second)) : name;
}

std::vector<std::string> Roster::possible_figures() const {
    constexpr std::size_t most_of_a_topic = 1000;
    std::vector<std::string> names;
    for (Topic topic = Topic::Win; topic != Topic::Faults; topic = static_cast<Topic>(index_of(topic) + 1)) {
        const std::size_t full = names.size() + most_of_a_topic;
        for (std::size_t first = 0; first < subjects(topic).size(); ++first) {
            const Names* seconds = second_subjects(topic, first);
            for (std::size_t second = 0; second < (seconds ? seconds->size() : 1) && names.size() < full; ++second) {
                if (!seconds || (*seconds)[second] != no_subject) names.push_back(name_of({topic, first, second}));
            }
        }
    }
    return names;
}

void Roster::check(const FigureName& name) const {
    const std::size_t first = require_among(subjects(name.topic), name.first, name.topic);
    if (const Names* seconds = second_subjects(name.topic, first)) require_among(*seconds, name.second, name.topic);
}

void Roster::check_actors_in(std::string_view formula) const {
    for (const NameUse& use : names_in_formula(formula, Naming::Ids)) {
        if (use.kind != NameKind::Actor || std::ranges::binary_search(actors_, entry_of(use.name, actors_))) continue;
        throw Unanswerable{tr("the scenario has no actor '{0}'", use.name) + did_you_mean(use.name, actors_)};
    }
}

}  // namespace spellbench::balance
