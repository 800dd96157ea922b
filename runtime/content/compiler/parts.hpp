#pragma once

#include <algorithm>

#include "runtime/content/compiler/compilation.hpp"

// Readers of the small parts that several kinds of asset share. An unknown name is passed over in silence, because
// checking the assets against their tables has reported it.
namespace spellbench {

/// Tells an asset or damage type from every other, in any version of the content.
Symbol symbol_for(Referent kind, std::string_view id);

/// The `former_ids` of an asset, an attribute, a damage type or a participant.
std::vector<std::string> read_former_ids(const Cursor& owner);
/// The id that it had before any rename. Its dice go by this.
std::string_view first_id(const Cursor& owner, std::string_view id);
/// Whether some text anywhere within `value` contains `part`. Far quicker than a walk by the field tables.
bool has_text_with(const Json& value, std::string_view part);

template <class Value>
void sort_without_repeats(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// What a list of references names, in its order.
template <class Id>
std::vector<Id> read_ids(const Cursor& list, const Definitions& database,
                         Id (Database::*find)(std::string_view) const) {
    auto ids = read_each(list, [&](const Cursor& item) { return (database.*find)(item.text()); });
    std::erase(ids, Id::None);
    return ids;
}

Tags read_tags(const Cursor& list, const Definitions& database);
TagFamilies read_families(const Cursor& list, const Definitions& database);
Condition read_condition(const Cursor& condition, const Definitions& database);

/// Adds an actor's or a summon's `attributes` to `values`, in place of any that are there.
void merge_starting_values(const Cursor& attributes, const Scope& scope, StartingValues& values,
                           Compilation& compilation);
/// An `ends_with` that is written.
std::optional<EndsWith> read_ends_with(const Cursor& field, Compilation& compilation);

/// The attribute called `id`, whose base something at `at` changes.
AttributeId changed_base(std::string_view id, const Cursor& at, Compilation& compilation);

/// Refuses the damage or healing at `at` if there is no life for it to change.
void require_life(const Cursor& at, Compilation& compilation);

/// The `heal`, and the parts of the `damage`, of an effect or a hit.
std::optional<AmountDef> read_heal(const Cursor& heal, const Scope& scope, Compilation& compilation);
std::vector<AmountDef> read_damage(const Cursor& damage, const Scope& scope, Compilation& compilation);

/// The `per_stack` of an object with that formula.
bool read_per_stack(const Cursor& owner, const Formula& formula);

/// Equal for equal names of modifiers' groups; 0 for none.
std::uint32_t group_number(const std::string& name, Compilation& compilation);

/// The effects of a list, which must all be lasting. `why` ends the sentence "… is instant, so".
std::vector<EffectId> read_lasting_effects(const Cursor& list, std::string_view why, Compilation& compilation);

}  // namespace spellbench
