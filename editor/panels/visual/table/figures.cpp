#include "editor/panels/visual/table/figures.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "editor/panels/inspector/trial_values.hpp"
#include "editor/panels/trial.hpp"
#include "editor/playback/worker.hpp"
#include "runtime/assets/cursor.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/content/working_part.hpp"
#include "runtime/core/text.hpp"
#include "runtime/sim/world.hpp"

namespace spellbench::visual {
namespace {

using Amount = std::optional<Number>;

Amount plus(Amount a, Amount b) { return a && b ? Amount(*a + *b) : std::nullopt; }
Amount times(Amount a, Amount b) { return a && b ? Amount(*a * *b) : std::nullopt; }
Amount per(Amount a, Amount b) { return a && b > 0 ? Amount(*a / *b) : std::nullopt; }

Amount& slot(Figures& figures, Figure figure) { return figures[static_cast<std::size_t>(figure)]; }

class Reckoner {
public:
    Reckoner(const Assets& assets, Trial trial)
        : assets_(assets), trial_(std::move(trial)), any_caster_(caster_for(assets, {}, trial_)) {
        Problems listed_elsewhere;
        database_ = compile_working_part(assets, listed_elsewhere).database;
        for (const auto& [id, actor] : assets[AssetKind::Actor]) {
            for (const Json& skill : (*actor.value)["skills"].items()) owners_.try_emplace(skill.text(), id);
            for (const Json& entry : (*actor.value)["rotation"].items()) owners_.try_emplace(entry["skill"].text(), id);
        }
    }

    Figures of_skill(const std::string& id, const Cursor& skill) {
        const auto owner = owners_.find(id);
        const std::string caster = owner != owners_.end() && !trial_.caster ? owner->second : any_caster_;
        cast_as(caster, trial_.level);
        cast_as(caster, value_of(skill["level"]).value_or(trial_.level));
        Amount damage = 0, healing = 0;
        std::set<std::string> lasting;
        for (const Cursor& hit : skill["hits"].items()) {
            damage = plus(damage, amount_of(hit["damage"]));
            healing = plus(healing, amount_of(hit["heal"]));
            for (const Json& name : hit.json()["effects"].items()) {
                const auto found = assets_[AssetKind::Effect].find(name.text());
                if (found == assets_[AssetKind::Effect].end()) continue;
                const Cursor effect(found->second, effect_shape());
                if (lasts(effect) && !lasting.insert(name.text()).second) continue;
                damage = plus(damage, total_of(effect, "damage"));
                healing = plus(healing, total_of(effect, "heal"));
            }
        }
        const Amount busy = times(value_of(skill["duration"]), value_of(skill["time_scale"]));
        const Amount cooldown = value_of(skill["cooldown"]);
        return {damage, busy && cooldown ? per(damage, std::max(busy, cooldown)) : std::nullopt, healing};
    }

    Figures of_effect(const Cursor& effect) {
        cast_as(any_caster_, trial_.level);
        const bool ticks = effect["period"].written();
        const Amount damage = total_of(effect, "damage");
        const Amount rate = effect["duration"].written() ? per(damage, duration_of(effect))
                                                         : per(amount_of(effect["damage"]), value_of(effect["period"]));
        return {damage, ticks ? rate : std::nullopt, total_of(effect, "heal"), ticks ? ticks_of(effect) : std::nullopt};
    }

    Figures of_actor(const std::string& id, const Cursor& actor) {
        cast_as(id, actor["level"].number());
        Figures figures;
        slot(figures, Figure::Life) =
            read(concat("source.", Cursor(assets_.settings, settings_shape())["life"].text()));
        return figures;
    }

private:
    static bool lasts(const Cursor& effect) {
        return effect["duration_policy"].choice<DurationPolicy>() != DurationPolicy::Instant;
    }

    Amount duration_of(const Cursor& effect) {
        return times(value_of(effect["duration"]), effect["duration_multiplier"].number());
    }
    Amount ticks_of(const Cursor& effect) {
        const Amount duration = duration_of(effect), period = value_of(effect["period"]);
        if (!duration || !(period > 0)) return std::nullopt;
        return duration->millionths() / period->millionths() + int{effect["execute_immediately"].boolean()};
    }
    Amount total_of(const Cursor& effect, std::string_view key) {
        if (!effect[key].written()) return 0;
        return times(amount_of(effect[key]), lasts(effect) ? ticks_of(effect) : 1);
    }
    Amount amount_of(const Cursor& dealt) {
        const Amount amount = dealt.written() ? value_of(dealt["amount"]) : 0;
        return amount ? std::max<Amount>(amount, 0) : amount;
    }
    Amount value_of(const Cursor& field) {
        return field.json().is_text() ? read(field.json().text()) : field.optional_number();
    }

    void cast_as(const std::string& caster, Number level) {
        if (caster != caster_ || level != level_) world_.reset();
        caster_ = caster;
        level_ = level;
    }

    Amount read(const std::string& formula) {
        if (!database_) return std::nullopt;
        if (!world_) {
            world_.emplace(database_, 1);
            has_caster_ = spawn_trial(*world_, caster_, level_, trial_);
        }
        Trial at_level = trial_;
        at_level.level = level_;
        return has_caster_ ? read_in_trial(*world_, formula, at_level) : std::nullopt;
    }

    const Assets& assets_;
    Trial trial_;
    std::string any_caster_;
    std::shared_ptr<const Database> database_;
    std::unordered_map<std::string, std::string> owners_;  ///< For each skill, the first actor that has it.
    std::string caster_;
    Number level_;
    std::optional<World> world_;
    bool has_caster_ = false;
};

}  // namespace

FiguresById figures_of(const Assets& assets, AssetKind kind, const Trial& trial, const JobProgress& progress) {
    Reckoner reckoner(assets, trial);
    FiguresById figures;
    for (const auto& [id, asset] : assets[kind]) {
        if (progress.cancelled) break;
        const Cursor root(asset, shape_of(kind));
        figures[id] = kind == AssetKind::Skill    ? reckoner.of_skill(id, root)
                      : kind == AssetKind::Effect ? reckoner.of_effect(root)
                                                  : reckoner.of_actor(id, root);
    }
    return figures;
}

}  // namespace spellbench::visual
