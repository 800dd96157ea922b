#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/core/hash.hpp"
#include "runtime/trace/event.hpp"

namespace spellbench {

/// The texts and actor names that events refer to.
class EventTexts {
public:
    /// Empty for an actor that it has not been told of.
    [[nodiscard]] std::string_view name(ActorId actor) const;
    /// The id of the entry or asset that it was spawned from, without any suffix: `imp` for `imp_2`.
    [[nodiscard]] std::string_view stem(ActorId actor) const;
    /// That id if the entry has a `count`; otherwise empty.
    [[nodiscard]] std::string_view crowd(ActorId actor) const;
    [[nodiscard]] std::string_view text(TextId text) const { return texts_[index_of(text)]; }

    void introduce(ActorId actor, std::string_view name, std::size_t stem_size, bool in_crowd);
    void introduce(ActorId actor, const EventTexts& as_in) { names_[actor] = as_in.name_of(actor); }
    void forget(ActorId actor) { names_.erase(actor); }
    TextId keep(Symbol symbol, std::string_view text);
    [[nodiscard]] std::size_t text_count() const { return texts_.size(); }
    void forget_texts();

private:
    struct ActorName {
        std::string text;
        std::size_t stem_size = 0;
        bool in_crowd = false;
    };

    [[nodiscard]] const ActorName& name_of(ActorId actor) const;

    std::unordered_map<ActorId, ActorName> names_;
    std::unordered_map<Symbol, TextId> text_ids_;
    std::vector<std::string> texts_;
};

/// Where a World puts its events. Read them after an advance, then make room.
struct EventLog {
    std::vector<Event> events;
    EventTexts texts;
    /// Actors that no later event can name.
    std::vector<ActorId> departed;

    /// Drops the events, and the names and texts that only they needed, so that a game's log stays small for ever.
    /// To keep reading events that you copied out, clear `events` alone.
    void clear();
};

}  // namespace spellbench
