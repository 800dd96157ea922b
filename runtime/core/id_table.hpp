#pragma once

#include <vector>

#include "spellbench/ids.hpp"

namespace spellbench {

/// A vector that is indexed by one kind of id and no other.
template <class Id, class Row>
class Table {
public:
    const Row& operator[](Id id) const { return rows_[index_of(id)]; }
    Row& operator[](Id id) { return rows_[index_of(id)]; }
    [[nodiscard]] bool contains(Id id) const { return index_of(id) < rows_.size(); }
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    /// `row` must be an element of this table.
    [[nodiscard]] Id id_of(const Row& row) const { return static_cast<Id>(&row - rows_.data()); }

    [[nodiscard]] auto begin() const { return rows_.begin(); }
    [[nodiscard]] auto end() const { return rows_.end(); }
    auto begin() { return rows_.begin(); }
    auto end() { return rows_.end(); }
    void resize(std::size_t count) { rows_.resize(count); }

private:
    std::vector<Row> rows_;
};

}  // namespace spellbench
