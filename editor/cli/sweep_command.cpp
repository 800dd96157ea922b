#include "editor/analysis/balance/wording.hpp"
#include "editor/cli/balancing.hpp"
#include "editor/cli/commands.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

Exit sweep_number(Invocation& call) {
    const std::size_t count = call.whole("--points", 2).value_or(balance::default_sweep_points);
    if (count > balance::most_sweep_points)
        refuse_input(concat("--points can be at most ", balance::most_sweep_points));
    const LoadedProject project = load_project(call);
    const balance::Variation variation = variation_asked(call, project);
    std::vector<balance::SweepPoint> points;
    const Exit status = work_on(call, "sweep", [&](const balance::JobContext& job) {
        points = sweep(project.stored.assets, variation, count, job);
    });
    if (status != Exit::Success) return status;

    const std::string& metric = variation.question.metric;
    const bool has_spread = variation.question.runs > 1;
    TextRows rows{has_spread ? summary_headings("value") : std::vector<std::string>{"value", metric}};
    Json list = Json::list();
    for (const balance::SweepPoint& point : points) {
        rows.push_back(has_spread ? summary_row(point.value.text(), metric, point.summary)
                                  : std::vector{point.value.text(), balance::value_text(metric, point.metric)});
        list.push(
            Json::object({{"value", point.value}, {"metric", point.metric}, {"summary", summary_json(point.summary)}}));
    }
    print_columns(call, rows);
    call.print_json(Json::object({{"points", list}}));
    return Exit::Success;
}

}  // namespace

CliCommand sweep_command() {
    return {"sweep", "Show a metric across one number's range",
            variation_parameters({Parameter::option("--points", "N", "At this many values; by default 21")}),
            sweep_number};
}

}  // namespace spellbench
