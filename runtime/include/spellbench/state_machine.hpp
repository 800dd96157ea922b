#pragma once

// State machines for a game's own code.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "spellbench/number.hpp"

// Hides the macros of windows.h and Xlib.h until the end of this file.
#include "spellbench/macro_guard.hpp"

namespace spellbench {

/// Where a state machine is, as plain data. `StateMachine` and the machines of actors both use it.
struct MachineCore {
    /// More moves than this with no time between them is taken for an endless loop.
    static constexpr std::uint32_t most_moves_at_once = 16;

    std::uint32_t state = 0;
    std::uint32_t moves_at_once = 0;  ///< Made at `entered`.
    Time entered;

    /// The entrance is not a move.
    static constexpr MachineCore starting_in(std::uint32_t entrance, Time now) { return {entrance, 0, now}; }

    /// Enters `to`, unless that would be one move too many at this instant.
    [[nodiscard]] constexpr bool try_move(std::uint32_t to, Time now) {
        const std::uint32_t moves_so_far = now == entered ? moves_at_once : 0;
        if (moves_so_far == most_moves_at_once) return false;
        *this = {to, moves_so_far + 1, now};
        return true;
    }

    [[nodiscard]] constexpr Time time_in_state(Time now) const { return now - entered; }
};

/// A state machine whose states are objects, named by a `Key` (usually an enum) and sharing one `Data`.
/// A change or a shutdown asked for inside a callback happens once that callback has returned.
template <class Key, class Data = std::monostate>
class StateMachine {
public:
    class State {
    public:
        virtual ~State() = default;
        /// Once, when the machine starts, before any state is entered.
        virtual void on_init(StateMachine& /*machine*/) {}
        virtual void on_enter(StateMachine& /*machine*/) {}
        virtual void on_update(StateMachine& /*machine*/, Time /*elapsed*/) {}
        virtual void on_leave(StateMachine& /*machine*/, bool /*shutdown*/) {}
        /// Once, when the machine shuts down, after the last state was left.
        virtual void on_destroy(StateMachine& /*machine*/) {}
    };

    explicit StateMachine(Data data = {}) : data_(std::forward<Data>(data)) {}
    StateMachine(const StateMachine&) = delete;
    StateMachine& operator=(const StateMachine&) = delete;
    ~StateMachine() { shutdown(); }

    /// False if the key is taken or the machine is running.
    bool add(Key key, std::unique_ptr<State> state) {
        if (running_ || !state || place_of(key)) return false;
        states_.push_back({std::move(key), std::move(state)});
        return true;
    }

    /// False if there is no such state or the machine is running.
    bool start(const Key& entrance) {
        const auto place = place_of(entrance);
        if (running_ || !place) return false;
        running_ = true;
        core_ = MachineCore::starting_in(*place, now_);
        call_back([&] {
            for (auto& entry : states_) entry.state->on_init(*this);
            present().on_enter(*this);
        });
        return true;
    }

    /// Leaves the present state and enters `to`, which may be the same. False if there is no such state or the
    /// machine is not running. Of several changes asked for in one callback, the last counts.
    bool change(const Key& to) {
        const auto place = place_of(to);
        if (!running_ || !place) return false;
        wanted_ = place;
        call_back([] {});
        return true;
    }

    /// Does nothing inside a callback.
    void update(Time elapsed) {
        if (!running_ || in_callback_) return;
        now_ += elapsed;
        call_back([&] { present().on_update(*this, elapsed); });
    }

    void shutdown() {
        if (!running_) return;
        shutdown_wanted_ = true;
        call_back([] {});
    }

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] bool has(const Key& key) const { return place_of(key).has_value(); }
    /// Nothing unless it is running.
    [[nodiscard]] std::optional<Key> current() const {
        return running_ ? std::optional<Key>(states_[core_.state].key) : std::nullopt;
    }
    [[nodiscard]] Time time_in_state() const { return core_.time_in_state(now_); }
    /// Returns true if the latest call was cut short because states kept changing to each other.
    [[nodiscard]] bool looped() const { return looped_; }
    Data& data() { return data_; }
    [[nodiscard]] const Data& data() const { return data_; }

private:
    struct Entry {
        Key key;
        std::unique_ptr<State> state;
    };

