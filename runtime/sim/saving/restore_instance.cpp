#include <algorithm>

#include "runtime/core/limits.hpp"
#include "runtime/sim/attributes/held_modifiers.hpp"
#include "runtime/sim/effects/clocks.hpp"
#include "runtime/sim/effects/instance_memory.hpp"
#include "runtime/sim/effects/instances.hpp"
#include "runtime/sim/effects/stacking.hpp"
#include "runtime/sim/effects/tags.hpp"
#include "runtime/sim/objects/ties.hpp"
#include "runtime/sim/saving/losses.hpp"
#include "runtime/sim/saving/restore.hpp"

namespace spellbench::rules {
namespace {

using Extra = InstanceMemory::Extra;

/// The main part of an `InstanceMemory`, cut up by the outline of the effect that it was saved under.
struct SavedMemory {
    /// Nothing if it has another size.
    static std::optional<SavedMemory> cut(std::span<const Number> numbers, const EffectOutline& effect) {
        bool is_long_enough = true;
        const auto take = [&](std::size_t count) {
            is_long_enough = is_long_enough && count <= numbers.size();
            const auto part = numbers.first(std::min(count, numbers.size()));
            numbers = numbers.subspan(part.size());
            return part;
        };
        const SavedMemory memory{take(effect.captures.size()), take(effect.captures.empty() ? 0 : 2),
                                 take(effect.callers.size()), take(effect.reactions),
                                 take(effect.has_extras ? index_of(Extra::Count) : 0)};
        return is_long_enough && numbers.empty() ? std::optional(memory) : std::nullopt;
    }

    Number operator[](Extra extra) const { return extras.empty() ? unset : extras[index_of(extra)]; }

