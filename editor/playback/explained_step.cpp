#include "editor/playback/explained_step.hpp"

#include "editor/playback/run.hpp"

namespace spellbench {
namespace {

std::unique_ptr<Replayer> replay_up_to_instant(const Run& run, const Event& event) {
    auto replayer = run.snapshots().before(event.id).copy();
    const Time just_before = event.time - Number::from_millionths(1);
    while (replayer->world().now() < event.time && replayer->step(just_before)) {
    }
    return replayer;
}

}  // namespace

ExplainedStep explain_step(const Run& run, const Event& event) {
    ExplainedStep found;
    explain_steps_from(run, event, [&](ExplainedStep& step) {
        found = std::move(step);
        return false;
    });
    return found;
}

std::optional<Vector> position_before_step(const Run& run, const Event& event, ActorId actor) {
    const auto replayer = replay_up_to_instant(run, event);
    std::optional<ActorView> view;
    do {
        view = replayer->world().actor(actor);
    } while (replayer->step(event.time) && replayer->world().last_event() < event.id);
    if (!view) return std::nullopt;
    return view->leg ? view->leg->position_at(event.time) : view->position;
}

void explain_steps_from(const Run& run, const Event& event, const std::function<bool(ExplainedStep&)>& visit) {
    ExplainedStep step;
    const auto replayer = replay_up_to_instant(run, event);
    World& world = replayer->world();
    // Which of the instant's steps records the event shows only once it has run.
    world.explain_to(&step.explainer);
    const auto take_step = [&](Time limit) {
        step.explainer = {};
        step.first = EventId{index_of(world.last_event()) + 1};
        const bool has_stepped = replayer->step(limit);
        step.last = world.last_event();
        return has_stepped;
    };
    while (take_step(event.time) && step.last < event.id) {
    }
    while (visit(step) && take_step(run.end())) {
    }
}

}  // namespace spellbench
