#include "editor/panels/inspector/trial_values.hpp"

#include "editor/panels/trial.hpp"
#include "editor/project/project.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/formula/syntax.hpp"
#include "runtime/sim/world.hpp"

namespace spellbench {
namespace {

Syntax constant_syntax(Number value) {
    const Syntax size{.number = abs(value)};
    return value < 0 ? Syntax{.kind = Syntax::Kind::Operator, .op = Op::Negate, .operands = {size}} : size;
}

/// Turns an effect's formula into one that a check could hold, which reads actors by id.
void put_trial_in(Syntax& syntax, const Trial& trial) {
    const bool is_word = syntax.kind == Syntax::Kind::Word, is_member = syntax.kind == Syntax::Kind::Member;
    if ((is_word || is_member) && syntax.name == "source") syntax.name = "caster";
    if ((is_word || is_member) && syntax.name == "target") syntax.name = "dummy";
    if (is_word && syntax.name == "level") syntax = constant_syntax(trial.level);
    if (is_word && syntax.name == "stacks") syntax = constant_syntax(1);
    if (is_member && syntax.name == "caller") syntax = constant_syntax(trial.caller_value);
    for (Syntax& operand : syntax.operands) put_trial_in(operand, trial);
}

std::optional<Number> work_out(const std::string& formula, const Named& subject, const PanelContext& context) {
    const Trial& trial = context.selection.trial;
    if (!context.stage.database) return std::nullopt;
    World world(context.stage.database, 1);
    const std::string caster = caster_for(context.project.assets(), subject, trial);
    return spawn_trial(world, caster, trial.level, trial) ? read_in_trial(world, formula, trial) : std::nullopt;
}

}  // namespace

bool spawn_trial(World& world, const std::string& caster, Number level, const Trial& trial) {
    if (world.spawn({.id = "caster", .from = caster, .level = level, .position = Vector{}}) == ActorId::None)
        return false;
    world.spawn({.id = "dummy", .from = trial.dummy, .level = trial.level, .position = Vector{0, 0, trial_distance}});
    return true;
}

std::optional<Number> read_in_trial(const World& world, const std::string& formula, const Trial& trial) {
    FormulaError error;
    auto syntax = parse_formula(formula, error);
    if (!syntax) return std::nullopt;
    put_trial_in(*syntax, trial);
    Problems problems;
    const auto query = compile_query(*world.database(), ScenarioId::None, print_formula(*syntax), problems);
    if (!query) return std::nullopt;
    const Reading reading = world.read(*query);
    return reading.fault ? std::nullopt : std::optional(reading.value);
}

std::optional<Number> TrialValues::value_of(const std::string& formula, const Named& subject,
                                            const PanelContext& context) {
    if (stage_revision_ != context.stage.revision || trial_ != context.selection.trial || subject_ != subject) {
        stage_revision_ = context.stage.revision;
        trial_ = context.selection.trial;
        subject_ = subject;
        known_.clear();
    }
    const auto [place, is_new] = known_.try_emplace(formula);
    if (is_new) place->second = work_out(formula, subject, context);
    return place->second;
}

}  // namespace spellbench