    std::span<const Number> captures, captured_at, callers, reactions_ready, extras;
};

/// Takes a clock from its timer or, if the instance was frozen, from its memory. Returns false if it has the wrong one.
bool take_clock(Sim& sim, Slot<Timer>& timer, bool had_clock, std::optional<Time> frozen, Time& wait) {
    const std::optional<Time> running = take_wait(sim, timer);
    if (running.has_value() != (had_clock && !frozen)) return false;
    wait = had_clock ? running.value_or(frozen.value_or(0)) : Number::max();
    return wait >= 0;
}

/// The same for a clock in turns, which is always in its memory.
bool take_turn_clock(Sim& sim, Slot<Timer>& timer, bool had_clock, Time turns, Time& wait) {
    take_wait(sim, timer);
    wait = had_clock ? turns : Number::max();
    return wait != unset;
}

bool is_sound(const SavedInstance& saved, const SavedMemory& memory, const EffectOutline& effect) {
    const Instance& record = saved.record;
    return record.id != InstanceId::None && record.stacks >= 1 && saved.time_rate >= 0 &&
           (effect.has_extras || !effect.counts_turns) && effect.has_locals == (saved.locals != LocalsId::None) &&
           saved.held.size() == effect.held.size() && (!effect.ticks || record.period >= limits::least_period) &&
           std::ranges::find(memory.captures, unset) == memory.captures.end() &&
           (!effect.has_extras || memory[Extra::Duration] >= 0) && (!effect.has_shield || memory[Extra::Shield] >= 0) &&
           (saved.period_correction == unset ||
            (saved.rounded_periods >= 0 && abs(saved.period_correction) <= limits::least_period / 2));
}

std::uint32_t most_stacks(const EffectDef& effect) {
    if (!effect.stacking) return 1;
    return effect.stacking->limit.is_constant() ? as_count(effect.stacking->limit.constant) : limits::stacks;
}

void note_what_it_loses(Sim& sim, const EffectDef& effect, const Instance& record, const EffectOutline& before) {
    const auto note = [&](std::string_view loss) { note_loss(sim, concat("the effect '", effect.id, "' ", loss)); };
    if (!effect.lasts()) return note("is now instant, so it was dropped");
    if (record.stacks > most_stacks(effect)) note("lost the stacks above its new limit");
    if (before.has_shield && !effect.shield) note("lost its shield");
    if (before.ticks && !effect.period) note("no longer ticks");
}

/// Locals that it lacks are left for `adapt`.
void fill_rare_memory(Sim& sim, InstanceSlot slot, const SavedInstance& saved) {
    const EffectDef& effect = sim[sim[slot].effect];
    if (effect.traits.has(Trait::Locals) && saved.locals != LocalsId::None) attach_locals(sim, slot, saved.locals);
    InstanceMemory memory(sim, sim[slot]);
    memory[RareMemory::TimeRate] = saved.time_rate;
    if (saved.expiry_skips_turn) memory[RareMemory::ExpirySkipsTurn] = 1;
    if (saved.tick_skips_turn) memory[RareMemory::TickSkipsTurn] = 1;
    std::copy_n(saved.conditions_met.begin(), std::min(saved.conditions_met.size(), memory.conditions_met().size()),
                memory.conditions_met().begin());
}

void fill_memory(Sim& sim, const Instance& instance, const SavedInstance& saved, const SavedMemory& was,
                 const EffectOutline& before) {
    const EffectDef& effect = sim[instance.effect];
    std::vector<Number> captures;
    for (const AttributeRead& read : effect.captures) {
        const auto kept = std::ranges::find(before.captures, read);
        captures.push_back(kept == before.captures.end() ? unset : was.captures[kept - before.captures.begin()]);
    }
    const std::vector<Number> callers = values_by_name(was.callers, before.callers, effect.callers);
    const auto captured_at = [&](std::size_t which) {
        return was.captured_at.empty() ? sim.last_event() : static_cast<EventId>(was.captured_at[which].millionths());
    };
    EvalScope scope{
        {.origin = saved.origin, .cast = saved.cast}, captures.data(), callers, captured_at(0), captured_at(1)};
    InstanceMemory memory(sim, instance);
    remember_with_references(sim, instance, scope,
                             effect.ends_with == EndsWith::Nothing ? TieKey::None : saved.ends_with,
                             saved.aim ? &*saved.aim : nullptr);
    if (before.counts_turns == (effect.clock == Clock::Turns))
        std::copy_n(was.reactions_ready.begin(), std::min(was.reactions_ready.size(), effect.reactions.size()),
                    memory.reactions_ready().begin());
    if (effect.traits.has(Trait::RoundedPeriod)) {
        memory.rounded_periods() = saved.rounded_periods;
        memory.period_correction() = saved.period_correction;
    }
    if (!InstanceMemory::needs_extras(effect)) return;
    memory[Extra::Duration] = std::max(was[Extra::Duration], Number{});
    memory[Extra::Shield] = std::max(was[Extra::Shield], Number{});
    memory[Extra::LastTick] = was[Extra::LastTick];
}

}  // namespace

void move_memory(SavedInstance& saved, const EffectOutline& before, Time later) {
    const auto was = SavedMemory::cut(saved.memory, before);
    if (!was) return;
    const auto to_change = [&](std::span<const Number> part) {
        return std::span(saved.memory).subspan(part.data() - saved.memory.data(), part.size());
    };
    std::ranges::fill(to_change(was->captured_at),
                      Number::from_millionths(static_cast<std::int64_t>(saved.record.applied)));
    if (before.counts_turns) return;
    for (Time& ready : to_change(was->reactions_ready)) move_time(ready, later);
    if (before.has_extras) move_time(to_change(was->extras)[index_of(Extra::LastTick)], later);
}

bool restore_instance(Sim& sim, ActorSlot target, SavedInstance& saved, const EffectOutline& before) {
    Instance& record = saved.record;
    const auto was = SavedMemory::cut(saved.memory, before);
    if (!was || !is_sound(saved, *was, before)) return false;
    const auto frozen = [&](Extra clock) {
        return record.paused && before.freezes ? std::optional((*was)[clock]) : std::nullopt;
    };
    Time until_tick, left;
    const bool expires = before.expires && !record.is_only_held;
    const bool stands_still = expires && saved.time_rate == 0 && !record.expiry;
    const bool is_timed = static_cast<bool>(record.expiry);
    const Time until_expiry = is_timed ? sim.time_until(record.expiry) : Time{};
    const bool has_its_clocks =
        before.counts_turns
            ? take_turn_clock(sim, record.tick, before.ticks, (*was)[Extra::FrozenUntilTick], until_tick) &&
                  take_turn_clock(sim, record.expiry, expires, (*was)[Extra::FrozenTimeLeft], left)
            : take_clock(sim, record.tick, before.ticks, frozen(Extra::FrozenUntilTick), until_tick) &&
                  take_clock(sim, record.expiry, expires,
                             stands_still ? (*was)[Extra::FrozenTimeLeft]
                             : is_timed   ? std::nullopt
                                          : frozen(Extra::FrozenTimeLeft),
                             left);
    if (!has_its_clocks) return false;
    if (const Locals* taken = sim.state.locals.find(saved.locals); taken != nullptr && taken->instance) return false;
    if (is_timed && !before.counts_turns) left = until_expiry * saved.time_rate;
    const EffectDef& effect = sim[record.effect];
    note_what_it_loses(sim, effect, record, before);
    if (!effect.lasts()) return true;

    const InstanceSlot slot = add_instance(sim, record.id, record.effect, record.source, target);
    Instance& instance = sim[slot];
    instance.applied = record.applied;
    instance.level = record.level;
    if (saved.duration) set_whole_duration(sim, instance, *saved.duration);
    instance.period = effect.period ? std::max(record.period, limits::least_period) : Time{};
    instance.stacks = std::min(record.stacks, most_stacks(effect));
    instance.is_only_held = record.is_only_held;
    instance.paused = record.paused;
    if (instance.memory) fill_memory(sim, instance, saved, *was, before);
    if (effect.rare_memory != 0) fill_rare_memory(sim, slot, saved);
    saved.held.resize(effect.held.size());
    attach_held(sim, slot, saved.held);
    for (const TagId tag : own_tags(sim, slot)) ++count_of(sim, target, tag).total;

    if (effect.period)
        set_time_until_tick(sim, slot, effect.clock == Clock::Turns ? until_tick : std::max(until_tick, Time{}));
    if (effect.aura && !instance.paused) open_ties(sim, tie_key(Holder::Aura, instance.id));
    if (effect.policy != DurationPolicy::HasDuration || instance.is_only_held) return true;
    left == 0 && is_timed ? start_expiry_timer(sim, slot, 0) : set_time_left(sim, slot, std::max(left, Time{}));
    // Scaling by its rate and back may have rounded it.
    if (instance.expiry && is_timed && effect.has_time_rate && effect.clock == Clock::Seconds)
        sim.state.schedule.move(instance.expiry, sim.now(), until_expiry);
    return true;
}

}  // namespace spellbench::rules
