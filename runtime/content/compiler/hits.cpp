#include "runtime/content/compiler/hits.hpp"

#include <algorithm>

#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/places.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

enum class Nesting : std::uint8_t { None, Carried, AtEnd };

Scope with_words(Scope scope, std::initializer_list<Op> words) {
    for (const Op word : words) scope.words.add(word);
    return scope;
}

std::uint32_t add_to_catalogue(HitDef def, const Cursor& written, Compilation& compilation) {
    def.written_in = compilation.current_asset;
    def.pointer = written.pointer();
    compilation.catalogue.hits.push_back(std::move(def));
    return static_cast<std::uint32_t>(compilation.catalogue.hits.size() - 1);
}

/// What a zone and an aura share: `effects` are those that it gives to actors inside.
void read_zone_rules(const Cursor& zone, const Cursor& effects, const Scope& scope, ZoneDef& def,
                     Compilation& compilation) {
    def.inside = read_lasting_effects(effects, "nobody can have it while inside", compilation);
    def.linger = compilation.formula(zone["linger"], scope);
    for (const EffectId id : def.inside) {
        const EffectDef& effect = compilation.database.effects[id];
        const bool lingers = !def.linger.is_constant() || def.linger.constant > 0;
        if (!lingers || effect.policy != DurationPolicy::Infinite) continue;
        compilation.error(zone["linger"], concat("'", effect.id, "' is infinite, so it has no time to linger for; ",
                                                 "give it the 'duration_policy' 'has_duration'"));
    }
    if (const Cursor shots = zone["shots"]; shots.written())
        def.shots = {compilation.formula(shots["speed"], scope),
                     read_condition(shots["if_tags"], compilation.database)};
}

bool has_steady_size(const AreaDef& area) {
    const auto is_steady = [](const Node& node) {
        return node.op < Op::Chance || node.op == Op::Level || node.op == Op::Ranked;
    };
    return area.all_sizes([&](const Formula& size) { return std::ranges::all_of(size.code, is_steady); });
}

class HitReader {
public:
    HitReader(const Cursor& hit, const CommandPlace& around, Nesting nesting, Compilation& compilation)
        : at_(hit), around_(around), nesting_(nesting), compilation_(compilation), scope_(around.scope) {
        for (const Role role : {Role::Source, Role::Target, Role::Summoner, Role::Aim, Role::Here})
            scope_.roles.add(role);
        if (nesting != Nesting::None) scope_.default_centre = Role::Here;
    }

    std::uint32_t read() && {
        const std::size_t once_per_cast_before = compilation_.once_per_cast_hits;
        def_.is_nested = nesting_ != Nesting::None;
        read_timing();
        scope_.words.add(Op::HitRepeat);
        if (at_["projectile"].written()) read_projectile(at_["projectile"]);
        if (at_["zone"].written()) read_zone(at_["zone"]);
        if (at_["bounce"].written()) read_bounce(at_["bounce"]);
        if (!def_.is_object()) def_.delivery = TravelDef{formula(at_["travel"])};
        read_whom();
        read_payload();
        def_.remembers_picks = compilation_.once_per_cast_hits != once_per_cast_before;
        return add_to_catalogue(std::move(def_), at_, compilation_);
    }

private:
    Formula formula(const Cursor& field) { return compilation_.formula(field, scope_); }
    std::optional<Formula> optional_formula(const Cursor& field) {
        return compilation_.optional_formula(field, scope_);
    }

    Commands commands(const Cursor& list, Scope scope) {
        if (def_.is_nested || scope.words.has(Op::HitAge)) scope.default_centre = Role::Here;
        const CommandPlace place{.scope = scope,
                                 .source = {Role::Source},
                                 .target = {Role::Target},
                                 .cast_target = {Role::Target},
                                 .in_machine = around_.in_machine,
                                 .is_sent_by_game = around_.is_sent_by_game};
        return read_commands(list, place, compilation_);
    }

