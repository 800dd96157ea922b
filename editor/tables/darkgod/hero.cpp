#include <algorithm>
#include <set>

#include "editor/tables/darkgod/reading.hpp"
#include "runtime/core/text.hpp"

// The tables have no player, so the import makes one up.
namespace spellbench::tables::darkgod {
namespace {

constexpr int hero_speed = 8;
constexpr int hits_to_kill = 8;

Time cycle_of(const SkillRow& skill) { return std::max({skill.duration, skill.cooldown, Time(0.1_n)}); }

Number rounded_up(Number value, Number unit) { return std::max(ceil(value / unit), Number(1)) * unit; }

/// Those that hit and that no monster uses, or else all that hit. The longest cooldown comes first.
std::vector<const SkillRow*> hero_skills(const ImportState& reading) {
    std::set<const SkillRow*> monsters_own;
    for (const auto& [id, monster] : reading.monsters.all()) monsters_own.insert(monster.skill);
    std::vector<const SkillRow*> skills;
    for (const auto& [id, skill] : reading.skills.all()) {
        if (!skill.hits.empty()) skills.push_back(&skill);
    }
    const auto is_monsters = [&](const SkillRow* skill) { return monsters_own.contains(skill); };
    if (!std::ranges::all_of(skills, is_monsters)) std::erase_if(skills, is_monsters);
    std::ranges::stable_sort(skills, std::greater(), &SkillRow::cooldown);
    return skills;
}

/// From how near and how far the first hit lands, given the dash before it.
std::string in_reach(const SkillRow& skill) {
    const HitRow& hit = skill.hits.front();
    Number dashed;
    for (const MoveRow& move : skill.moves) {
        if (move.at >= hit.at) break;
        dashed +=
            move.at + move.duration <= hit.at ? move.distance : move.distance * (hit.at - move.at) / move.duration;
    }
    const std::string near_enough = concat("distance(owner, target) <= ", dashed + hit.radius);
    return dashed <= hit.radius ? near_enough
                                : concat(near_enough, " and distance(owner, target) >= ", dashed - hit.radius);
}

Number attack_to_win(const ImportState& reading) {
    Number attack;
    for (const std::vector<Wave>& map : reading.maps) {
        for (const Wave& wave : map) {
            for (const MonsterSpawn& spawn : wave) {
                attack = std::max(attack, (spawn.monster->hp / hits_to_kill + spawn.monster->defence) * spawn.level);
            }
        }
    }
    return rounded_up(attack, 100);
}

/// What the wave deals if all of it strikes without pause until the last of it is dead.
Number damage_from(const Wave& wave, Time hero_cycle) {
    Number per_second;
    Time fight;
    for (const MonsterSpawn& spawn : wave) {
        const Number share_that_lands = std::max(1 - spawn.monster->dodge * spawn.level / 100, Number(0.1_n));
        fight += hero_cycle * hits_to_kill / share_that_lands;
        const SkillRow* skill = spawn.monster->skill;
        if (!skill) continue;
        for (const HitRow& hit : skill->hits) {
            per_second += (hit.damage + spawn.monster->attack * spawn.level) / cycle_of(*skill);
        }
    }
    return per_second * fight;
}

Number hp_to_win(const ImportState& reading, const std::vector<const SkillRow*>& skills) {
    Time cycle = skills.empty() ? 1 : Number::max();
    for (const SkillRow* skill : skills) cycle = std::min(cycle, cycle_of(*skill));
    Number hp;
    for (const std::vector<Wave>& map : reading.maps) {
        Number damage;
        for (const Wave& wave : map) damage += damage_from(wave, cycle);
        hp = std::max(hp, damage);
    }
    return rounded_up(hp, 1000);
}

}  // namespace

void add_hero(ImportState& reading) {
    if (reading.maps.empty()) return;
    const std::vector<const SkillRow*> skills = hero_skills(reading);
    Json rotation = Json::list();
    Number reach = 1;
    for (const SkillRow* skill : skills) {
        rotation.push(Json::object({{"skill", skill->id}, {"when", in_reach(*skill)}}));
        reach = std::min(reach, skill->hits.front().radius);
    }
    const Number attack = attack_to_win(reading);
    reading.add_own(
        {AssetKind::Actor, reading.ids.hero},
        Json::object(
            {{"name", "Hero"},
             {"notes", "The tables have no player. This one is strong enough to win: put your own numbers in."},
             {"team", "heroes"},
             {"attributes",
              Json::object({{reading.ids.hp, hp_to_win(reading, skills)}, {"ad", attack}, {"ap", attack}})},
             {"effects", Json::list({reading.ids.stagger})},
             {"rotation", rotation},
             {"chase_speed", hero_speed},
             {"reach", reach}}));
}

}  // namespace spellbench::tables::darkgod
