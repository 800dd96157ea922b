#include "editor/playback/sources/input_replayer.hpp"

#include <algorithm>

#include "editor/language/language.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/link/inbox.hpp"

namespace spellbench {

std::vector<CallerValue> values_set_by(const HostInput& input, const Database& database) {
    const std::vector<std::string>& names = database.effects[input.effect].callers;
    std::vector<CallerValue> values;
    for (std::size_t i = 0; i < std::min(names.size(), input.callers.size()); ++i) {
        // One that was not given lies below every Number.
        if (input.callers[i] >= -Number::max()) values.push_back({names[i], input.callers[i]});
    }
    return values;
}

std::unique_ptr<InputReplayer> InputReplayer::open(std::shared_ptr<const RecordedPart> part, std::string& problem) {
    const linking::NewContent content(*part->bundle());
    if (!content.database) {
        problem = tr("Its content has an error: {0}", content.problem);
        return nullptr;
    }
    World start(content.database, part->start().seed);
    if (const auto error = start.restore(part->start().state)) {
        problem = tr("Its state does not go with the bundle that the game gave the link: {0}", *error);
        return nullptr;
    }
    return std::make_unique<InputReplayer>(std::move(part), std::move(start));
}

InputReplayer::InputReplayer(std::shared_ptr<const RecordedPart> part, World start)
    : part_(std::move(part)), world_(std::move(start)) {
    world_.report_to(this);
    for (std::size_t point = 0; point < words_of<ActionPoint>.size(); ++point) {
        world_.listen(static_cast<ActionPoint>(point),
                      [this](ActionInHand& action) { repeat_inputs_within(action.event, &action); });
    }
}

std::unique_ptr<Replayer> InputReplayer::copy() const {
    auto copy = std::make_unique<InputReplayer>(part_, world_);
    copy->place_ = place_;
    return copy;
}

bool InputReplayer::step(Time limit) {
    for (;; place_ = {place_.frames_done + 1}) {
        if (!place_.frame) {
            if (place_.frames_done == part_->frame_count()) return false;
            place_.frame = std::make_shared<const linking::Frame>(
                linking::decode_frame(part_->frame(place_.frames_done)).value_or(linking::Frame{}));
        }
        const linking::Frame& frame = *place_.frame;
        const bool has_input = place_.between_steps < frame.between_steps.size();
        const Time next = has_input ? frame.between_steps[place_.between_steps].at : frame.end.time;
        if (world_.step(std::min(next, limit))) return true;
        world_.advance(std::min(next, limit) - world_.now());
        if (limit < next) return false;
        if (has_input) {
            repeat(frame.between_steps[place_.between_steps++], nullptr);
            return true;
        }
        if (at_checkpoint) at_checkpoint(frame.end);
    }
}

void InputReplayer::repeat_inputs_within(EventId event, ActionInHand* action) {
    if (!place_.frame) return;
    const std::vector<HostInput>& inputs = place_.frame->within_steps;
    while (place_.within_steps < inputs.size() && inputs[place_.within_steps].within == event) {
        repeat(inputs[place_.within_steps++], action);
    }
}

void InputReplayer::repeat(const HostInput& input, ActionInHand* action) {
    if (before_input) before_input(input);
    const Database& database = *world_.database();
    const std::uint32_t stacks = input.stacks.value_or(1);
    switch (input.kind) {
        using enum HostInput::Kind;
        case Spawn:
            world_.spawn({input.text, input.from, input.team, input.level, input.position, input.facing});
            break;
        case Despawn: world_.despawn(input.target); break;
        case Place: world_.place(input.target, input.position, input.facing); break;
        case Apply:
            if (!database.effects.contains(input.effect)) break;
            world_.apply(ApplyDef{input.effect, input.source, input.target, stacks, input.level,
                                  values_set_by(input, database)});
            break;
        case ApplySpec:
        case ApplySpecOfVersion1: {
            EffectSpec spec = input.spec;
            spec.content_hash = database.hash;
            world_.apply(spec, input.target, stacks);
            break;
        }
        case Remove: world_.remove(input.target, input.effect, input.stacks); break;
        case Cast: world_.cast(input.source, input.skill, input.target); break;
        case GrantSkill: world_.grant_skill(input.target, input.skill); break;
        case RevokeSkill: world_.revoke_skill(input.target, input.skill); break;
        case Send: {
            Problems ignored;
            world_.send(compile_command(database, input.text, ignored));
            break;
        }
        case ShouldStop: world_.should_stop(); break;
        case SetAmount:
            if (action != nullptr) action->amount = input.amount;
            break;
        case Block:
            if (action != nullptr) action->blocked = true;
            break;
    }
}

}  // namespace spellbench