    ActorRef actor(const Cursor& name) {
        Scope nameable = scope_;
        if (name.field()->key == "follows") nameable.roles.add(Role::Enemy);
        if (name.text() == word_for(Role::Aim)) {
            // It finds its cast by that cast's memory.
            compilation_.uses.aim = compilation_.uses.casts = true;
            return {Role::Aim};
        }
        const ActorRef found = !name.written()           ? ActorRef{}
                               : name.text() == "caster" ? ActorRef{Role::Source}
                                                         : read_actor_name(name, nameable, compilation_);
        def_.needs_target = def_.needs_target || found.role == Role::Target;
        return found;
    }

    void read_timing() {
        def_.at = at_["at"].number();
        def_.repeat = formula(at_["repeat"]);
        def_.every = formula(at_["every"]);
        def_.signal = at_["signal"].text();
        if (!def_.signal.empty() && (def_.is_nested || !around_.is_in_skill_hits))
            compilation_.error(at_["signal"], "'signal' is only for the own hits of a skill");
        def_.while_held = at_["while_held"].boolean();
        if (def_.while_held && (def_.is_nested || !around_.may_be_held))
            compilation_.error(at_["while_held"], "'while_held' is only for the own hits of a skill with a 'max_hold'");
        if (!def_.repeat.is_constant() || def_.repeat.constant >= 0) return;
        if (nesting_ != Nesting::Carried && !def_.while_held) {
            compilation_.error(at_["repeat"],
                               "a 'repeat' of -1 is only for a hit in 'carries', or one that is 'while_held'");
        } else if (def_.every.is_constant() && def_.every.constant < limits::least_period) {
            compilation_.error(at_["repeat"],
                               concat("a 'repeat' of -1 needs an 'every' of at least ", limits::least_period));
        }
    }

    void read_projectile(const Cursor& projectile) {
        ProjectileDef def{.speed = formula(projectile["speed"]),
                          .range = formula(projectile["range"]),
                          .radius = formula(projectile["radius"]),
                          .pierce = formula(projectile["pierce"]),
                          .count = formula(projectile["count"]),
                          .spread = formula(projectile["spread"]),
                          .rehit = optional_formula(projectile["rehit"]),
                          .homing = actor(projectile["homing"]),
                          .returns = projectile["returns"].boolean(),
                          .stops_at_aim = projectile["stops_at_aim"].boolean(),
                          .touches_others = projectile["touches_others"].boolean(),
                          .flown_by_game = projectile["flown_by_game"].boolean()};
        if (projectile["start"].written()) {
            def.start = read_place(projectile["start"], scope_, compilation_);
        } else if (scope_.default_centre == Role::Here) {
            def.start = {PlaceDef::Anchor::Word, {Role::Here}};
        }
        def_.needs_target = def_.needs_target || def.start.needs_target();
        def_.delivery = std::move(def);
        compilation_.uses.aim = true;
        scope_ = with_words(scope_, {Op::HitDistance, Op::HitReturning});
        read_object(projectile);
        scope_.default_centre = Role::Here;
    }

    void read_zone(const Cursor& zone) {
        if (!at_["area"].written())
            compilation_.error(zone, "a zone needs its hit to have an 'area', which is its shape");
        def_.delivery = ZoneDef{.duration = formula(zone["duration"]),
                                .every = optional_formula(zone["every"]),
                                .uses = optional_formula(zone["uses"]),
                                .limit = optional_formula(zone["limit"]),
                                .speed = optional_formula(zone["speed"]),
                                .execute_immediately = zone["execute_immediately"].boolean(),
                                .on_leave = commands(zone["on_leave"], with_words(scope_, {Op::HitAge})),
                                .follows = actor(zone["follows"])};
        read_zone_rules(zone, zone["inside"], scope_, std::get<ZoneDef>(def_.delivery), compilation_);
        read_object(zone);
    }

    void read_bounce(const Cursor& bounce) {
        if (at_["area"].written()) {
            compilation_.error(at_["area"],
                               "a bounce lands on one actor at a time, so it has no 'area'; "
                               "for a splash, put a 'hit' command in 'on_hit'");
        }
        def_.delivery = BounceDef{.jumps = formula(bounce["jumps"]),
                                  .range = formula(bounce["range"]),
                                  .delay = formula(bounce["delay"]),
                                  .rehit = optional_formula(bounce["rehit"])};
        def_.needs_target = !def_.is_nested;
        scope_.words.add(Op::HitJump);
        read_object(bounce);
    }

