#include "editor/panels/provocations.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "editor/project/naming.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// What makes action points fire. Deaths are last, so that the rest still happens at their instant.
enum class Deed : std::uint8_t { Blow, Cure, Status, Attack, Spell, Jump, Kill, Death };

Deed deed_behind(ActionPoint point) {
    if (point <= ActionPoint::AfterReceiveDamage) return Deed::Blow;
    if (point <= ActionPoint::AfterReceiveCure) return Deed::Cure;
    if (point <= ActionPoint::AfterReceiveStatus) return Deed::Status;
    if (point <= ActionPoint::AfterReceiveAttackEffect) return Deed::Attack;
    if (point <= ActionPoint::AfterSpell) return Deed::Spell;
    if (point <= ActionPoint::AfterJumpTo) return Deed::Jump;
    return point == ActionPoint::AfterKill ? Deed::Kill : Deed::Death;
}

/// Each with the start of its asset: the tags that are waited for.
std::map<Deed, Json> deeds_awaited(const Json& effect) {
    std::map<Deed, Json> deeds;
    const auto await = [&](Deed deed, const Json& waiter) {
        meet_conditions(deeds.emplace(deed, Json::object()).first->second, waiter, {"if_tags"});
    };
    if (effect.find("shield")) await(Deed::Blow, effect["shield"]);
    for (const Json& reaction : effect["reactions"].items()) {
        if (const auto point = from_word<ActionPoint>(reaction["on"].text())) await(deed_behind(*point), reaction);
    }
    return deeds;
}

struct Provoker {
    Time span;
    const std::string& life;
    Assets& assets;
    Json& scenario;

    /// Halves its life, without which healing would show nothing.
    void wound(std::string_view actor) {
        if (life.empty()) return;
        std::vector<Json>& script = scenario.find("script")->items();
        script.insert(script.begin(), Json::object({{"do", "set_attribute"},
                                                    {"target", actor},
                                                    {"attribute", life},
                                                    {"op", "multiply"},
                                                    {"value", 0.5_n}}));
    }

    void act(Deed deed, Json asset) {
        const Json ten = Json::object({{"amount", 10}});
        switch (deed) {
            case Deed::Blow: return exchange_blows(std::move(asset));
            case Deed::Cure:
                if (life.empty()) return;
                asset.set("heal", ten);
                return exchange_effect("mending", std::move(asset));
            case Deed::Status:
                asset.set("duration_policy", "has_duration");
                asset.set("duration", 0.5_n);
                return exchange_effect("mark", std::move(asset));
            case Deed::Attack:
            case Deed::Spell:
                asset.set("kind", deed == Deed::Attack ? "attack" : "spell");
                asset.set("hits", Json::list({Json::object()}));
                if (!life.empty()) asset.find("hits")->items().front().set("damage", ten);
                return exchange_skill(deed == Deed::Attack ? "strike" : "bolt", std::move(asset));
            case Deed::Jump: return jump();
            case Deed::Kill: return slay("dummy", "caster");
            case Deed::Death: return slay("caster", "dummy");
        }
    }

private:
    void repeat(Json line, std::string_view source, std::string_view target) {
        line.set("at", std::min<Time>(0.5_n, span / 2));
        line.set("every", 1);
        line.set("source", source);
        line.set("target", target);
        // Neither goes on once one has been slain.
        if (!life.empty()) line.set("when", concat("caster.", life, " > 0 and dummy.", life, " > 0"));
        scenario.find("script")->push(std::move(line));
    }

    void exchange(const Json& line) {
        repeat(line, "caster", "dummy");
        repeat(line, "dummy", "caster");
    }

    void exchange_blows(Json type) {
        if (life.empty()) return;
        const std::string id = free_id(assets, Referent::DamageType, "blow");
        Json settings = *assets.settings.value;
        if (!settings.find("damage_types")) settings.set("damage_types", Json::object());
        settings.find("damage_types")->set(id, std::move(type));
        assets.settings.value = std::make_shared<const Json>(std::move(settings));
        exchange(Json::object({{"do", "damage"}, {"amount", 10}, {"type", id}}));
    }

    void exchange_effect(std::string_view name, Json effect) {
        const std::string id = free_id(assets, Referent::Effect, name);
        assets[AssetKind::Effect][id] = {std::make_shared<const Json>(std::move(effect)), id};
        exchange(Json::object({{"do", "apply"}, {"effect", id}}));
    }

    void exchange_skill(std::string_view name, Json skill) {
        const std::string id = free_id(assets, Referent::Skill, name);
        assets[AssetKind::Skill][id] = {std::make_shared<const Json>(std::move(skill)), id};
        for (Json& actor : scenario.find("actors")->items()) {
            if (!actor.find("skills")) actor.set("skills", Json::list());
            actor.find("skills")->push(id);
        }
        exchange(Json::object({{"do", "cast"}, {"skill", id}}));
    }

    /// On the spot, so that the two stay within reach.
    void jump() {
        const Json motion = Json::object({{"wait", 0.25_n}});
        repeat(Json::object({{"do", "move"}, {"jump", true}, {"motion", motion}}), "dummy", "dummy");
    }

    /// Late, to leave time for all else that the effect does.
    void slay(std::string_view source, std::string_view target) {
        if (life.empty()) return;
        scenario.find("script")->push(Json::object({{"at", span * 0.9_n},
                                                    {"do", "damage"},
                                                    {"amount", concat(target, '.', life)},
                                                    {"source", source},
                                                    {"target", target}}));
    }
};

}  // namespace

void meet_conditions(Json& holder, const Json& subject, std::initializer_list<std::string_view> keys) {
    std::vector<Json> tags = std::as_const(holder)["tags"].items();
    const auto give = [&](const Json& tag) {
        if (std::ranges::count(tags, tag) == 0) tags.push_back(tag);
    };
    for (const std::string_view key : keys) {
        std::ranges::for_each(subject[key]["require"].items(), give);
        if (!subject[key]["any"].items().empty()) give(subject[key]["any"].items().front());
    }
    holder.set("tags", Json::list(tags));
}

void provoke(const Json& effect, Time span, const std::string& life, Assets& assets, Json& scenario) {
    Provoker provoker{span, life, assets, scenario};
    const std::map<Deed, Json> deeds = deeds_awaited(effect);
    const auto heals = [](const Json& reaction) {
        return std::ranges::any_of(reaction["then"].items(),
                                   [](const Json& line) { return line["do"].text() == "heal"; });
    };
    const bool both_are_healed = deeds.contains(Deed::Cure) || std::ranges::any_of(effect["reactions"].items(), heals);
    if (both_are_healed) provoker.wound("caster");
    if (both_are_healed || effect.find("heal")) provoker.wound("dummy");
    for (const auto& [deed, asset] : deeds) provoker.act(deed, asset);
}

}  // namespace spellbench
