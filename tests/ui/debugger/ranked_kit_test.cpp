#include "tests/editor/analysis/ranked_kit.hpp"

#include "tests/ui/debugger/fight.hpp"

namespace spellbench::testing {
namespace {

/// All that is on the screen, with State on that actor at that time.
std::string kit_state_at(Time time, const std::string& actor) {
    EditorOptions options;
    options.opening = {.at = time, .why = actor + ".health"};
    options.show = {"state"};
    DebuggedFight ui(ranked_kit, options);
    return ui.text();
}

}  // namespace

TEST_CASE("State shows holds, ranks, recasts, data and turns", "[ui][kit]") {
    CHECK_THAT(kit_state_at(1, "hero"), ContainsSubstring("held since 0.5 s") && ContainsSubstring("volley, held"));
    CHECK_THAT(kit_state_at(3.75_n, "hero"), ContainsSubstring("as follow_up for 1.75 s"));
    CHECK_THAT(kit_state_at(3.75_n, "orc"), ContainsSubstring("dose = 15"));
    CHECK_THAT(kit_state_at(8, "hero"), ContainsSubstring("3 turns") && ContainsSubstring("rank 2"));
    CHECK_THAT(kit_state_at(10.5_n, "hero"), ContainsSubstring("acted in round 1") && ContainsSubstring("Round 1") &&
                                                 ContainsSubstring("has acted") && ContainsSubstring("2 turns"));
}

}  // namespace spellbench::testing
