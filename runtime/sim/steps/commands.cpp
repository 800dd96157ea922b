#include "runtime/sim/steps/commands.hpp"

#include "runtime/core/verbs.hpp"
#include "runtime/sim/actions/damage.hpp"
#include "runtime/sim/actions/healing.hpp"
#include "runtime/sim/actors/machines.hpp"
#include "runtime/sim/actors/movement.hpp"
#include "runtime/sim/actors/population.hpp"
#include "runtime/sim/attributes/changes.hpp"
#include "runtime/sim/attributes/current_value.hpp"
#include "runtime/sim/attributes/modifier_math.hpp"
#include "runtime/sim/effects/application.hpp"
#include "runtime/sim/effects/removal.hpp"
#include "runtime/sim/effects/settling.hpp"
#include "runtime/sim/skills/casts.hpp"
#include "runtime/sim/skills/charges.hpp"
#include "runtime/sim/skills/learning.hpp"
#include "runtime/sim/skills/picking.hpp"
#include "runtime/sim/steps/queue.hpp"

namespace spellbench::rules {
namespace {

class CommandRunner {
public:
    CommandRunner(Sim& sim, const Command& command, const CommandContext& origin)
        : sim_(sim),
          command_(command),
          origin_(origin),
          source_(resolve_readable(sim, command.source, origin.context)),
          target_(command.on_mover ? origin.mover : resolve(sim, command.target, origin.context)) {}

    std::optional<Refusal> run() {
        if (!has_its_actors()) return refuse(sim_, Refusal::NoActor, cause(), {});
        if (command_.picking) return act_on_each_picked();
        const bool is_wanted =
            command_.when.is_constant() ? command_.when.constant != 0 : is_true(sim_, command_.when, scope());
        return is_wanted ? act() : std::nullopt;
    }

private:
    [[nodiscard]] EventId cause() const { return origin_.cause; }

    /// Made afresh for each use, since acting may queue more commands and so move the callers.
    [[nodiscard]] EvalScope scope() const {
        EvalScope made{origin_.context, nullptr, callers_of(sim_, origin_)};
        made.cause = cause();
        return made;
    }

    [[nodiscard]] Action action() const {
        return {.source = source_, .target = target_, .origin = origin_.context.origin, .cause = cause()};
    }

    TracedValue value() { return evaluate(sim_, command_.value, scope()); }

    bool has_its_actors() {
        const bool needs_defaults = row_of(command_.verb).acts_on != ActsOn::Nobody;
        const bool has_target = command_.on_mover || command_.target.role != Role::None;
        bool needs_target = command_.names_target || (needs_defaults && has_target);
        if (command_.picking && !command_.picking->needs_target()) needs_target = false;
        // A despawned source goes on acting through what it sent, but it casts nothing.
        if (command_.verb == Verb::Cast && !sim_.is_there(source_)) source_ = {};
        if (!sim_.is_there(target_)) target_ = {};
        return (source_ || !(needs_defaults || command_.names_source)) && (target_ || !needs_target);
    }

    std::optional<Refusal> act_on_each_picked() {
        const Picked picked = pick(sim_, *command_.picking, source_, target_, command_.when, scope(), Role::Each);
        std::optional<Refusal> last_refusal;
        CommandContext with_each = origin_;
        CommandRunner on_one(sim_, command_, with_each);
        on_one.source_ = source_;
        for (const ActorSlot actor : picked.actors) {
            with_each.context[Role::Each] = on_one.target_ = actor;
            if (const auto refusal = on_one.act()) last_refusal = refusal;
        }
        return last_refusal;
    }

