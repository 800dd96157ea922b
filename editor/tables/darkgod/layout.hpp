#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/assets/referent.hpp"

// The DarkGod tables, and how a project remembers them. Reading and writing share it.
namespace spellbench::tables::darkgod {

enum class TableKind : std::uint8_t { Skills, Actions, Moves, Monsters, Maps };
inline constexpr std::array table_kinds{TableKind::Skills, TableKind::Actions, TableKind::Moves, TableKind::Monsters,
                                        TableKind::Maps};

/// A column's spellings, the usual one first. Letter case does not count.
using Spellings = std::vector<std::string_view>;

struct TableLayout {
    std::string_view name;  ///< The usual stem of its file, and its key in the project's record.
    std::string_view noun;  ///< For one row.
    /// A table that has one of these columns is of this kind.
    Spellings telling;
    /// Those that become fields. Any other column is kept in `extra`.
    std::vector<Spellings> columns;
};

const TableLayout& layout_of(TableKind kind);

inline constexpr auto attribute_columns =
    std::to_array<std::string_view>({"hp", "ad", "ap", "addef", "apdef", "dodge", "pierce", "critical"});
inline constexpr std::string_view unbreakable_tag = "state.unbreakable";
/// Of the project's `ExchangeLog` for these tables.
inline constexpr std::string_view log_name = "darkgod";
inline constexpr int milliseconds = 1000;
/// The tables do not say how fast a monster walks.
inline constexpr int monster_speed = 3;

/// What `extra.darkgod` of the settings says: each table's `file` and `columns`, the columns that are `not_whole`
/// numbers, its `rows` that are no assets, and the `ids` of what the import made itself.
const Json& record_in(const Assets& project);

/// The ids of what the import makes itself, which give way to a project's own. And where `hp` goes.
struct OwnIds {
    std::string physical, magic, stagger, level_scaling, hero;
    std::string hp;  ///< The attribute that gives an actor its life: `hp`, unless the project has another.

    explicit OwnIds(const Assets& project);
    [[nodiscard]] Json record() const;
    [[nodiscard]] std::string_view attribute(std::string_view column) const { return column == "hp" ? hp : column; }
};

/// The rotation of a monster that uses one skill from that near.
Json monster_rotation(std::string_view skill, Number distance);

/// The transitions of a wave, which lead to the state `next` once its monsters are dead.
Json wave_transitions(std::string_view next);

/// Whether a list of tags or ids has that one.
bool lists_name(const Json& list, std::string_view name);

}  // namespace spellbench::tables::darkgod
