#include <catch2/catch_test_macros.hpp>

#include "spellbench/state_machine.hpp"

namespace spellbench {
namespace {

enum class Phase : std::uint8_t { Launch, Menu, Battle };
using Diary = std::string;
using Game = StateMachine<Phase, Diary&>;

/// Writes down each callback, and may ask for a change on entering or updating.
class Noting : public Game::State {
public:
    explicit Noting(std::string name, std::optional<Phase> on_entering = {}, std::optional<Phase> on_updating = {})
        : name_(std::move(name)), on_entering_(on_entering), on_updating_(on_updating) {}

    void on_init(Game& game) override { note(game, "init"); }
    void on_enter(Game& game) override {
        if (on_entering_) game.change(*on_entering_);
        note(game, "enter");
    }
    void on_update(Game& game, Time /*elapsed*/) override {
        if (on_updating_ && game.time_in_state() >= 2) game.change(*on_updating_);
        note(game, "update");
    }
    void on_leave(Game& game, bool shutdown) override { note(game, shutdown ? "shutdown" : "leave"); }
    void on_destroy(Game& game) override { note(game, "destroy"); }

private:
    void note(Game& game, const char* callback) { game.data() += name_ + ":" + callback + " "; }

    std::string name_;
    std::optional<Phase> on_entering_, on_updating_;
};

}  // namespace

TEST_CASE("a change asked for inside a callback happens after it", "[flow]") {
    Diary diary;
    {
        Game game(diary);
        game.add(Phase::Launch, std::make_unique<Noting>("launch", Phase::Menu));
        game.add(Phase::Menu, std::make_unique<Noting>("menu", std::nullopt, Phase::Menu));
        REQUIRE(game.start(Phase::Launch));
        CHECK(std::exchange(diary, {}) == "launch:init menu:init launch:enter launch:leave menu:enter ");
        game.update(1.5_n);
        CHECK(game.time_in_state() == 1.5_n);
        game.update(0.5_n);
        CHECK(std::exchange(diary, {}) == "menu:update menu:update menu:leave menu:enter ");
        CHECK(game.time_in_state() == 0);
        CHECK(!game.change(Phase::Battle));
    }
    CHECK(diary == "menu:shutdown launch:destroy menu:destroy ");
}

TEST_CASE("states that hand on to each other without end are stopped", "[flow]") {
    Diary diary;
    Game game(diary);
    game.add(Phase::Menu, std::make_unique<Noting>("menu", Phase::Battle));
    game.add(Phase::Battle, std::make_unique<Noting>("battle", Phase::Menu));
    game.start(Phase::Menu);
    CHECK(game.looped());
    CHECK(game.current() == Phase::Menu);
}

TEST_CASE("only enabled procedures run", "[flow]") {
    Diary diary;
    Procedures<Phase, Diary&> procedures(diary);
    procedures.add<Noting>(Phase::Launch, "launch", Phase::Menu);
    procedures.add<Noting>(Phase::Menu, "menu");
    procedures.add<Noting>(Phase::Battle, "battle");
    const std::array enabled{Phase::Launch, Phase::Battle};
    CHECK(!procedures.start(Phase::Menu, enabled));
    REQUIRE(procedures.start(Phase::Launch, enabled));
    CHECK(procedures.current() == Phase::Launch);
    CHECK(procedures.change(Phase::Battle));
    CHECK(diary == "launch:init battle:init launch:enter launch:leave battle:enter ");
}

}  // namespace spellbench