    /// What each verb does.
    std::optional<Refusal> act() {
        switch (command_.verb) {
            case Verb::Apply: return apply();
            case Verb::Damage: return damage();
            case Verb::Heal: return heal(sim_, action(), value());
            case Verb::Cast: return cast_skill(sim_, {source_, command_.skill, target_, cause()});
            case Verb::Move: return start_move(sim_, target_, source_, {origin_.kept_command, command_.entry}, origin_);
            case Verb::Remove: remove_effect(sim_, target_, command_.effect, command_.count, cause()); break;
            case Verb::Dispel:
                dispel(sim_, target_, command_.tags, command_.count.value_or(UINT32_MAX), cause());
                break;
            case Verb::AddTag: then_settle([&] { add_tag(sim_, target_, command_.tag, cause()); }); break;
            case Verb::RemoveTag: then_settle([&] { remove_tag(sim_, target_, command_.tag, cause()); }); break;
            case Verb::Interrupt: then_settle([&] { interrupt_cast(sim_, target_, cause()); }); break;
            case Verb::SetAttribute: set_attribute(); break;
            case Verb::SetCooldown: set_cooldown(sim_, target_, command_.skill, value().value, cause()); break;
            case Verb::Stop: stop_motion(sim_, target_, cause()); break;
            case Verb::PauseMotion: pause_motion(sim_, target_, command_.paused); break;
            case Verb::Place: place(sim_, target_, command_.position, command_.facing, cause()); break;
            case Verb::GrantSkill: grant_skill(sim_, target_, command_.skill); break;
            case Verb::RevokeSkill: revoke_skill(sim_, target_, command_.skill); break;
            case Verb::Despawn: despawn(sim_, target_, cause()); break;
            case Verb::Spawn:
                spawn_group(sim_, {origin_.kept_command, command_.entry}, origin_.context.origin, true, cause());
                break;
            case Verb::Cue:
                record_text(sim_, EventKind::Cue, cause(), source_, target_, command_.cue.symbol, command_.cue.text);
                break;
            case Verb::SetData: set_data(); break;
            case Verb::Block:  // A reaction carries these two out itself, at once.
            case Verb::SetAmount: break;
        }
        return std::nullopt;
    }

    /// What settling does is put down to the last event of the change, if it had one.
    template <class Change>
    void then_settle(const Change& change) {
        const EventId before = sim_.last_event();
        change();
        settle(sim_, target_, sim_.last_event() != before ? sim_.last_event() : cause());
    }

    std::optional<Refusal> apply() {
        Number level = origin_.context.has_level ? origin_.context.level : sim_[source_].level;
        if (command_.level) level = evaluate(sim_, *command_.level, scope()).value;
        auto callers = sim_.scratch.borrow<Number>();
        callers.assign(sim_[command_.effect].callers.size(), unset);
        for (const CallerSetting& setting : command_.set) {
            const Number set_to = evaluate(sim_, setting.value, scope()).value;
            if (setting.slot) callers[*setting.slot] = set_to;
        }
        return apply_effect(sim_, {.effect = command_.effect,
                                   .source = source_,
                                   .target = target_,
                                   .stacks = command_.count.value_or(1),
                                   .level = level,
                                   .callers = callers,
                                   .origin = origin_.context.origin,
                                   .cause = cause()});
    }

    std::optional<Refusal> damage() {
        const DamageResult result = deal_damage(sim_, action(), value(), command_.damage_type);
        if (result == DamageResult::Dealt) return std::nullopt;
        return result == DamageResult::Refused ? Refusal::Dead : Refusal::Blocked;
    }

    void set_attribute() {
        const TracedValue operand = value();
        TracedMath work(sim_);
        const TracedValue base = base_figure(sim_, work, target_, command_.attribute);
        set_base(sim_, work, target_, command_.attribute, executed_on(work, base, command_.op, operand, 1), cause());
    }

    void set_data() {
        const Slot<Machine> machine = origin_.context.machine;
        const Number set_to = value().value;
        if (!machine || command_.entry >= sim_[machine].data.size) return;
        sim_[sim_[machine].data][command_.entry] = set_to;
        wake_machine(sim_, machine);
    }

    Sim& sim_;
    const Command& command_;
    const CommandContext& origin_;
    ActorSlot source_, target_;
};

}  // namespace

std::optional<Refusal> run_command(Sim& sim, const Command& command, const CommandContext& origin) {
    return CommandRunner(sim, command, origin).run();
}

}  // namespace spellbench::rules
