#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/analysis/balance/statistics.hpp"

struct ImPlotContext;

namespace spellbench::balance {

/// A metric's spread along another quantity.
struct BandPlot {
    std::string metric;
    std::vector<Number> places;
    std::vector<Summary> summaries;
    bool by_mean =
        false;  ///< The line is the mean, within two standard errors, instead of the median within p10 and p90.
};

struct PlotMarks {
    std::optional<Number> present, answer;  ///< Upright lines.
    std::optional<Number> goal;             ///< A level line.
};

/// The only code that knows ImPlot. Each plot fills the room that is left.
class Plots {
public:
    Plots();

    /// Returns the run whose bar was clicked.
    std::optional<std::size_t> histogram(const Histogram& histogram, std::string_view metric, const Summary& summary);
    /// `unit` follows a place in the tooltip.
    void band(const BandPlot& band, std::string_view unit, const PlotMarks& marks = {});

private:
    bool begin(const char* id, std::string_view metric, int metric_axis);

    std::unique_ptr<ImPlotContext, void (*)(ImPlotContext*)> context_;
};

}  // namespace spellbench::balance
