#include "runtime/content/compiler/commands.hpp"

#include "runtime/content/compiler/parts.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

class CommandReader {
public:
    CommandReader(const Cursor& command, const CommandPlace& place, Compilation& compilation)
        : at_(command),
          place_(place),
          compilation_(compilation),
          database_(compilation.database),
          scope_(place.scope) {}

    Command read(Verb verb) && {
        def_.verb = verb;
        read_actors();
        check_place();
        def_.when = formula("when");
        read_own_fields();
        return std::move(def_);
    }

private:
    Formula formula(std::string_view key) { return compilation_.formula(at_[key], scope_); }

    [[nodiscard]] bool picks() const {
        const Json& fields = at_.json();
        return acts_on_target(def_.verb) &&
               (fields.find("targets") || fields.find("area") || fields.find("max_targets"));
    }

    void read_actors() {
        if (picks()) {
            def_.picking = read_picking(at_, database_);
            scope_.roles.add(Role::Each);
        }
        const Cursor source = at_["source"], target = at_["target"];
        def_.names_source = source.written();
        def_.names_target = target.written();
        def_.source = source.written() ? read_actor_name(source, scope_, compilation_) : place_.source;
        def_.target = target.written() ? read_actor_name(target, scope_, compilation_) : default_target();
        def_.on_mover = place_.after_move && !target.written();
        if (def_.source.role == Role::None) def_.source = def_.target;
    }

    [[nodiscard]] ActorRef default_target() const {
        if (place_.after_move) return {};
        const bool casts = def_.verb == Verb::Cast;
        if (scope_.naming == Naming::Ids) return casts ? ActorRef{} : def_.source;
        return casts && place_.in_machine ? ActorRef{Role::Enemy} : place_.target;
    }

    void check_place() {
        const auto refuse = [&](std::string_view why) {
            compilation_.error(at_, concat("'", word_for(def_.verb), "' ", why));
        };
        const bool needs_target = def_.picking ? def_.picking->needs_target() : acts_on_target(def_.verb);
        const bool has_target = def_.target.role != Role::None || def_.on_mover;
        if (needs_target && !has_target) {
            refuse(place_.point
                       ? "in a reaction must name its 'target': 'owner', 'other', 'giver', 'source' or 'target'"
                       : "needs a 'target'");
        } else if ((def_.picking || def_.verb == Verb::Cast) && def_.source.role == Role::None) {
            refuse("needs a 'source'");
        }
        if (def_.verb == Verb::Block && !(place_.point && can_block(*place_.point))) {
            refuse("belongs directly in a reaction to a 'before_' point; anywhere else it comes too late");
        }
        if (def_.verb == Verb::SetAmount && !(place_.point && can_set_amount(*place_.point))) {
            refuse("belongs directly in a reaction to a 'before_' point of damage or healing");
        }
        if (def_.verb == Verb::SetData && !place_.in_machine) refuse("belongs in a machine or a procedure");
    }

    void read_own_fields() {
        using enum Verb;
        switch (def_.verb) {
            case Apply: read_apply(); break;
            case Remove:
                def_.effect = database_.effect(at_["effect"].text());
                def_.count = read_count(at_["stacks"]);
                break;
            case Dispel:
                def_.tags = read_families(at_["tags"], database_);
                def_.count = read_count(at_["count"]);
                break;
            case AddTag:
            case RemoveTag: def_.tag = database_.tag(at_["tag"].text()); break;
            case SetAttribute:
                def_.attribute = changed_base(at_["attribute"].text(), at_["attribute"], compilation_);
                def_.op = at_["op"].choice<ModifierOp>();
                def_.value = formula("value");
                break;
            case Damage: def_.damage_type = database_.damage_type(at_["type"].text()); [[fallthrough]];
            case Heal: require_life(at_, compilation_); [[fallthrough]];
            case SetAmount: def_.value = formula("amount"); break;
            case SetCooldown: def_.value = formula("value"); [[fallthrough]];
            case Cast:
            case GrantSkill:
            case RevokeSkill: def_.skill = database_.skill(at_["skill"].text()); break;
            case Move: read_move(); break;
            case PauseMotion: def_.paused = at_["paused"].boolean(); break;
            case Place:
                if (at_["position"].written()) def_.position = at_["position"].vector();
                def_.facing = at_["facing"].optional_number();
                break;
            case Spawn: read_spawn(); break;
            case Cue: def_.cue = compilation_.note_cue(at_["cue"].text()); break;
            case SetData: read_set_data(); break;
            case Interrupt:
            case Stop:
            case Despawn:
            case Block: break;
        }
    }

