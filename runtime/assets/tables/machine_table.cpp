#include <map>

#include "runtime/assets/cursor.hpp"
#include "runtime/assets/tables/rows.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/suggestion.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

using namespace rows;

namespace {

void check_machine_states(const Cursor& machine, Problems& problems) {
    const std::vector<Cursor> states = machine["states"].items();
    const auto id_of = [](const Cursor& state) -> const std::string& { return state.json()["id"].text(); };
    std::map<std::string, const Cursor*> by_folded_id;
    for (const Cursor& state : states) {
        const auto [first, is_new] = by_folded_id.try_emplace(fold_case(id_of(state)), &state);
        if (is_new || id_of(state).empty()) continue;
        problems.push_back(state["id"].error(concat("there is already a state '", id_of(*first->second), "'")));
    }

    Suggester suggester;
    const auto resolve = [&](const Cursor& name) -> const Cursor* {
        if (!name.json().is_text()) return nullptr;
        const auto found = by_folded_id.find(fold_case(name.text()));
        if (found != by_folded_id.end() && id_of(*found->second) == name.text()) return found->second;
        problems.push_back(
            name.error(concat("unknown state '", name.text(), "'", suggester.hint(name.text(), states, id_of))));
        return nullptr;
    };
    const Cursor entrance = machine["entrance"];
    if (const Cursor* state = resolve(entrance); state && !(*state)["enabled"].boolean()) {
        problems.push_back(entrance.error(
            concat("the entrance '", entrance.text(), "' is disabled; enable it or enter another state")));
    }
    for (const Cursor& state : states) {
        for (const Cursor& transition : state["transitions"].items()) resolve(transition["to"]);
    }
}

}  // namespace

// clang-format off

const Shape& machine_shape() {
    static const Shape shape{
        .id = "machine",
        .help = "States, and the transitions between them.",
        .fields = section("", {
            reference(Referent::State, "entrance", "Entrance", "The state in which it starts.").required(),
            number("data", "Data", "Its own numbers with their starting values. Formulas read them as data.name.")
                .map_declaring(Referent::Data),
            objects(state_shape, "states", "States", "It is in one of these at a time.").required(),
        }),
        .check = check_machine_states};
    return shape;
}

const Shape& state_shape() {
    static const Shape shape{"state", "One state of a machine.", section("", {
        Row(FieldType::Id, "id", "Id", "What transitions and formulas call it.").naming(Referent::State).required(),
        flag("enabled", "Enabled", "Transitions to a disabled state are passed over.").otherwise(true)
            .hint(Hint::Advanced),
        commands("on_enter", "On enter", "Runs when the machine enters it."),
        commands("on_leave", "On leave", "Runs when the machine leaves it.").hint(Hint::Advanced),
        commands("on_update", "On update", "Runs again and again while the machine is in it.").keeps_empty()
            .hint(Hint::Advanced),
        number("every", "Every", "How often the update runs.")
            .required().seconds().at_least(limits::least_period).only({Gate::has("on_update"), "'on_update'"}),
        objects(rotation_entry_shape, "rotation", "Rotation",
                "Replaces the actor's rotation in this state, even if it is empty.")
            .keeps_empty().scope(FormulaScope::Rotation).hint(Hint::Advanced),
        objects(transition_shape, "transitions", "Transitions", "The machine takes the first of these that holds."),
    })};
    return shape;
}

const Shape& transition_shape() {
    static const Shape shape{"transition", "A way from one state to another.", section("", {
        reference(Referent::State, "to", "To", "The state to enter.").required(),
        number("after", "After", "Not before so long in this state.").otherwise(0).seconds(),
        when("Only if this is true."),
    })};
    return shape;
}

// clang-format on

}  // namespace spellbench
