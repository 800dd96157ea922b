#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "runtime/assets/cursor.hpp"
#include "runtime/content/compiler/lookup.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench {

/// A held modifier's `live` read, which ties the attribute that it changes to the value that it reads.
struct LiveDependency {
    AttributeRead read;
    AttributeId changed = AttributeId::None;
    Cursor magnitude;
};

/// A `spawn`'s actor, which has its place in the catalogue but must wait for the asset that it is `from`.
struct WaitingActor {
    std::uint32_t entry = 0;
    Cursor participant;
    Symbol written_in{};
};

/// What the readers of one compilation share. Each reader appends its problems and carries on; what it returns
/// after an error is never run, and so may hold `None` for an id.
struct Compilation {
    /// `declared` has every id, and what `declare` says of each. New definitions go to `additions`.
    Compilation(const Definitions& declared, Catalogue& additions, Problems& found)
        : database(declared), catalogue(additions), problems(found), lookup(declared) {}

    const Definitions& database;
    Catalogue& catalogue;
    Problems& problems;
    Lookup lookup;

    Symbol current_asset{};
    Definitions::Uses uses;
    /// So far, so that a reader can tell what its parts had.
    std::size_t aim_reads = 0, once_per_cast_hits = 0, rank_lists = 0, time_reads = 0;
    Clock clock = Clock::Seconds;                                             ///< The settings'.
    std::vector<std::pair<TagFamilies, SharedCooldownDef>> shared_cooldowns;  ///< The settings'.
    std::vector<AttributeRead> timing_reads;      ///< What periods and time scales read `live`.
    std::set<std::string, std::less<>> summoned;  ///< The actor assets that some command summons.
    std::vector<LiveDependency> live_dependencies;
    std::deque<WaitingActor> waiting_actors;
    std::map<std::string, std::uint32_t, std::less<>> modifier_groups;
    std::optional<std::set<std::string_view>> stage_names;  ///< Gathered when first needed.
    std::set<std::string, std::less<>> cues, new_teams;
    /// If set, it is shown each formula that is written as text.
    std::function<void(const Cursor&, const Scope&, const std::vector<FormulaError>&)> on_formula;

    void error(const Cursor& at, std::string message) { problems.push_back(at.error(std::move(message))); }

    /// Adds the mistakes in a field's text, each with its column.
    void report(const Cursor& field, const std::vector<FormulaError>& errors);

    Name note_cue(const std::string& cue) { return Name(*cues.insert(cue).first); }
    /// A field's formula, or its default.
    Formula formula(const Cursor& field, const Scope& scope);
    std::optional<Formula> optional_formula(const Cursor& field, const Scope& scope);
};

/// Calls `read` on each item of a list or entry of a map, and lists what it returns.
template <class Read>
auto read_each(const Cursor& collection, Read read) {
    std::vector<decltype(read(collection))> results;
    if (!collection.written()) return results;
    const std::vector<Cursor> items = collection.items();
    results.reserve(items.size());
    for (const Cursor& item : items) results.push_back(read(item));
    return results;
}

/// The numbers of a rank list, or none for any other value.
std::vector<Number> read_ranks(const Cursor& field);

/// For a field that holds a whole number from 1.
std::optional<std::uint32_t> read_count(const Cursor& field);

}  // namespace spellbench
