#include "editor/cli/balancing.hpp"
#include "editor/cli/commands.hpp"

namespace spellbench {
namespace {

Exit solve_for_number(Invocation& call) {
    using Fit = balance::Solution::Fit;
    const Number goal = call.number("--goal").value();
    const LoadedProject project = load_project(call);
    const balance::Variation variation = variation_asked(call, project);
    balance::Solution solution;
    const Exit status = work_on(call, "solve", [&](const balance::JobContext& job) {
        solution = solve(project.stored.assets, variation, goal, job);
    });
    if (status != Exit::Success) return status;

    const balance::SweepPoint& point = solution.point;
    const bool is_found = solution.fit != Fit::OutOfReach;
    Json result = Json::object({{"value", is_found ? Json(point.value) : Json()},
                                {"metric", point.metric},
                                {"exact", solution.fit == Fit::Exact},
                                {"summary", summary_json(point.summary)}});
    const std::string text = solution_text(solution, variation, goal);
    if (!is_found) result.set("message", text);
    call.print(text);
    call.print_json(result);
    return is_found ? Exit::Success : Exit::Failure;
}

}  // namespace

CliCommand solve_command() {
    return {"solve", "Find the value of one number at which a metric meets a goal",
            variation_parameters({Parameter::required_option("--goal", "N", "What the metric should be")}),
            solve_for_number};
}

}  // namespace spellbench
