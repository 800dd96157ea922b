#pragma once

#include <string>
#include <vector>

#include "runtime/core/text.hpp"
#include "runtime/sim/state/object.hpp"
#include "runtime/sim/state/sim.hpp"

// What a save loses on its way into other content.
namespace spellbench::rules {

/// Adds a sentence to the Sim's report, unless that has it.
void note_loss(Sim& sim, std::string sentence);

/// `a zone of the skill 'blizzard'`.
std::string object_phrase(const Sim& sim, const Object& object);

/// What restored actors and objects have before the rules of the new content act on them.
class Inventory {
public:
    /// Of the actors from that id on, and of all objects.
    Inventory(Sim& sim, ActorId first);
    /// Notes what has gone since. Call it within the same step.
    void note_losses(Sim& sim) const;

private:
    struct Body {
        ActorSlot slot;
        bool alive = false;
        std::vector<Number> bases;
        std::vector<std::tuple<InstanceSlot, InstanceId, EffectId>> instances;
    };
    struct Thing {
        Slot<Object> slot;
        std::uint64_t serial = 0;
    };

    static void note_losses(Sim& sim, const Body& body);

    std::vector<Body> bodies_;
    std::vector<Thing> objects_;
};

}  // namespace spellbench::rules
