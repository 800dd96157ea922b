#include "editor/panels/trial.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "editor/panels/provocations.hpp"
#include "editor/project/naming.hpp"
#include "editor/project/references.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// For a length of time that only running can tell.
constexpr Time unknown_span = 10;

Time span_of(const Json& time) { return time.is_null() ? 0 : time.number().value_or(unknown_span); }

Time duration_of(const Json& effect) {
    return span_of(effect["duration"]) * effect["duration_multiplier"].number().value_or(1);
}

/// For how long a previewed effect is watched.
Time lifetime_of(const Json& effect) {
    return effect["duration_policy"].text() == "infinite" ? unknown_span : duration_of(effect);
}

/// How long after one use of it there may still be something to see.
Time aftermath(const Assets& reached, const Named& subject) {
    Time longest_effect = 0, cast = 0;
    for (const auto& [id, effect] : reached[AssetKind::Effect]) {
        const bool is_own = subject.kind == Referent::Effect && id == subject.id;
        longest_effect = std::max(longest_effect, is_own ? lifetime_of(*effect.value) : duration_of(*effect.value));
    }
    if (subject.kind == Referent::Effect) return longest_effect;
    const Json& skill = *find_value(reached, subject.pointer());
    for (const Json& hit : skill["hits"].items()) cast = std::max(cast, span_of(hit["at"]) + span_of(hit["travel"]));
    const Time action = std::max(cast + longest_effect, span_of(skill["duration"]));
    // To wait out a long cooldown would squeeze the cast into a sliver.
    return std::max(action, std::min(span_of(skill["cooldown"]), action * 2 + 2));
}

/// The skill itself, or those whose hits apply the effect.
std::set<std::string_view> skills_leading_to(const Assets& assets, const Named& subject) {
    if (subject.kind == Referent::Skill) return {subject.id};
    std::set<std::string_view> skills;
    for (const auto& [id, skill] : assets[AssetKind::Skill]) {
        for (const Json& hit : (*skill.value)["hits"].items()) {
            if (std::ranges::count(hit["effects"].items(), subject.id, &Json::text) > 0) skills.insert(id);
        }
    }
    return skills;
}

/// With the stats of the actor asset `like`, but none of its behaviour.
Json stand_in(const Assets& assets, std::string_view id, const std::string& like, Number level) {
    Json actor = Json::object({{"id", id}, {"level", level}});
    const Json* asset = find_value(assets, Named{Referent::Actor, like}.pointer());
    for (const std::string_view key : {"attributes", "tags", "effects"}) {
        if (asset && asset->find(key)) actor.set(key, (*asset)[key]);
    }
    return actor;
}

/// Lets the caster pay for the first cast, from a meter that starts empty too.
void add_funds(Json& script, const Json& skill) {
    for (const auto& [attribute, cost] : skill["cost"].members()) {
        if (!cost.number()) continue;
        script.push(Json::object({{"do", "set_attribute"},
                                  {"target", "caster"},
                                  {"attribute", attribute},
                                  {"value", cost},
                                  {"when", concat("caster.", attribute, " < ", *cost.number())}}));
    }
}

Json use_of(const Assets& assets, const Named& subject, const Trial& trial) {
    Json line = Json::object({{"source", "caster"}, {"target", "dummy"}});
    const bool is_skill = subject.kind == Referent::Skill;
    line.set("do", is_skill ? "cast" : "apply");
    line.set(word_for(subject.kind), subject.id);
    if (is_skill) return line;
    Json values = Json::object();
    for (const std::string& name : caller_names(assets[AssetKind::Effect].at(subject.id)))
        values.set(name, trial.caller_value);
    line.set("set", std::move(values));
    return line;
}

/// Whether a skill that is merely learned, and that nothing casts, counts as reached.
enum class Learned : bool { Counts, DoesNotCount };

Assets reach_from(const Assets& assets, std::span<const Named> roots, Learned learned) {
    Assets reached{.settings = assets.settings};
    std::vector<Named> waiting(roots.begin(), roots.end());
    const auto follow = [&](const Mention& mention) {
        const bool teaches = mention.kind == Referent::Skill && mention.place.field()->key.ends_with("skills");
        if (teaches && learned == Learned::DoesNotCount) return;
        if (asset_kind_of(mention.kind)) waiting.push_back({mention.kind, mention.name});
    };
    for_each_mention(Cursor(assets.settings, settings_shape()), follow);
    while (!waiting.empty()) {
        const AssetKey key{asset_kind_of(waiting.back().kind), waiting.back().id};
        waiting.pop_back();
        const Asset* asset = find_asset(assets, key);
        if (asset && reached[*key.kind].emplace(key.id, *asset).second)
            for_each_mention(Cursor(*asset, key.shape()), follow);
    }
    return reached;
}

}  // namespace

