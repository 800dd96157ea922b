#include "runtime/content/compiler/actors.hpp"
#include "runtime/content/compiler/commands.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/resolve_formula.hpp"

namespace spellbench {
namespace {

class StateReader {
public:
    StateReader(const std::vector<Cursor>& states, const Scope& scope, Compilation& compilation)
        : place_(command_place(scope.naming == Naming::Ids ? FormulaScope::Scenario : FormulaScope::Machine, scope)),
          transition_scope_(awaited_scope(scope, "a transition")),
          compilation_(compilation) {
        place_.in_machine = true;
        for (std::uint32_t i = 0; i < states.size(); ++i) places_.emplace(states[i]["id"].text(), i);
    }

    [[nodiscard]] std::uint32_t place_of(const Cursor& state_name) const {
        const auto found = places_.find(state_name.text());
        return found == places_.end() ? 0 : found->second;
    }

    StateDef read(const Cursor& state) {
        StateDef def{.id = Name(state["id"].text()),
                     .enabled = state["enabled"].boolean(),
                     .on_enter = read_commands(state["on_enter"], place_, compilation_),
                     .on_leave = read_commands(state["on_leave"], place_, compilation_),
                     .on_update = read_commands(state["on_update"], place_, compilation_)};
        if (!def.on_update.empty()) def.every = state["every"].number();
        if (const Cursor rotation = state["rotation"]; rotation.written()) {
            if (is_procedure())
                compilation_.error(rotation, "a procedure belongs to no actor, so it has no 'rotation'");
            def.rotation = read_rotation(rotation, compilation_);
        }
        def.transitions = read_each(state["transitions"], [&](const Cursor& transition) {
            return TransitionDef{.to = place_of(transition["to"]),
                                 .after = transition["after"].number(),
                                 .when = compilation_.formula(transition["when"], transition_scope_)};
        });
        return def;
    }

private:
    [[nodiscard]] bool is_procedure() const { return place_.scope.naming == Naming::Ids; }

    CommandPlace place_;
    Scope transition_scope_;
    Compilation& compilation_;
    std::map<std::string, std::uint32_t> places_;
};

}  // namespace

MachineDef read_machine(const Cursor& machine, Scope scope, Compilation& compilation) {
    MachineDef def;
    def.data = read_each(machine["data"],
                         [](const Cursor& entry) { return std::pair(std::string(entry.name()), entry.number()); });
    scope.machine = &def;

    const std::vector<Cursor> states = machine["states"].items();
    StateReader reader(states, scope, compilation);
    def.entrance = reader.place_of(machine["entrance"]);
    for (const Cursor& state : states) {
        const StateDef& read = def.states.emplace_back(reader.read(state));
        for (const TransitionDef& transition : read.transitions) {
            def.counts_the_living = def.counts_the_living || reads(transition.when, Op::Alive);
        }
        if (!read.rotation) continue;
        for (const RotationEntry& entry : *read.rotation) def.skills.push_back(entry.skill);
    }
    sort_without_repeats(def.skills);
    return def;
}

}  // namespace spellbench
