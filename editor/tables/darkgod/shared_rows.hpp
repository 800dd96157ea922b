#pragma once

#include <string>
#include <utility>
#include <vector>

#include "editor/tables/darkgod/table_writer.hpp"

namespace spellbench::tables::darkgod {

/// Finds rows for hits or moves. Skills share those rows, so one changes only if no skill needs it as it is.
class SharedRows {
public:
    using Numbers = std::vector<std::pair<std::string_view, Number>>;

    /// `made_rows` is that of the `ExchangeLog`. A row that an earlier export made is reused for the same numbers.
    SharedRows(TableWriter& table, Json& made_rows) : table_(table), made_rows_(made_rows) {}

    /// Asks for a row with these numbers, preferably the row `id`. Returns a ticket for `id_for`.
    std::size_t ask(std::string id, Numbers numbers);
    /// Call it once all have asked.
    void settle();
    [[nodiscard]] const std::string& id_for(std::size_t ticket) const { return wishes_[ticket].id; }

private:
    struct Wish {
        std::string id;
        Numbers numbers;
    };

    [[nodiscard]] bool is_met(const Wish& wish) const;
    void reuse_made_rows();
    void note_made_row(const std::string& id, const Wish& wish);

    TableWriter& table_;
    Json& made_rows_;
    std::vector<Wish> wishes_;
};

}  // namespace spellbench::tables::darkgod
