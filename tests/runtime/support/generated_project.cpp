#include "tests/runtime/support/generated_project.hpp"

#include <map>
#include <string_view>
#include <vector>

#include "runtime/core/hash.hpp"

namespace spellbench::testing {
namespace {

using Choices = std::vector<std::string>;

/// A grammar of projects. `<name>` is one of that rule's choices, `<name?>` is that or nothing, and `<name*>` is up to
/// three, joined by commas. A backtick stands for a double quote.
const std::map<std::string, Choices, std::less<>>& project_grammar() {
    static const std::map<std::string, Choices, std::less<>> rules{
        {"project", {R"({<file>, `format`: 1, `life`: `health`, `tags`: {`a.x`: ``, `a.y`: ``, `b`: ``, `c.z`: ``},
            `attributes`: {`max_health`: {`default`: 2000}, `mana`: {`default`: 500, `min`: 0}, `ward`: {`default`: 30},
                `health`: {`default`: `max_health`, `min`: 0, `max`: `max_health`, `on_max_change`: `<on_max_change>`},
                `attack`: {`default`: `10 + level`}, `armor`: {`default`: 3, `max`: 50}, `speed`: {`default`: 3, `min`: 1},
                `power`: {<about>, `former_ids`: [`might`], `derived`: `attack * 1.5 + base(armor)`}},
            `damage_types`: {`sharp`: {`former_ids`: [`keen`], `tags`: [`c.z`], `absorb`: [`ward`], `stages`: [
                {`name`: `dodge`, `when`: `chance(0.1)`, `cancel`: true},
                {`name`: `crit`, `when`: `chance(0.3)`, `amount`: `amount * random(1.5, 2)`, `tags`: [`b`]},
                {`name`: `armor`, `if_tags`: <condition>, `amount`: `amount - target.armor`}]}},
            `curves`: {`growth`: {<file>, `former_ids`: [`rise`], `interpolation`: `cubic`,
                                  `keys`: [[0, 1, 0, 2], [10, 30, 1, 0]]}},
            `areas`: {`zone`: {<file>, `former_ids`: [`patch`], <extent>}},
            `effects`: {`e0`: <instant>, `e1`: <instant>, `e2`: <held>, `e3`: <held>, `e4`: <held>, `e5`: <held>,
                        `e6`: <ticking>, `e7`: <ticking>,
                        `chill`: {<policy>, `modifiers`: [<modifier>]<grant?><stacking?><pause?>},
                        `halo`: {<policy>, `aura`: {`area`: <aura_area>, `effects`: [`chill`]<aura_pick?>}<pause?><tie?>},
                        `hex`: {`duration_policy`: `has_duration`, `duration`: <long>, <control><tie?>},
                        `charged`: {<file>, <tooltip>, `former_ids`: [`primed`], `duration_policy`: `has_duration`, `duration`: 2,
                                    `stacking`: {`limit`: 4}, `period`: 0.5, `damage`: {`amount`: `caller.charge + level`}}},
            `skills`: {`s0`: <skill>, `s1`: <skill>, `s2`: <skill>, `s4`: <point_skill>,
                       `s5`: {`cooldown`: `1 + level / 2`, `duration`: <long>, `hits`: [<object_hit>]<skill_c?>},
                       `s3`: {<file>, <tooltip>, `former_ids`: [`jab`], `background`: true, `cooldown`: 2, `hits`: [<hit>]}},
            `actors`: {`minion`: {`rotation`: [<entry>], `chase_speed`: 2, `attributes`: {`max_health`: 150}},
                       `pet`: {`rotation`: [<entry>], `attributes`: {`max_health`: `40 * level`}, `body_radius`: <short>,
                               `effects`: [<pet_effect?>]<chase?>},
                       `veteran`: {<file>, <tooltip>, `former_ids`: [`elder`], `team`: `blue`, <actor>}},
            `texts`: {`de`: {<file>, `effects`: {`charged`: <translation>}, `skills`: {`s3`: <translation>},
                             `actors`: {`veteran`: <translation>}}},
            `scenarios`: {`brawl`: {<file>, `former_ids`: [`melee`], `duration`: 12, `seed`: 5,
                `stop_when`: `alive('red') == 0`, `expect`: [<check*>],
                `actors`: [{`id`: `ann`, `team`: `red`, <actor>}, {`id`: `bob`, `team`: `blue`, <actor>},
                           {<about>, `id`: `cy`, `former_ids`: [`cyril`], `team`: `red`, <actor>},
                           {`id`: `mob`, `team`: `blue`, `count`: <crowd>, <actor>}],
                `script`: [<line>, <line>, <line>, <line>, <line>, <line>, <line>, <line>, <line>, <line>,
                           <space_line>, <space_line>, <space_line>],
                `procedure`: {`entrance`: `calm`, `data`: {`waves`: 0}, `states`: [
                    {`id`: `calm`, `transitions`: [{`to`: `wave`, `after`: <long>, `when`: `alive('green') < 3 and data.waves < 3`}]},
                    {`id`: `wave`, `transitions`: [{`to`: `calm`}], `on_enter`: [
                        {`do`: `set_data`, `key`: `waves`, `value`: `data.waves + 1`},
                        {`do`: `spawn`, `actor`: {`id`: `imp`, `from`: `minion`, `team`: `green`, `position`: <point>}}],
                     `on_leave`: [{`do`: `spawn`, `actor`: {`id`: `guard`, `from`: `veteran`}, `when`: `data.waves == 2`}]}]}}}})"}},
        {"about", {"`name`: `Name`, `notes`: `Notes`, `extra`: {`icon`: 1}"}},
        {"tooltip", {"`description`: `Deals {source.attack * level:1}`, `icon`: `icon.png`"}},
        {"translation",
         {"{`name`: `N`, `description`: `{level}`, `original_name`: `Name`, `original_description`: `D`}"}},
        {"file", {"`$schema`: `schema.json`, <about>"}},
        {"check",
         {"{`at`: <long>, `value`: `ann.armor`, `equals`: 3, `notes`: `Notes`}",
          "{`value`: `bob.health`, `min`: 0, `max`: 2000}", "{`events`: {`kind`: `death`}, `count`: 1}",
          "{`events`: {`kind`: `heal`}, `field`: `amount`, `sum`: 7}",
          "{`events`: {`kind`: `cast`}, `field`: `skill`, `list`: [`s0`]}"}},
        {"on_max_change", {"clamp", "keep_ratio", "grant"}},
        {"crowd", {"1", "3", "24"}},
        {"short", {"0", "0.1", "0.25", "0.333333", "0.5"}},
        {"long", {"0.5", "1", "1.7", "2", "3"}},
        {"axis", {"0", "1", "-2.5", "3", "4.75", "-6"}},
        {"point", {"[<axis>, 0, <axis>]", "[<axis>, <short>, <axis>]"}},
        {"tag", {"`a`", "`a.x`", "`a.y`", "`b`", "`c.z`"}},
        {"condition", {"{`require`: [<tag>]}", "{`ignore`: [<tag>]}", "{`any`: [`a.x`, `b`], `ignore`: [`c`]}"}},
        {"effect", {"`e0`", "`e1`", "<lasting>", "<lasting>", "<lasting>"}},
        {"lasting", {"`e2`", "`e3`", "`e4`", "`e5`", "`e6`", "`e7`", "`halo`", "`hex`"}},
        {"skill_id", {"`s0`", "`s1`", "`s2`", "`s3`", "`s4`", "`s5`"}},
        {"amount",
         {"7", "`source.attack * 0.6`", "`growth(level) + roll(1, 6)`", "`sqrt(abs(target.health)) / 3`",
          "`pow(abs(source.power), 0.7)`", "`if(has_tag(target, 'a'), 20, distance(source, target))`", "`<maths>`",
          "`5 + <query>`"}},
        {"maths",
         {"min(source.attack, 12) + max(level, 2)", "clamp(target.armor * 2, 1, 9)",
          "floor(source.attack / 3) + ceil(level / 2) + round(target.speed / 2)"}},
        {"query",
         {"stacks_of(target, 'e2') + min(remaining(target, 'e6'), 9)", "cooldown(source, 's3') + charges(source, 's0')",
          "is_alive(source) + same(source, target)", "abs(x(target) + y(target) - z(source))",
          "angle(source, target) / 20 + is_enemy(source, target) + is_moving(target)",
          "count_near(target, 'allies', 3) + sum_near(source, 'enemies', 4, each.armor) / 9"}},
        {"damage", {"{`amount`: <amount>}", "{`amount`: <amount>, `type`: `sharp`}"}},
        {"modifier",
         {"{`attribute`: `<stat>`, `magnitude`: <amount>}",
          "{`attribute`: `<stat>`, `op`: `percent`, `magnitude`: -15, `group`: `g`}",
          "{`attribute`: `<stat>`, `op`: `multiply`, `magnitude`: 1.1}",
          "{`attribute`: `<stat>`, `magnitude`: 2, `multiplier`: 1.5, `per_stack`: false}",
          "{`attribute`: `speed`, `op`: `override`, `magnitude`: 2}",
          "{`attribute`: `max_health`, `op`: `add_final`, `magnitude`: `live(source.power) * stacks`}"}},
        {"stat", {"attack", "armor", "max_health", "power"}},
        {"instant",
         {"{`damage`: <damage><general?><general_b?>}", "{`heal`: {`amount`: <amount><per_stack?>}<general?>}",
          "{`modifiers`: [{`attribute`: `attack`, `magnitude`: 0.5}, {`attribute`: `health`, `op`: `percent`, "
          "`magnitude`: -2}]}"}},
        {"per_stack", {", `per_stack`: true", ", `per_stack`: false"}},
        {"general", {", `remove_effects_with_tags`: [<tag>]", ", `chance`: 0.7", ", `apply_if`: <condition>"}},
        {"general_b", {", `tags`: [<tag>]", ", `on_apply`: [<hook>]"}},
        {"held", {"{<policy>, `modifiers`: [<modifier*>]<extras>}"}},
        {"ticking",
         {"{<policy>, `period`: <period>, `damage`: <damage><tick_extra?><extras>}",
          "{<policy>, `period`: <period>, `damage`: {`amount`: <amount><per_stack?>}, "
          "`modifiers`: [{`attribute`: `armor`, `magnitude`: -1, `hold`: true}]<extras>}"}},
        {"period", {"0.25", "0.4", "1", "`1 / source.speed`"}},
        {"tick_extra", {", `execute_immediately`: true", ", `on_tick`: [<hook>]"}},
        {"policy",
         {"`duration_policy`: `infinite`", "`duration_policy`: `has_duration`, `duration`: <long>",
          "`duration_policy`: `has_duration`, `duration`: <long>, `duration_multiplier`: 1.5",
          "`duration_policy`: `has_duration`, `duration`: `random(1, 4)`, `on_expire`: [<hook>]"}},
        {"extras", {"<general?><general_b?><grant?><guard?><pause?><stacking?><reactions?>"}},
        {"grant", {", `granted_tags`: [<tag>]", ", `granted_tags`: [<tag>], `granted_skills`: [<skill_id>]"}},
        {"guard",
         {", `shield`: {`amount`: <amount>}", ", `immune_to`: [<tag>]", ", `blocks_skills`: [<tag>]",
          ", `remove_when`: {`require`: [<tag>]}", ", `on_remove`: [<hook>]", ", `on_dispel`: [<hook>]",
          ", `remove_unless`: {`ignore`: [<tag>]}", ", `shield`: {`amount`: <amount>, `if_tags`: <condition>}"}},
        {"pause", {", `active_while`: <condition>, `resume`: `<resume>`"}},
        {"resume", {"keep", "restart", "tick", "freeze"}},
        {"stacking",
         {", `stacking`: {`limit`: 3, `duration`: `extend`, `max_duration`: 5, `overflow`: `clear`}",
          ", `stacking`: {`by`: `source`, `limit`: 5, `expiry`: `one`, `period`: `restart`}",
          ", `stacking`: {`limit`: 2, `tick_on_stack`: true, `overflow`: `refuse`}, `on_overflow`: [<hook>]"}},
        {"reactions", {", `reactions`: [<reaction>]", ", `reactions`: [<reaction>, <reaction>]"}},
        {"reaction",
         {"{`on`: `before_receive_damage`, `then`: [{`do`: `set_amount`, `amount`: `amount * 0.8`}]}",
          "{`on`: `before_receive_attack_effect`, `when`: `chance(0.3)`, `then`: [{`do`: `block`}]}",
          "{`on`: `after_receive_damage`, `then`: [{`do`: `damage`, `target`: `other`, `amount`: `amount / 4`}]}",
          "{`on`: `after_cause_damage`, `cooldown`: 1, `then`: [{`do`: `cast`, `skill`: `s3`, `target`: `other`}]}",
          "{`on`: `after_receive_damage`, `if_tags`: <condition>, `chain`: true, `when`: `amount > 8`, "
          "`then`: [{`do`: `damage`, `target`: `other`, `amount`: `amount / 2`, `type`: `sharp`}]}",
          "{`on`: `after_kill`, `then`: [{`do`: `despawn`, `target`: `other`}]}",
          "{`on`: `before_receive_damage`, `cooldown`: `level`, `then`: [{`do`: `redirect`, `target`: `summoner`}]}",
          "{`on`: `before_receive_attack`, `then`: [{`do`: `redirect`, `target`: `other`}]}",
          "{`on`: `after_receive_damage`, `cooldown`: 2, `then`: [{`do`: `hit`, `target`: `other`, `hit`: "
          "<object_hit>}]}"}},
        {"hook",
         {"{`do`: `hit`, `hit`: {`at`: <short>, `damage`: <damage>, `area`: {`radius`: 2}, <zone>}}",
          "{`do`: `summon`, `from`: `minion`, `limit`: 1, `duration`: <long>, `when`: `chance(0.3)`<tie?>}",
          "{`do`: `apply`, `effect`: `e0`, `when`: `chance(0.4)`}", "{`do`: `cue`, `cue`: `glint`}",
          "{`do`: `interrupt`}",
          "{`do`: `heal`, `targets`: `allies`, `area`: {`radius`: 4}, `max_targets`: 5, `amount`: `each.attack / 3`}",
          "{`do`: `move`, `motion`: {`toward`: `source`, `distance`: -2, `speed`: 6}, `lock`: true, "
          "`then`: [{`do`: `damage`, `amount`: `level + stacks`}]}"}},
        {"skill",
         {"{`kind`: `<kind>`, `duration`: <long>, `hits`: [<hit>, <hit>]<skill_a?><skill_b?><skill_c?><skill_d?>"
          "<skill_hook?>}"}},
        {"skill_hook",
         {", `on_cast`: [<cast_command>]", ", `on_end`: [<cast_command>], `on_interrupt`: [<cast_command>]"}},
        {"cast_command",
         {"{`do`: `damage`, `amount`: `level + distance(source, aim)`}",
          "{`do`: `apply`, `effect`: `chill`, `area`: {`radius`: 2, `centre`: `aim`}}"}},
        {"kind", {"spell", "attack"}},
        {"skill_a", {", `cooldown`: <long>, `charges`: 2", ", `cost`: {`mana`: 20}, `cooldown`: 1", ", `range`: 3"}},
        {"skill_b",
         {", `moves`: [{`at`: <short>, `duration`: <short>, `distance`: <axis>}]",
          ", `moves`: [{`speed`: 9, `to`: {`near`: `aim`, `ahead`: -1}, `distance`: `level + 1`}]",
          ", `time_scale`: `3 / source.speed`"}},
        {"skill_c",
         {", `tags`: [<tag>], `granted_tags`: [<tag>]", ", `interrupt_when`: {`require`: [<tag>]}",
          ", `cancels`: [`a`]"}},
        {"skill_d",
         {", `level`: `source.speed - 1`, `animation`: `swing`, `fx`: `spark`", ", `cast_if`: {`ignore`: [<tag>]}",
          ", `when`: `source.mana > 100`"}},
        {"hit",
         {"{`at`: <short>, `damage`: <damage>, `effects`: [<effect*>]<area?><travel?><hit_extra?><repeat?>}",
          "{`at`: <short>, `damage`: <damage>, `effects`: [<effect*>]<area?><travel?><hit_extra?>}", "<object_hit>"}},
        {"repeat", {", `repeat`: 3, `every`: <short>", ", `repeat`: `level`, `once_per_cast`: true"}},
        {"point_skill",
         {"{`aim`: `point`, `cooldown`: 1.5, `duration`: <short>, `range`: `9 + level`, "
          "`hits`: [{`damage`: <damage>, `area`: <ring>}, {<payload>, <placed><repeat?>}]}"}},
        {"ring", {"{`radius`: `2 + level / 3`, `inner_radius`: <short>}", "{`radius`: 3, `centre`: <place>}"}},
        {"place",
         {"<point>", "`aim`", "{`near`: `caster`, `turn`: 30, `ahead`: <axis>, `right`: 1}",
          "{`near`: `aim`, `scatter`: 2}"}},
        {"object_hit",
         {"{`at`: <short>, <payload>, <placed>}", "{<payload>, <placed><repeat?>}", "{<payload>, <bounce>}"}},
        {"placed", {"<projectile>", "<projectile>, `area`: {`radius`: 1.5}", "<zone>, `area`: <zone_area>"}},
        {"payload",
         {"`damage`: <damage>, `effects`: [<effect?>]",
          "`damage`: {`amount`: `9 + hit.age + pick.index`}, `order_by`: `target.health`",
          "`damage`: <damage>, `when`: `target.health > 100`, `on_hit`: [<on_hit>]"}},
        {"on_hit",
         {"{`do`: `heal`, `target`: `source`, `amount`: `hit.lost / 2 + hit.dealt / 9`}",
          "{`do`: `move`, `motion`: {`to`: `here`, `duration`: 0.2}}",
          "{`do`: `summon`, `from`: `pet`, `position`: `here`, `limit`: 2, `duration`: <long><tie?>}"}},
        {"projectile",
         {"`projectile`: {`speed`: `4 + source.speed`, `range`: 7<flight?><fan?><object_end?><nested?>}"}},
        {"flight",
         {", `pierce`: -1, `returns`: true, `radius`: 1, `rehit`: 0.1", ", `homing`: `source`, `start`: <point>",
          ", `stops_at_aim`: true, `pierce`: 2", ", `start`: <place>, `radius`: 0.6"}},
        {"fan", {", `count`: 3, `spread`: 40", ", `count`: 4, `spread`: 360"}},
        {"zone", {"`zone`: {`duration`: <long><zone_landing?><zone_inside?><zone_path?><object_end?><nested?>}"}},
        {"zone_area",
         {"{`radius`: 3}", "`zone`", "{`radius`: `1 + hit.age * 2`}", "{`radius`: 5, `angle`: 120}", "<ring>"}},
        {"zone_landing",
         {", `every`: 0.5", ", `every`: 0.333333, `execute_immediately`: true, `uses`: 4", ", `uses`: 2"}},
        {"zone_inside",
         {", `inside`: [`chill`]", ", `inside`: [`chill`, `hex`], `limit`: 2",
          ", `on_leave`: [{`do`: `apply`, `effect`: `chill`}]"}},
        {"zone_path", {", `follows`: `source`", ", `follows`: `enemy`, `speed`: 2"}},
        {"bounce",
         {"`bounce`: {`jumps`: 3, `range`: 6<object_end?><nested?>}",
          "`bounce`: {`jumps`: `level + 1`, `range`: 8, `delay`: 0.2, `rehit`: 0.3<object_end?><nested?>}"}},
        {"object_end", {"<tie>", ", `until`: `target.health < 900`"}},
        {"tie", {", `ends_with`: `cast`", ", `ends_with`: `parent`", ", `ends_with`: `source`"}},
        {"nested",
         {", `carries`: [{`repeat`: -1, `every`: 0.4, `area`: {`radius`: 2}, `damage`: <damage>}]",
          ", `carries`: [{`at`: <short>, `projectile`: {`speed`: 9, `range`: 3}, `damage`: <damage>}]",
          ", `ends_in`: [{`at`: <short>, `area`: {`radius`: 2}, `zone`: {`duration`: 1, `inside`: [`chill`]}}]",
          ", `ends_in`: [{`bounce`: {`jumps`: 1, `range`: 5, `delay`: <short>}, `damage`: <damage>}]"}},
        {"aura_area", {"{`radius`: 3}", "{`radius`: 5, `angle`: 150}", "{`radius`: `source.speed`}"}},
        {"aura_pick", {", `targets`: `enemies`", ", `when`: `target.health > 1500`"}},
        {"control", {"`untargetable`: `aimed`", "`untargetable`: `all`", "`taunts`: true", "`blocks_movement`: true"}},
        {"pet_effect", {"`halo`", "`chill`"}},
        {"space_line", {"{`at`: <short>, `every`: <long>, `source`: <who>, <space_command>}"}},
        {"space_command",
         {"`do`: `cast`, `skill`: `s4`, `point`: <point>, `heading`: 70",
          "`do`: `cast`, `skill`: `s5`, `target`: <who>",
          "`do`: `hit`, `target`: <who>, `hit`: {`damage`: {`amount`: `9 - hit.jump`}, "
          "`bounce`: {`jumps`: 2, `range`: 9, `delay`: 0.3}}",
          "`do`: `summon`, `from`: `pet`, `count`: 2, `limit`: 3, `position`: {`near`: `caster`, `scatter`: 3}, "
          "`attributes`: {`mana`: `ann.attack`}",
          "`do`: `summon`, `from`: `pet`, `dead`: true, `duration`: <long>",
          "`do`: `revive`, `targets`: `everyone`, `dead`: true, `max_targets`: 1, `order_by`: `random(0, 1)`, `value`: "
          "50",
          "`do`: `damage`, `targets`: `summons`, `amount`: 70",
          "`do`: `set_level`, `target`: <who>, `value`: `roll(1, 4)`",
          "`do`: `set_team`, `target`: `mob_1`, `team`: `red`"}},
        {"hit_extra",
         {", `targets`: `others`, `when`: `target.health > 500`", ", `heal`: {`amount`: <amount>}", ", `cue`: `thud`",
          ", `targets`: `allies`, `dead`: true"}},
        {"extent",
         {"`radius`: 4, `angle`: 100", "`radius`: 6, `width`: 2", "`radius`: 2.5, `centre`: `target`",
          "`radius`: `2 + level`, `inner_radius`: 1"}},
        {"area", {", `area`: {<extent>}", ", `area`: {<extent>}, `max_targets`: 3", ", `area`: `zone`"}},
        {"travel", {", `travel`: 0.4"}},
        {"entry",
         {"{`skill`: <skill_id>}", "{`skill`: <skill_id>, `when`: `chance(0.5)`}",
          "{`skill`: `s3`, `target`: `weakest_ally`}",
          "{`skill`: <skill_id>, `targets`: `enemies`, `order_by`: `target.health`}"}},
        {"actor",
         {"`position`: <point>, `level`: 3, `skills`: [`s0`, `s3`, `s4`, `s5`], `effects`: [<lasting*>], `rotation`: "
          "[<entry*>]<chase?><machine?><start?>"}},
        {"start", {", `tags`: [<tag>]", ", `facing`: 90", ", `body_radius`: 0.5", ", `attributes`: {`mana`: 90}"}},
        {"chase", {", `chase_speed`: `owner.speed`, `think`: 0.2", ", `chase_speed`: 2, `reach`: 2.5"}},
        {"machine", {R"(, `machine`: {`entrance`: `calm`, `states`: [
            {`id`: `calm`, `transitions`: [{`to`: `angry`, `after`: 0.5, `when`: `has_tag(owner, 'a') or owner.health < 1800`}]},
            {`id`: `angry`, `rotation`: [<entry>], `every`: 0.7, `on_update`: [{`do`: `apply`, `effect`: <effect>, `target`: `enemy`}],
             `transitions`: [{`to`: `asleep`}, {`to`: `calm`, `after`: <long>, `when`: `in_state(owner, 'angry')`}]},
            {`id`: `asleep`, `enabled`: false}]})"}},
        {"who", {"`ann`", "`bob`", "`cy`", "`mob_1`"}},
        {"line",
         {"{`at`: <long>, `every`: <long>, `source`: <who>, `target`: <who>, <command>}",
          "{`at`: <long>, `every`: <long>, `until`: 8, `source`: <who>, `target`: <who>, <command>}",
          "{`at`: 6, `target`: <who>, <one_off>}"}},
        {"one_off",
         {"<command>", "<command>", "<command>, `late`: true", "`do`: `despawn`",
          "`do`: `revoke_skill`, `skill`: `s0`"}},
        {"command",
         {"`do`: `apply`, `effect`: <effect>", "`do`: `apply`, `effect`: <lasting>",
          "`do`: `remove`, `effect`: <lasting>, `stacks`: 1", "`do`: `dispel`, `tags`: [<tag>]",
          "`do`: `dispel`, `tags`: [<tag>], `count`: 1",
          "`do`: `apply`, `effect`: `charged`, `level`: 2, `stacks`: 2, `set`: {`charge`: `roll(1, 9)`}",
          "`do`: `set_attribute`, `attribute`: `mana`, `op`: `add`, `value`: <axis>",
          "`do`: `grant_skill`, `skill`: <skill_id>", "`do`: `move`, `motion`: {`to`: <point>, `speed`: 5}",
          "`do`: `add_tag`, `tag`: <tag>", "`do`: `remove_tag`, `tag`: <tag>", "`do`: `cast`, `skill`: <skill_id>",
          "`do`: `set_cooldown`, `skill`: <skill_id>, `value`: <short>",
          "`do`: `move`, `jump`: true, `motion`: {`repeat`: 2, `sequence`: [{`by`: <point>, `speed`: 7}, {`wait`: "
          "<short>}]}",
          "`do`: `pause_motion`", "`do`: `pause_motion`, `paused`: false", "`do`: `stop`",
          "`do`: `place`, `position`: <point>, `facing`: 45"}},
    };
    return rules;
}

class Expansion {
public:
    explicit Expansion(std::uint64_t seed) : seed_(seed) {}

    std::string of(std::string_view rule) {
        expand_rule(rule);
        return std::move(text_);
    }

private:
    std::size_t below(std::size_t count) { return Hasher{}.add(seed_).add(draws_++).value() % count; }

    void expand_rule(std::string_view rule) {
        std::size_t repeats = 1;
        if (rule.ends_with('?') || rule.ends_with('*')) {
            repeats = below(rule.ends_with('?') ? 2 : 4);
            rule.remove_suffix(1);
        }
        const Choices& choices = project_grammar().find(rule)->second;
        for (std::size_t i = 0; i < repeats; ++i) {
            if (i > 0) text_ += ", ";
            expand_text(choices[below(choices.size())]);
        }
    }

    void expand_text(std::string_view text) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == '<' && text[i + 1] != ' ') {
                const std::size_t end = text.find('>', i);
                expand_rule(text.substr(i + 1, end - i - 1));
                i = end;
            } else {
                text_ += text[i] == '`' ? '"' : text[i];
            }
        }
    }

    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    std::string text_;
};

}  // namespace

std::string generated_project(std::uint64_t seed) { return Expansion(seed).of("project"); }

}  // namespace spellbench::testing
