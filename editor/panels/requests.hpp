#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "editor/project/transaction.hpp"

namespace spellbench {

class Project;

/// Empty for an edit that names an asset by its id.
inline std::string pointer_of(const Edit& edit) {
    return std::visit(
        [](const auto& each) {
            if constexpr (requires { each.pointer; }) return each.pointer;
            return std::string();
        },
        edit);
}

/// What panels ask for while they draw. It is carried out after the frame, so nothing changes under a panel.
///
/// Pointers are into the bundle form: `/effects/poison/period`. The edits of one frame are one undo step, and so are
/// all those made while one control stays active: a drag, or typing into a box.
class Requests {
public:
    struct Work {
        std::function<void(Project&)> apply;
    };
    struct Show {
        std::string pointer;
        bool asked_for = true;
    };
    struct Play {
        std::string subject;
    };
    struct RunCommand {
        std::string command;
    };
    struct Notify {
        enum Kind : std::uint8_t { News, Refusal, Failure };
        std::string text;
        Kind kind = News;
    };
    struct Unfinished {
        std::string pointer, text;
        /// Asks for what leaving the box now would. Empty if half the text is no use as an edit.
        std::function<void(Requests&)> finish;
    };
    using Request = std::variant<Edit, Transaction, Work, Show, Play, RunCommand, Notify>;

    void add(Request request) { queue_.push_back(std::move(request)); }
    void edit(Edit edit) { queue_.emplace_back(std::move(edit)); }
    /// Makes the objects on the way, if they are missing.
    void set(std::string pointer, Json value) { edit(SetValue{std::move(pointer), std::move(value)}); }
    /// A member, which then has its default, or an item of a list.
    void erase(std::string pointer) { edit(RemoveValue{std::move(pointer)}); }
    /// Makes the list, if it is missing.
    void append(const std::string& list, Json item) { set(list + "/-", std::move(item)); }
    /// An undo step with a label of its own.
    void apply(Transaction transaction) { queue_.emplace_back(std::move(transaction)); }
    /// Queues any other change to the project.
    void change(std::function<void(Project&)> apply) { queue_.emplace_back(Work{std::move(apply)}); }

    /// Opens the document that holds `pointer` and goes to that field. Also takes the id of a panel.
    void show(std::string pointer) { queue_.emplace_back(Show{std::move(pointer)}); }
    /// Likewise, for the asset behind something picked in a run: what is being played stays as it is.
    void follow(std::string pointer) { queue_.emplace_back(Show{std::move(pointer), false}); }
    /// Plays `/scenarios/duel`, or the preview of `/effects/poison`.
    void play(std::string subject) { queue_.emplace_back(Play{std::move(subject)}); }
    /// Runs a command of the table, if it is enabled.
    void run(std::string command) { queue_.emplace_back(RunCommand{std::move(command)}); }

    /// A temporary notice in the corner of the window.
    void notify(std::string text) { queue_.emplace_back(Notify{std::move(text)}); }
    /// Says why a request was refused. The notice is temporary, since the next try outdates it.
    void refuse(std::string text) { queue_.emplace_back(Notify{std::move(text), Notify::Refusal}); }
    /// A note that stays until it is dismissed.
    void report_failure(std::string text) { queue_.emplace_back(Notify{std::move(text), Notify::Failure}); }

    /// A box whose text becomes an edit only when it is left calls this on each frame, so that a crash cannot lose it.
    void keep_safe(Unfinished typing) { unfinished_ = std::move(typing); }

    /// The window sleeps until there is input. Whatever moves by itself calls this on each frame.
    void redraw() { redraw_ = true; }

    std::vector<Request> take() { return std::exchange(queue_, {}); }
    std::optional<Unfinished> take_unfinished() { return std::exchange(unfinished_, {}); }
    bool take_redraw() { return std::exchange(redraw_, false); }

private:
    std::vector<Request> queue_;
    std::optional<Unfinished> unfinished_;
    bool redraw_ = false;
};

}  // namespace spellbench
