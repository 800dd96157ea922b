#include "editor/analysis/balance/wording.hpp"
#include "editor/analysis/balance/worth.hpp"
#include "editor/cli/balancing.hpp"
#include "editor/cli/commands.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

Exit rank_by_worth(Invocation& call) {
    const Number points = call.number("--points").value_or(1);
    const LoadedProject project = load_project(call);
    const balance::MetricQuery question = question_asked(call, project, balance::usual_runs);
    std::vector<balance::Worth> ranking;
    const Exit status = work_on(call, "worth", [&](const balance::JobContext& job) {
        ranking = rank_attributes(project.stored.assets, question, call.text("ACTOR"), points, job);
    });
    if (status != Exit::Success) return status;

    call.print(concat("The mean of ", question.metric, " over ", counted(question.runs, "run"), " when ",
                      call.text("ACTOR"), " starts with ", points, " more:"));
    Json attributes = Json::object();
    for (const auto& [attribute, shift] : ranking) {
        call.print(concat("  ", attribute, ": ", balance::shift_text(question.metric, shift)));
        attributes.members().push_back({attribute, shift_json(shift)});
    }
    call.print_json(Json::object({{"runs", question.runs}, {"attributes", attributes}}));
    return Exit::Success;
}

}  // namespace

CliCommand worth_command() {
    return {"worth",
            "Rank an actor's attributes by what one more point does to a metric",
            {Parameter::project(), Parameter::positional("SCENARIO", "The scenario's id"),
             Parameter::positional("ACTOR", "One of its actors"), metric_parameter(),
             Parameter::option("--points", "N", "Add this much instead of 1"),
             Parameter::option("--runs", "N", "On this many seeds; by default 1000"), jobs_parameter()},
            rank_by_worth};
}

}  // namespace spellbench