    void read_object(const Cursor& object) {
        scope_.words.add(Op::HitAge);
        def_.until = compilation_.optional_formula(object["until"], landed_scope());
        def_.ends_with = read_ends_with(object["ends_with"], compilation_).value_or(EndsWith::Nothing);
        def_.carries = read_nested(object["carries"], Nesting::Carried);
        def_.ends_in = read_nested(object["ends_in"], Nesting::AtEnd);
    }

    std::vector<std::uint32_t> read_nested(const Cursor& hits, Nesting nesting) {
        CommandPlace within = around_;
        within.scope = scope_;
        return read_each(hits, [&](const Cursor& hit) { return HitReader(hit, within, nesting, compilation_).read(); });
    }

    void read_whom() {
        Picking& picking = def_.picking = read_picking(at_, scope_, scope_, compilation_);
        scope_.default_centre = around_.scope.default_centre;
        if (def_.is_object() && !at_["targets"].written()) picking.targets = Targets::Enemies;
        if (auto* zone = std::get_if<ZoneDef>(&def_.delivery); zone && picking.area)
            zone->has_steady_size = has_steady_size(*picking.area);
        def_.when = formula(at_["when"]);
        def_.once_per_cast = at_["once_per_cast"].boolean();
        if (def_.once_per_cast) ++compilation_.once_per_cast_hits;

        const bool picks_the_target =
            picking.targets == Targets::Target || (!def_.is_nested && std::holds_alternative<BounceDef>(def_.delivery));
        if (picks_the_target && around_.has_no_target) {
            const char* advice = at_["bounce"].written() ? "start the bounce from a projectile's 'ends_in'"
                                 : at_["targets"].written()
                                     ? "give this hit other 'targets'"
                                     : "give this hit an 'area', a 'projectile', a 'zone' or other 'targets'";
            compilation_.error(at_, concat("a point skill has no target to hit; ", advice));
        }
        def_.needs_target =
            def_.needs_target || picking.needs_target() || (picking.area && picking.area->centre.needs_target());
    }

    [[nodiscard]] Scope landed_scope() const {
        return with_words(scope_, {Op::PickCount, Op::PickIndex, Op::HitDealt, Op::HitLost});
    }

    void read_payload() {
        const Scope amounts = hit_amount_scope(with_words(scope_, {Op::PickCount, Op::PickIndex}));
        def_.tags = read_tags(at_["tags"], compilation_.database);
        def_.ignores = read_families(at_["ignores"], compilation_.database);
        def_.damage = read_damage(at_["damage"], amounts, compilation_);
        def_.heal = read_heal(at_["heal"], amounts, compilation_);
        def_.effects = read_ids(at_["effects"], compilation_.database, &Definitions::effect);
        def_.on_hit = commands(at_["on_hit"], landed_scope());
        if (const Cursor cue = at_["cue"]; !cue.text().empty()) def_.cue = compilation_.note_cue(cue.text());
    }

    const Cursor& at_;
    const CommandPlace& around_;
    Nesting nesting_;
    Compilation& compilation_;
    Scope scope_;  ///< It gains words as the hit is read.
    HitDef def_;
};

}  // namespace

std::uint32_t read_hit(const Cursor& hit, const CommandPlace& around, Compilation& compilation) {
    return HitReader(hit, around, Nesting::None, compilation).read();
}

std::uint32_t read_aura(const Cursor& aura, const EffectDef& effect, Compilation& compilation) {
    const Scope scope = aura_scope(effect);
    AreaDef area = read_area_field(aura["area"], scope, compilation);
    area.centre = {};
    ZoneDef zone{.duration = Number::max(),
                 .follows = {Role::Source},
                 .is_aura = true,
                 .has_steady_size = has_steady_size(area)};
    read_zone_rules(aura, aura["effects"], scope, zone, compilation);
    return add_to_catalogue({.picking = {.targets = aura["targets"].choice<Targets>(), .area = std::move(area)},
                             .when = compilation.formula(aura["when"], scope),
                             .delivery = std::move(zone)},
                            aura, compilation);
}

}  // namespace spellbench
