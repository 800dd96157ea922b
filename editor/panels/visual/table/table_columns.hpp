#pragma once

#include <optional>
#include <vector>

#include "editor/preview/figures.hpp"
#include "editor/widgets/visual/grid.hpp"

namespace spellbench::visual {

/// The id first. The key of a field's column is its pointer within the asset.
struct TableColumns {
    std::vector<GridColumn> headings;
    std::vector<std::optional<PreviewFigure>> figures;  ///< For each column, what it computes.

    [[nodiscard]] bool is_field(int column) const { return column > 0 && !figures[column]; }
};

/// For effects, skills or actors. There is a column for each hit, modifier, cost and attribute that any of them has.
TableColumns columns_of(const Assets& assets, AssetKind kind);

}  // namespace spellbench::visual