    void read_apply() {
        def_.effect = database_.effect(at_["effect"].text());
        const EffectDef* effect = def_.effect == EffectId::None ? nullptr : &database_.effects[def_.effect];
        def_.level = compilation_.optional_formula(at_["level"], scope_);
        def_.count = read_count(at_["stacks"]).value_or(1);
        if (effect && !effect->stacking && *def_.count > 1) {
            compilation_.error(
                at_["stacks"],
                concat("'", effect->id, "' has no 'stacking', so it cannot be applied with ", *def_.count, " stacks"));
        }
        def_.set = read_each(at_["set"], [&](const Cursor& entry) {
            CallerSetting setting{.value = compilation_.formula(entry, scope_)};
            if (!effect) return setting;
            const auto [found, after] = std::ranges::equal_range(effect->callers, entry.name(), std::less<>());
            if (found != after) setting.slot = static_cast<std::uint32_t>(found - effect->callers.begin());
            // In an asset this is a warning, which a game's command has nobody to read.
            if (!setting.slot && place_.is_sent_by_game)
                compilation_.error(entry, unknown_caller_value(*effect, entry.name()));
            return setting;
        });
    }

    void read_move() {
        MoveDef move{
            .written_in = compilation_.asset_in_hand, .lock = at_["lock"].boolean(), .jump = at_["jump"].boolean()};
        read_motion(at_["motion"], scope_, move, compilation_);
        // A move that names nobody has been refused; some actor then stands in, so that `then` is not blamed too.
        const ActorRef source = def_.source.role == Role::None ? ActorRef{Role::Named} : def_.source;
        const CommandPlace arrival{
            .scope = scope_, .source = source, .in_machine = place_.in_machine, .after_move = true};
        move.then = read_commands(at_["then"], arrival, compilation_);
        def_.entry = static_cast<std::uint32_t>(compilation_.catalogue.moves.size());
        compilation_.catalogue.moves.push_back(std::move(move));
    }

    void read_spawn() {
        def_.entry = static_cast<std::uint32_t>(compilation_.catalogue.actors.size());
        compilation_.catalogue.actors.emplace_back();
        compilation_.waiting_actors.push_back({def_.entry, at_["actor"], compilation_.asset_in_hand});
    }

    void read_set_data() {
        def_.value = formula("value");
        const Cursor key = at_["key"];
        if (!place_.in_machine || !key.json().is_text()) return;
        const auto slot = Lookup::find_data(scope_, key.text());
        if (!slot) compilation_.error(key, compilation_.lookup.unknown_data(scope_, key.text()));
        def_.entry = slot.value_or(0);
    }

    const Cursor& at_;
    const CommandPlace& place_;
    Compilation& compilation_;
    const Database& database_;
    Scope scope_;  ///< The place's, with `each` if the command picks.
    Command def_;
};

}  // namespace

Command read_command(const Cursor& command, const CommandPlace& place, Compilation& compilation) {
    const auto verb = command["do"].optional_choice<Verb>();
    return verb ? CommandReader(command, place, compilation).read(*verb) : Command{};
}

Commands read_commands(const Cursor& list, const CommandPlace& place, Compilation& compilation) {
    return read_each(list, [&](const Cursor& command) { return read_command(command, place, compilation); });
}

ActorRef read_actor_name(const Cursor& name, const Scope& scope, Compilation& compilation) {
    Scope nameable = scope;
    nameable.roles.remove(Role::Each);
    if (const auto found = Lookup::find_actor(nameable, name.text())) return *found;
    if (name.json().is_text()) compilation.error(name, compilation.lookup.unknown_actor(nameable, name.text()));
    return {Role::Named};
}

}  // namespace spellbench
