#pragma once

#include <functional>
#include <map>
#include <optional>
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
    [[nodiscard]] std::optional<Cursor> asset(AssetKind kind, std::string_view id) const;
    /// A field of an actor, or else of the asset that it is `from`.
    [[nodiscard]] Cursor inherited(const Cursor& actor, std::string_view key) const;

    const Assets& assets;
    const Cursor settings;

private:
    std::map<const Shape*, std::vector<Cursor>> objects_;
    std::vector<Cursor> formulas_;
};

/// A formula field's value or default, if that is a plain number.
std::optional<Number> constant_in(const Cursor& field);

bool is_formula_text(const Cursor& field);

/// Calls `visit` on every part of the field's formula, if it parses.
void for_each_part(const Cursor& formula, const std::function<void(const Syntax&)>& visit);

/// When a hit happens for the last time, if it repeats and plain numbers say so.
std::optional<Time> last_repeat_of(const Cursor& hit);

/// Whether `command` has this verb.
bool does(const Cursor& command, Verb verb);

/// Periods that never pass, and hits, script lines and checks that come too late.
void warn_of_timing(const Survey& survey, Problems& problems);
/// Stacks counted twice, chances above 1 and untyped damage.
void warn_of_amounts(const Survey& survey, Problems& problems);
/// Hits, objects, areas and summons that can never act, or act on the wrong side.
void warn_of_hits(const Survey& survey, Problems& problems);

// The rest weigh one asset against others.
/// Ticks that a rotation or a zone keeps putting off.
void warn_of_starved_ticks(const Survey& survey, Problems& problems);
/// Ticks that multiply an attribute that is no pool.
void warn_of_compounding_ticks(const Survey& survey, Problems& problems);
/// Conditions that wait for a tag that nothing gives.
void warn_of_tags(const Survey& survey, Problems& problems);
/// Missing teams, a reach beyond every range, and teams and states that nobody has.
void warn_of_actors(const Survey& survey, Problems& problems);
/// Unused assets, and caller values that are read but not set or set but not read.
void warn_of_loose_ends(const Survey& survey, Problems& problems);

}  // namespace spellbench
