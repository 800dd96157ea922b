#include "editor/analysis/balance/figure_collector.hpp"

#include "editor/analysis/balance/job_context.hpp"
#include "editor/language/language.hpp"
#include "runtime/content/definitions.hpp"
#include "spellbench/world.hpp"

namespace spellbench::balance {

void add_to_figure(Number& sum, Number amount, const SubjectIndex& subject_index, const FigureKey& figure) {
    Arithmetic arithmetic;
    sum = arithmetic.add(sum, amount);
    if (arithmetic.overflowed())
        throw Unanswerable{tr("'{0}' adds up to over {1} in one run", subject_index.name_of(figure), Number::max())};
}

void FigureCollector::add(const FigureKey& figure, Number amount) {
    add_to_figure(columns_.try_emplace(figure, runs_).first->second[run_], amount, subject_index_, figure);
}

void FigureCollector::see(const EventLog& log) {
    for (const Event& event : log.events) {
        switch (event.kind) {
            case EventKind::Spawn: add_member(event, log.texts.stem(event.target)); break;
            case EventKind::Revive: resume_life(event.target, event.time); break;
            case EventKind::Death:
            case EventKind::Despawn: end_life(event.target, event.time); break;
            case EventKind::Stage: add_stage(event); break;
            case EventKind::Blocked:
                ++parts_resolved_;
                std::erase_if(stages_passed_, [&](const auto& passed) { return passed.first <= parts_resolved_; });
                break;
            case EventKind::Damage:
                add_amount(event, FigureKind::Damage);
                parts_resolved_ = event.part();
                if (event.damage_type() != DamageTypeId::None) add_blow(event);
                break;
            case EventKind::Heal: add_amount(event, FigureKind::Healing); break;
            case EventKind::Applied:
            case EventKind::Resumed:
                paused_.erase(event.instance());
                if (event.instance() != InstanceId::None) count_instance(event, 1);
                break;
            case EventKind::Paused:
                paused_.insert(event.instance());
                count_instance(event, -1);
                break;
            case EventKind::Removed:
                if (paused_.erase(event.instance()) == 0) count_instance(event, -1);
                break;
            case EventKind::Stacked:
            case EventKind::Tick:
            case EventKind::TickSkipped:
            case EventKind::Refused:
            case EventKind::Attribute:
            case EventKind::Tag:
            case EventKind::Cast:
            case EventKind::CastEnd:
            case EventKind::Interrupted:
            case EventKind::Hit:
            case EventKind::Point:
            case EventKind::Reaction:
            case EventKind::Move:
            case EventKind::Arrive:
            case EventKind::State:
            case EventKind::Cue:
            case EventKind::Fault:
            case EventKind::Base:
            case EventKind::Launch:
            case EventKind::Cooldown:
            case EventKind::SharedCooldown:
            case EventKind::Recast:
            case EventKind::Object:
            case EventKind::ObjectEnd:
            case EventKind::Enter:
            case EventKind::Leave:
            case EventKind::Release:
            case EventKind::Turn:
            case EventKind::Extended:
            case EventKind::Area:
            case EventKind::Stop: break;
        }
    }
}

void FigureCollector::add_member(const Event& spawn, std::string_view entry) {
    members_.resize(index_of(spawn.target) + 1);
    const SkillId inherited = members_[index_of(spawn.credit)].brought_by;
    members_.back() = {subject_index_.actor(entry), spawn.is_corpse() ? std::nullopt : std::optional(spawn.time),
                       inherited != SkillId::None ? inherited : spawn.origin};
}

void FigureCollector::add_amount(const Event& event, FigureKind total) {
    const auto add_to = [&](FigureKind as_for_damage, std::size_t subject) {
        add({static_cast<FigureKind>(index_of(total) + index_of(as_for_damage) - index_of(FigureKind::Damage)),
             subject},
            event.amount());
    };
    add_to(FigureKind::Damage, 0);
    add_to(FigureKind::DamageBy, members_[index_of(event.credit)].in_index);
    add_to(FigureKind::DamageTo, members_[index_of(event.target)].in_index);
    const SkillId brought_by = members_[index_of(event.source)].brought_by;
    const SkillId skill = brought_by != SkillId::None ? brought_by : event.origin;
    // `None` lies past the end, where the SubjectIndex has the row for all that has no skill or effect.
    add_to(FigureKind::DamageSkill, std::min(index_of(skill), database_.skills.size()));
    add_to(FigureKind::DamageEffect, std::min(index_of(event.effect), database_.effects.size()));
}

void FigureCollector::add_stage(const Event& stage) {
    parts_resolved_ = 0;
    stages_passed_.emplace_back(stage.part(), stage.stage());
    if (!database_.damage_types[stage.damage_type()].stages[stage.stage()].cancel) return;
    add_blow(stage);
    stages_passed_.clear();
}

void FigureCollector::add_blow(const Event& event) {
    const std::size_t type = index_of(event.damage_type());
    add({FigureKind::Blows, type}, 1);
    for (const auto& [part, stage] : stages_passed_) {
        if (part == event.part()) add({FigureKind::Rate, type, stage}, 1);
    }
    std::erase_if(stages_passed_, [&](const auto& passed) { return passed.first <= event.part(); });
}

void FigureCollector::count_instance(const Event& event, int change) {
    const Member& bearer = members_[index_of(event.target)];
    Presence& presence = active_[{event.target, event.effect}];
    if (presence.instances == 0) presence.since = event.time;
    presence.instances += change;
    if (presence.instances == 0 && bearer.alive_since)
        add({FigureKind::Uptime, bearer.in_index, index_of(event.effect)}, event.time - presence.since);
}

void FigureCollector::resume_life(ActorId actor, Time time) {
    members_[index_of(actor)].alive_since = time;
    auto held = active_.lower_bound({actor, EffectId{0}});
    for (; held != active_.end() && held->first.first == actor; ++held) held->second.since = time;
}

void FigureCollector::end_life(ActorId actor, Time time) {
    Member& member = members_[index_of(actor)];
    if (!member.alive_since) return;
    add({FigureKind::Lifetime, member.in_index}, time - *member.alive_since);
    member.alive_since.reset();
    auto held = active_.lower_bound({actor, EffectId{0}});
    for (; held != active_.end() && held->first.first == actor; ++held) {
        if (held->second.instances == 0) continue;
        add({FigureKind::Uptime, member.in_index, index_of(held->first.second)}, time - held->second.since);
    }
}

void FigureCollector::add_win(const World& world) {
    const std::vector<ActorId> actors = world.actors();
    std::optional<std::string_view> winner;
    for (const ActorId id : actors) {
        const ActorView actor = *world.actor(id);
        if (!actor.alive) continue;
        if (winner && winner != actor.team) return;
        winner = actor.team;
    }
    if (!winner) return;
    add({FigureKind::Win, subject_index_.team(*winner)}, 1);
    for (const ActorId id : actors) add({FigureKind::Win, subject_index_.team(world.actor(id)->team)}, 0);
}

void FigureCollector::close_run(const World& world) {
    for (std::size_t actor = 1; actor < members_.size(); ++actor) end_life(static_cast<ActorId>(actor), world.now());
    add_win(world);
    members_.clear();
    active_.clear();
    paused_.clear();
    ++run_;
}

}  // namespace spellbench::balance
