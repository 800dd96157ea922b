#include "battle.hpp"

#include <algorithm>
#include <cmath>

namespace arena {

using sb::operator""_n;

namespace {

constexpr sb::Number walking_speed = 4, arena_radius = 7, party_spacing = 8;
constexpr sb::Time thinking_time = 0.25_n, popup_time = 1;

}  // namespace

Battle::Battle(sb::World& world, int parties)
    : world_(world),
      backstab_(world.listen(sb::ActionPoint::BeforeCauseDamage, [this](auto& action) { reward_backstab(action); })),
      heroes_(2 * parties),
      ogres_(parties) {
    world_.record_to(&log_);
    for (int i = 0; i < parties; ++i) {
        const sb::Number x = party_spacing * i;
        parties_.push_back({world_.spawn({.from = "rogue", .position = sb::Vector{x + 1.5_n, 0, 2}}),
                            world_.spawn({.from = "paladin", .position = sb::Vector{x, 0, -2}}),
                            world_.spawn({.from = "ogre", .position = sb::Vector{x, 0, 0}})});
    }
}

Battle::~Battle() {
    world_.record_to(nullptr);
    world_.unlisten(backstab_);
    for (const sb::ActorId actor : world_.actors()) world_.despawn(actor);
}

/// A rule of the game's own: the player deals half as much again from behind.
void Battle::reward_backstab(sb::ActionInHand& action) const {
    if (parties_.empty() || action.source != player() || action.skill == sb::SkillId::None) return;
    const auto rogue = world_.actor(action.source), victim = world_.actor(action.target);
    if (!rogue || !victim || !sb::covers_ground(rogue->position - victim->position)) return;
    const double turn =
        std::remainder((sb::facing_of(rogue->position - victim->position) - victim->facing).to_double(), 360);
    if (std::abs(turn) > 120) action.amount = action.amount * 1.5_n;
}

void Battle::act(const Controls* controls, sb::Time elapsed) {
    if (controls != nullptr) steer_player(*controls, elapsed);
    if (world_.now() < next_thought_) return;
    next_thought_ = world_.now() + thinking_time;
    for (const Party& party : parties_) {
        cast_what_is_ready(party.paladin, party.ogre);
        if (controls == nullptr || party.rogue != player()) cast_what_is_ready(party.rogue, party.ogre);
    }
}

void Battle::steer_player(const Controls& controls, sb::Time elapsed) {
    const sb::ActorId ogre = parties_.front().ogre;
    const auto rogue = world_.actor(player()), enemy = world_.actor(ogre);
    if (!rogue || !enemy || !rogue->alive) return;
    if (controls.right != 0 || controls.down != 0) {
        const auto walk = [&](sb::Number from, int direction) {
            return std::clamp(from + walking_speed * elapsed * direction, -arena_radius, arena_radius);
        };
        const sb::Vector to{walk(rogue->position.x, controls.right), 0, walk(rogue->position.z, -controls.down)};
        const sb::Vector gaze = enemy->position - to;
        world_.place(player(), to, sb::covers_ground(gaze) ? sb::facing_of(gaze) : rogue->facing);
    }
    for (std::size_t i = 0; i < player_skills.size(); ++i) {
        if (controls.casts[i]) world_.cast(player(), world_.database()->skill(player_skills[i]), ogre);
    }
}

void Battle::cast_what_is_ready(sb::ActorId caster, sb::ActorId enemy) {
    const auto self = world_.actor(caster), other = world_.actor(enemy);
    if (!self || !other || !self->alive || !other->alive || self->casting != sb::SkillId::None) return;
    for (const sb::SkillView& skill : world_.skills(caster)) {
        const std::string id(world_.database()->name_of(skill.skill));
        const bool is_for_self = id == "ward" || id == "purify";
        if (skill.charges > 0 && world_.cast(caster, skill.skill, is_for_self ? caster : enemy)) return;
    }
}

std::vector<std::string> Battle::take_events() {
    std::vector<std::string> lines;
    for (const sb::Event& event : log_.events) {
        if (event.kind != sb::EventKind::Damage && event.kind != sb::EventKind::Death) continue;
        const auto victim = world_.actor(event.target);
        if (!victim) continue;
        if (event.kind == sb::EventKind::Damage) {
            popups_.push_back({victim->position, event.amount(), event.time});
        } else {
            --(victim->team == "heroes" ? heroes_ : ogres_);
            lines.push_back(event.time.text() + ": " + std::string(victim->name) + " dies");
        }
    }
    log_.clear();
    while (!popups_.empty() && popups_.front().since + popup_time < world_.now()) popups_.pop_front();
    return lines;
}

std::optional<bool> Battle::won() const {
    return heroes_ > 0 && ogres_ > 0 ? std::nullopt : std::optional(heroes_ > 0);
}

}  // namespace arena
