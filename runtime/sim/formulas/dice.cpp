#include "runtime/sim/formulas/dice.hpp"

namespace spellbench::rules {
namespace {

DiceStream& stream_of(Sim& sim, const Situation& situation) {
    if (!situation.dice_owner) {
        if (sim.state.scenario_dice.asset != situation.dice) sim.state.scenario_dice = {situation.dice};
        return sim.state.scenario_dice;
    }
    List<DiceStream>& streams = sim[situation.dice_owner].dice;
    for (DiceStream& stream : sim[streams]) {
        if (stream.asset == situation.dice) return stream;
    }
    return sim.pool<DiceStream>().push(streams, {situation.dice});
}

}  // namespace

Symbol next_dice_seed(Sim& sim, Symbol name) {
    constexpr std::size_t spare_names = 1024;
    Namesakes& namesakes = sim.state.namesakes;
    if (namesakes.counts.size() > spare_names + 2 * sim.state.actor_by_id.size()) {
        std::uint32_t most = 0;
        namesakes.counts.for_each([&](Symbol, std::uint32_t count) { most = std::max(most, count); });
        namesakes.earlier += most;
        namesakes.counts.clear();
    }
    const std::uint32_t before = namesakes.earlier + namesakes.counts[name]++;
    return before == 0 ? name : Symbol{Hasher{}.add(static_cast<std::uint64_t>(name)).add(before).value()};
}

SPELLBENCH_APART std::uint64_t draw(Sim& sim, const Situation& situation, std::uint64_t greatest) {
    DiceStream& stream = stream_of(sim, situation);
    if (!stream.start) {
        const Symbol owner = situation.dice_owner ? sim[situation.dice_owner].dice_seed : Symbol{};
        stream.start = Hasher{}
                           .add(sim.state.seed)
                           .add(static_cast<std::uint64_t>(owner))
                           .add(static_cast<std::uint64_t>(situation.dice));
    }
    std::uint64_t& draws = situation.dice_owner ? stream.draws : sim.state.scenario_draws;
    const std::uint64_t bits = Hasher{*stream.start}.add(draws++).value();
    return static_cast<std::uint64_t>(UnsignedWide{bits} * (UnsignedWide{greatest} + 1) >> 64U);
}

}  // namespace spellbench::rules