Assets assets_reached_from(const Assets& assets, std::span<const Named> roots) {
    return reach_from(assets, roots, Learned::Counts);
}

bool comes_into_play(const Assets& assets, const Named& subject, const Named& scenario) {
    return exists(reach_from(assets, {&scenario, 1}, Learned::DoesNotCount), subject);
}

std::string caster_for(const Assets& assets, const Named& subject, const Trial& trial) {
    const AssetsById& actors = assets[AssetKind::Actor];
    if (trial.caster) return actors.contains(*trial.caster) ? *trial.caster : std::string();
    const std::set<std::string_view> skills = skills_leading_to(assets, subject);
    const auto leads_there = [&](const Json& entry) {
        return skills.contains((entry.is_text() ? entry : entry["skill"]).text());
    };
    for (const auto& [id, actor] : actors) {
        const std::vector<Json>& passives = (*actor.value)["effects"].items();
        if (subject.kind == Referent::Effect && std::ranges::count(passives, subject.id, &Json::text) > 0) return id;
        for (const std::string_view key : {"skills", "rotation"}) {
            if (std::ranges::any_of((*actor.value)[key].items(), leads_there)) return id;
        }
    }
    return actors.empty() ? std::string() : actors.begin()->first;
}

Time interval_for(const Assets& assets, const Named& subject, const Trial& trial) {
    if (trial.interval) return *trial.interval;
    const Json* skill = subject.kind == Referent::Skill ? find_value(assets, subject.pointer()) : nullptr;
    const Time busy = skill ? std::max(span_of((*skill)["cooldown"]), span_of((*skill)["duration"])) : 0;
    return busy >= limits::least_period ? busy : 1;
}

std::vector<std::string> caller_names(const Asset& effect) {
    std::vector<std::string> names;
    for_each_mention(Cursor(effect, effect_shape()), [&](const Mention& mention) {
        const bool is_read = mention.kind == Referent::Caller && !mention.is_key;
        if (is_read && std::ranges::count(names, mention.name) == 0) names.push_back(mention.name);
    });
    return names;
}

Preview preview_of(const Assets& assets, const Named& subject, const Trial& trial) {
    const Json& value = *find_value(assets, subject.pointer());
    const std::string caster_asset = caster_for(assets, subject, trial);
    Json caster = stand_in(assets, "caster", caster_asset, trial.level);
    if (subject.kind == Referent::Skill) caster.set("skills", Json::list({subject.id}));
    Json dummy = stand_in(assets, "dummy", trial.dummy, trial.level);
    dummy.set("position",
              Json::list({0, 0, std::min(trial_distance, value["range"].number().value_or(trial_distance))}));
    dummy.set("facing", 180);
    meet_conditions(caster, value, {"cast_if"});
    meet_conditions(dummy, value, {"apply_if", "active_while", "remove_unless"});

    const Time interval = interval_for(assets, subject, trial), last_use = interval * (trial.repeats - 1);
    Json script = Json::list();
    add_funds(script, value);
    Json& use = script.push(use_of(assets, subject, trial));
    use.set("every", interval);
    use.set("until", last_use);

    const Time duration = last_use + aftermath(assets_reached_from(assets, {&subject, 1}), subject) + 1;
    const std::array<Named, 3> roots{subject, {Referent::Actor, caster_asset}, {Referent::Actor, trial.dummy}};
    Preview preview{assets_reached_from(assets, roots), "preview"};
    Json scenario = Json::object({{"duration", std::min<Time>(duration, limits::scenario_duration)},
                                  {"actors", Json::list({caster, dummy})},
                                  {"script", script}});
    if (subject.kind == Referent::Effect) {
        const std::string life = Cursor(assets.settings, settings_shape())["life"].text();
        const bool has_life = exists(assets, {Referent::Attribute, life});
        provoke(value, lifetime_of(value), has_life ? life : "", preview.assets, scenario);
    }
    preview.assets[AssetKind::Scenario][preview.scenario] = {std::make_shared<const Json>(scenario), "preview"};
    return preview;
}

}  // namespace spellbench
