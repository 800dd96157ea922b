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

    explicit SharedRows(TableWriter& table) : table_(table) {}

    /// Asks for a row with these numbers; best, the row `id`. Gives a ticket for `id_for`.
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

    TableWriter& table_;
    std::vector<Wish> wishes_;
};

}  // namespace spellbench::tables::darkgod
