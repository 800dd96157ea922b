#include "runtime/content/compiler/commands.hpp"

#include "runtime/content/compiler/hits.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/places.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/verbs.hpp"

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
        read(at_["when"], def_.when);
        if (def_.picking || verb == Verb::Summon) {
            scope_.words.add(Op::PickCount);
            scope_.words.add(Op::PickIndex);
        }
        read_own_fields();
        return std::move(def_);
    }

private:
    [[nodiscard]] bool picks() const {
        const Json& fields = at_.json();
        return acts_on_target(def_.verb) &&
               (fields.find("targets") || fields.find("area") || fields.find("max_targets") || fields.find("dead"));
    }

    void read_actors() {
        if (picks()) {
            scope_.roles.add(Role::Each);
            def_.picking = read_picking(at_, place_.scope, scope_, compilation_);
        }
        const Cursor source = at_["source"], target = at_["target"];
        def_.names_source = source.written();
        def_.names_target = target.written();
        def_.source = source.written() ? read_actor_name(source, scope_, compilation_) : place_.source;
        def_.target = target.written() ? read_actor_name(target, scope_, compilation_) : default_target();
        def_.on_mover = place_.after_move && !target.written() && def_.verb != Verb::Release && def_.verb != Verb::Aim;
        if (def_.source.role == Role::None) def_.source = def_.target;
    }

    [[nodiscard]] ActorRef default_target() const {
        if (place_.after_move) return {};
        const bool casts = def_.verb == Verb::Cast || def_.verb == Verb::Hit;
        if (def_.verb == Verb::Summon || def_.verb == Verb::Release || def_.verb == Verb::Aim) return {};
        if (scope_.naming == Naming::Ids && place_.target.role == Role::None) return casts ? ActorRef{} : def_.source;
        return casts ? place_.cast_target : place_.target;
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
        } else if ((def_.picking || row_of(def_.verb).acts_on == ActsOn::Source) && def_.source.role == Role::None) {
            refuse("needs a 'source'");
        }
        if (def_.verb == Verb::Block && !(place_.point && can_block(*place_.point))) {
            refuse("belongs directly in a reaction to a 'before_' point; anywhere else it comes too late");
        }
        if (def_.verb == Verb::SetAmount && !(place_.point && can_set_amount(*place_.point))) {
            refuse("belongs directly in a reaction to a 'before_' point of damage or healing");
        }
        if (def_.verb == Verb::Redirect && !(place_.point && can_redirect(*place_.point))) {
            refuse(
                "belongs directly in a reaction to 'before_spell', 'before_give_attack', 'before_receive_attack' "
                "or 'before_receive_damage'");
        } else if (def_.verb == Verb::Redirect && !def_.names_target) {
            refuse("needs a 'target'");
        }
        if (def_.verb == Verb::SetData && !place_.in_machine && !scope_.own)
            refuse("belongs in a skill, an effect, a machine or a procedure");
        if (def_.verb == Verb::Aim && !def_.names_target && !at_["point"].written())
            refuse("needs a 'point' or a 'target'");
    }

    void read_own_fields() {
        const auto bind = [&](std::string_view key, auto& member) {
            const Field* field = at_.shape()->find(key, at_.json());
            if (field->may_appear(at_.json())) read(at_[key], member);
        };
        bind_keys(def_, bind);
        def_.counts_stacks = at_.json().find("stacks") != nullptr;
        if (def_.verb == Verb::Apply) check_stacks();
        if (def_.verb == Verb::Damage || def_.verb == Verb::Heal || def_.verb == Verb::Revive)
            require_life(at_, compilation_);
        // These hold whole definitions, or name one.
        if (def_.verb == Verb::Move) read_move();
        if (def_.verb == Verb::Spawn) read_spawn();
        if (def_.verb == Verb::SetData) read_set_data();
        if (def_.verb == Verb::Hit) read_hit_command();
        if (def_.verb == Verb::Summon) read_summon();
    }

    void read(const Cursor& at, EffectId& effect) { effect = database_.effect(at.text()); }
    void read(const Cursor& at, SkillId& skill) { skill = database_.skill(at.text()); }
    void read(const Cursor& at, TagId& tag) { tag = database_.tag(at.text()); }
    void read(const Cursor& at, TagFamilies& tags) { tags = read_families(at, database_); }
    void read(const Cursor& at, DamageTypeId& type) { type = database_.damage_type(at.text()); }
    void read(const Cursor& at, AttributeId& attribute) { attribute = changed_base(at.text(), at, compilation_); }
    void read(const Cursor& at, Formula& value) { value = compilation_.formula(at, scope_); }
    void read(const Cursor& at, Name& name) {
        name = Name(at.text());
        (def_.verb == Verb::Cue ? compilation_.cues : compilation_.new_teams).insert(name.text);
    }
    void read(const Cursor& at, ActorRef& actor) {
        if (at.written()) actor = read_actor_name(at, scope_, compilation_);
    }
    /// The actors that a `one_of` names are the defaults of its options.
    void read(const Cursor& at, std::vector<Option>& options) {
        CommandPlace within = place_;
        within.point.reset();
        if (def_.names_source) within.source = def_.source;
        if (def_.names_target) within.target = within.cast_target = def_.target;
        options = read_each(at, [&](const Cursor& option) {
            return Option{compilation_.formula(option["weight"], scope_),
                          read_commands(option["then"], within, compilation_)};
        });
    }
    void read(const Cursor& at, PlaceDef& place) { place = read_place(at, scope_, compilation_); }
    void read(const Cursor& at, StartingValues& values) { merge_starting_values(at, scope_, values, compilation_); }
    void read(const Cursor& at, std::optional<EndsWith>& ends_with) { ends_with = read_ends_with(at, compilation_); }
    static void read(const Cursor& at, ModifierOp& op) { op = at.choice<ModifierOp>(); }
    static void read(const Cursor& at, bool& flag) { flag = at.boolean(); }
    static void read(const Cursor& at, Number& number) { number = at.number(); }

    template <class Value>
    void read(const Cursor& at, std::optional<Value>& value) {
        if (at.written()) read(at, value.emplace());
    }

    void read(const Cursor& at, std::vector<CallerSetting>& set) {
        const EffectDef* effect = applied_effect();
        set = read_each(at, [&](const Cursor& entry) {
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

    [[nodiscard]] const EffectDef* applied_effect() const {
        return def_.effect == EffectId::None ? nullptr : &database_.effects[def_.effect];
    }

    void check_stacks() {
        const EffectDef* effect = applied_effect();
        if (!effect || effect->stacking || !def_.count || (def_.count->is_constant() && def_.count->constant <= 1))
            return;
        compilation_.error(at_["stacks"], concat("'", effect->id, "' has no 'stacking', so it cannot be applied with ",
                                                 at_["stacks"].json().text(), " stacks"));
    }

    void read_move() {
        MoveDef move{
            .written_in = compilation_.current_asset, .lock = at_["lock"].boolean(), .jump = at_["jump"].boolean()};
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
        compilation_.waiting_actors.push_back({def_.entry, at_["actor"], compilation_.current_asset});
    }

    void read_hit_command() {
        CommandPlace around = place_;
        if (around.scope.default_centre == Role::Aim) around.scope.default_centre = Role::Source;
        def_.entry = read_hit(at_["hit"], around, compilation_);
        if (compilation_.catalogue.hits[def_.entry].remembers_picks) compilation_.uses.casts = true;
        if (compilation_.catalogue.hits[def_.entry].needs_target && def_.target.role == Role::None && !def_.on_mover)
            compilation_.error(at_, "'hit' needs a 'target' for this hit");
    }

    void read_summon() {
        const ActorDef* asset = database_.actor(at_["from"].text());
        if (asset == nullptr) return;
        def_.entry = static_cast<std::uint32_t>(asset - database_.catalogue.actors.data());
        compilation_.summoned.insert(asset->id.text);
    }

    void read_set_data() {
        const Cursor key = at_["key"];
        if (!key.json().is_text() || (!place_.in_machine && !scope_.own)) return;
        if (scope_.own && scope_.own->datum(key.text())) {
            def_.data_name = symbol_of(key.text());
            return;
        }
        const auto slot = Lookup::find_data(scope_, key.text());
        if (!slot) compilation_.error(key, compilation_.lookup.unknown_data(scope_, key.text()));
        def_.entry = slot.value_or(0);
    }

    const Cursor& at_;
    const CommandPlace& place_;
    Compilation& compilation_;
    const Definitions& database_;
    Scope scope_;  ///< The place's, with `each` if the command picks.
    Command def_;
};

}  // namespace

CommandPlace command_place(FormulaScope kind, const Scope& scope) {
    const DefaultActors actors = default_actors(kind).value_or(DefaultActors{});
    return {.scope = scope, .source = {actors.source}, .target = {actors.target}, .cast_target = {actors.cast_target}};
}

Command read_command(const Cursor& command, const CommandPlace& place, Compilation& compilation) {
    const auto verb = command["do"].optional_choice<Verb>();
    return verb ? CommandReader(command, place, compilation).read(*verb) : Command{};
}

Commands read_commands(const Cursor& list, const CommandPlace& place, Compilation& compilation) {
    return read_each(list, [&](const Cursor& command) { return read_command(command, place, compilation); });
}

}  // namespace spellbench
