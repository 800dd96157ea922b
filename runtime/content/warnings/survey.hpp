#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "runtime/assets/cursor.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/verbs.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench {

/// Every object of some content, sorted by its shape in one walk, for the warnings to go through.
class Survey {
public:
    explicit Survey(const Assets& content);

    /// Those of `command_shape` include script lines, and those of `actor_shape` participants.
    [[nodiscard]] const std::vector<Cursor>& all(const Shape& shape) const;
    /// The formulas that are written as text.
    [[nodiscard]] const std::vector<Cursor>& formulas() const { return formulas_; }
    [[nodiscard]] const std::vector<Cursor>& rank_lists() const { return rank_lists_; }
    [[nodiscard]] const std::vector<Cursor>& descriptions() const { return descriptions_; }
    [[nodiscard]] std::optional<Cursor> asset(AssetKind kind, std::string_view id) const;
    /// A field of an actor, or else of the asset that it is `from`.
    [[nodiscard]] Cursor inherited(const Cursor& actor, std::string_view key) const;

    /// Whether that effect or skill counts turns, by its own `clock` or the project's.
    [[nodiscard]] bool counts_turns(const Cursor& asset) const;
    /// Whether any skill modifier has this `field`.
    [[nodiscard]] bool is_modified(std::string_view field) const { return modified_fields_.contains(field); }
    /// Whether asking for the skill may cast another.
    [[nodiscard]] bool may_be_replaced(std::string_view skill) const { return replaced_skills_.contains(skill); }
    /// Whether the skill has a shared cooldown of its own, or one by its tags.
    [[nodiscard]] bool shares_a_cooldown(const Cursor& skill) const;

    const Assets& assets;
    const Cursor settings;

private:
    std::map<const Shape*, std::vector<Cursor>> objects_;
    std::vector<Cursor> formulas_, rank_lists_, descriptions_;
    std::set<std::string_view> modified_fields_, replaced_skills_;
};

bool is_formula_text(const Cursor& field);

/// Calls `visit` on every part of the field's formula, if it parses.
void for_each_part(const Cursor& formula, const std::function<void(const Syntax&)>& visit);

/// Whether the formula reads that bare word, itself or through its asset's values.
bool reads_word(const Cursor& formula, std::string_view word);

/// The parts of a `damage`, which is one object or a list of them.
std::vector<Cursor> parts_of(const Cursor& damage);

/// Whether one in the list `tags` is `family`, or lies below it.
bool has_one_within(const Cursor& tags, std::string_view family);

/// Whether `command` has this verb.
bool does(const Cursor& command, Verb verb);

/// Periods that never pass, and hits, script lines and checks that come too late.
void warn_of_timing(const Survey& survey, Problems& problems);
/// Stacks counted twice, chances above 1 and untyped damage.
void warn_of_amounts(const Survey& survey, Problems& problems);
/// Hits, objects, areas and summons that can never act, or act on the wrong side.
void warn_of_hits(const Survey& survey, Problems& problems);
/// Rank lists of unequal length, and ones that are written as a division.
void warn_of_ranks(const Survey& survey, Problems& problems);

// The rest weigh one asset against others.
/// Ticks that a rotation or a zone keeps putting off.
void warn_of_starved_ticks(const Survey& survey, Problems& problems);
/// Ticks that multiply an attribute that is no pool.
void warn_of_compounding_ticks(const Survey& survey, Problems& problems);
/// Conditions that wait for a tag that nothing gives, and an `exclusive` that leaves its own effect out.
void warn_of_tags(const Survey& survey, Problems& problems);
/// Missing teams, a reach beyond every range, and teams and states that nobody has.
void warn_of_actors(const Survey& survey, Problems& problems);
/// Skill modifiers of numbers that their skill lacks, and `hold_for` on a skill that is not held.
void warn_of_skills(const Survey& survey, Problems& problems);
/// Scenarios that wait for turns that never end.
void warn_of_turns(const Survey& survey, Problems& problems);
/// Unused assets and values, and caller values that are read but not set or set but not read.
void warn_of_loose_ends(const Survey& survey, Problems& problems);

}  // namespace spellbench