    /// Lowers the flag even if a callback throws.
    struct Raised {
        explicit Raised(bool& raised) : flag(raised) { flag = true; }
        Raised(const Raised&) = delete;
        Raised& operator=(const Raised&) = delete;
        ~Raised() { flag = false; }
        bool& flag;
    };

    State& present() { return *states_[core_.state].state; }

    [[nodiscard]] std::optional<std::uint32_t> place_of(const Key& key) const {
        const auto found = std::ranges::find(states_, key, &Entry::key);
        if (found == states_.end()) return std::nullopt;
        return static_cast<std::uint32_t>(found - states_.begin());
    }

    /// Runs `callback`, then whatever was asked for meanwhile. A nested call leaves that to the outermost.
    template <class Callback>
    void call_back(const Callback& callback) {
        if (in_callback_) return;
        const Raised raised(in_callback_);
        core_.moves_at_once = 0;
        looped_ = false;
        callback();
        while (wanted_ && !shutdown_wanted_) move_to(*std::exchange(wanted_, std::nullopt));
        if (shutdown_wanted_) finish();
    }

    void move_to(std::uint32_t place) {
        MachineCore moved = core_;
        looped_ = !moved.try_move(place, now_);
        if (looped_) return;
        present().on_leave(*this, false);
        core_ = moved;
        present().on_enter(*this);
    }

    void finish() {
        present().on_leave(*this, true);
        running_ = shutdown_wanted_ = false;
        wanted_.reset();
        for (auto& entry : states_) entry.state->on_destroy(*this);
    }

    Data data_;
    std::vector<Entry> states_;
    MachineCore core_;
    Time now_;
    std::optional<std::uint32_t> wanted_;
    bool running_ = false, in_callback_ = false, shutdown_wanted_ = false, looped_ = false;
};

/// The phases of a program's life (launch, menu, battle…): a state machine that has an entrance, and runs only the
/// procedures on its enabled list. A change to any other is refused.
template <class Key, class Data = std::monostate>
class Procedures {
public:
    using Machine = StateMachine<Key, Data>;
    using Procedure = typename Machine::State;

    explicit Procedures(Data data = {}) : machine_(std::forward<Data>(data)) {}

    /// Makes a procedure available, before the start.
    template <class Kind, class... Arguments>
    void add(Key key, Arguments&&... arguments) {
        available_.emplace_back(std::move(key), std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }

    /// Enables every procedure. False if there is no such entrance.
    bool start(const Key& entrance) {
        std::vector<Key> all;
        all.reserve(available_.size());
        for (const auto& [key, procedure] : available_) all.push_back(key);
        return start(entrance, all);
    }

    /// False, with nothing started, if the entrance is not among the enabled procedures.
    bool start(const Key& entrance, std::span<const Key> enabled) {
        const auto is_enabled = [&](const Key& key) { return std::ranges::find(enabled, key) != enabled.end(); };
        const bool has_entrance = std::ranges::any_of(available_, [&](auto& entry) { return entry.first == entrance; });
        if (!has_entrance || !is_enabled(entrance)) return false;
        for (auto& [key, procedure] : std::exchange(available_, {})) {
            if (is_enabled(key)) machine_.add(key, std::move(procedure));
        }
        return machine_.start(entrance);
    }

    bool change(const Key& to) { return machine_.change(to); }
    void update(Time elapsed) { machine_.update(elapsed); }
    void shutdown() { machine_.shutdown(); }

    [[nodiscard]] bool running() const { return machine_.running(); }
    [[nodiscard]] std::optional<Key> current() const { return machine_.current(); }
    [[nodiscard]] Time time_in_procedure() const { return machine_.time_in_state(); }
    Data& data() { return machine_.data(); }

private:
    std::vector<std::pair<Key, std::unique_ptr<Procedure>>> available_;
    Machine machine_;
};

}  // namespace spellbench

#include "spellbench/macro_guard.hpp"  // NOLINT(readability-duplicate-include): brings the macros back.
