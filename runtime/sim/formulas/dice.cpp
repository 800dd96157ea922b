#include "runtime/sim/formulas/dice.hpp"

#include "runtime/sim/formulas/dice_tree.hpp"

namespace spellbench::rules {
namespace {

DiceStream& stream_of(Sim& sim, const EvalContext& context) {
    if (!context.dice_owner) {
        if (sim.state.scenario_dice.asset != context.dice) sim.state.scenario_dice = {context.dice};
        return sim.state.scenario_dice;
    }
    List<DiceStream>& streams = sim[context.dice_owner].dice;
    for (DiceStream& stream : sim[streams]) {
        if (stream.asset == context.dice) return stream;
    }
    return sim.pool<DiceStream>().push(streams, {context.dice});
}

}  // namespace

Symbol next_dice_seed(Sim& sim, Symbol name) {
    constexpr std::size_t spare_names = 1024;
    NameCounts& name_counts = sim.state.name_counts;
    if (name_counts.counts.size() > spare_names + 2 * sim.state.actor_by_id.size()) {
        std::uint32_t most = 0;
        name_counts.counts.for_each([&](Symbol, std::uint32_t count) { most = std::max(most, count); });
        name_counts.earlier += most;
        name_counts.counts.clear();
    }
    const std::uint32_t before = name_counts.earlier + name_counts.counts[name]++;
    return before == 0 ? name : Symbol{Hasher{}.add(static_cast<std::uint64_t>(name)).add(before).value()};
}

SPELLBENCH_NOINLINE std::uint64_t draw(Sim& sim, const EvalContext& context, std::uint64_t greatest) {
    if (DryRun* dry_run = sim.host.dry_run) [[unlikely]]
        return dry_run->tree != nullptr ? dry_run->tree->draw(greatest) : dry_run->draw(greatest);
    DiceStream& stream = stream_of(sim, context);
    if (!stream.start) {
        const Symbol owner = context.dice_owner ? sim[context.dice_owner].dice_seed : Symbol{};
        stream.start = Hasher{}
                           .add(sim.state.seed)
                           .add(static_cast<std::uint64_t>(owner))
                           .add(static_cast<std::uint64_t>(context.dice));
    }
    std::uint64_t& draws = context.dice_owner ? stream.draws : sim.state.scenario_draws;
    const std::uint64_t bits = Hasher{*stream.start}.add(draws++).value();
    return static_cast<std::uint64_t>(UnsignedWide{bits} * (UnsignedWide{greatest} + 1) >> 64U);
}

SPELLBENCH_NOINLINE bool draw_chance(Sim& sim, const EvalContext& context, Number probability) {
    if (sim.host.dry_run != nullptr && sim.host.dry_run->tree != nullptr) [[unlikely]]
        return sim.host.dry_run->tree->chance(probability);
    return static_cast<std::int64_t>(draw(sim, context, Number::scale - 1)) < probability.millionths();
}

}  // namespace spellbench::rules
