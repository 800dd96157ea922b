#include "spellbench/events.hpp"

namespace spellbench {

const EventTexts::ActorName& EventTexts::name_of(ActorId actor) const {
    static const ActorName unknown;
    const auto found = names_.find(actor);
    return found == names_.end() ? unknown : found->second;
}

std::string_view EventTexts::name(ActorId actor) const { return name_of(actor).text; }

std::string_view EventTexts::stem(ActorId actor) const {
    const ActorName& known = name_of(actor);
    return std::string_view(known.text).substr(0, known.stem_size);
}

std::string_view EventTexts::crowd(ActorId actor) const { return name_of(actor).in_crowd ? stem(actor) : ""; }

void EventTexts::introduce(ActorId actor, std::string_view name, std::size_t stem_size, bool in_crowd) {
    names_[actor] = {std::string(name), stem_size, in_crowd};
}

TextId EventTexts::keep(Symbol symbol, std::string_view text) {
    const auto [entry, is_new] = text_ids_.try_emplace(symbol, static_cast<TextId>(texts_.size()));
    if (is_new) texts_.emplace_back(text);
    return entry->second;
}

void EventTexts::forget_texts() {
    text_ids_.clear();
    texts_.clear();
}

void EventLog::clear() {
    // The same few cues and states come again and again; keeping them spares a step the allocation.
    constexpr std::size_t texts_worth_keeping = 4096;
    events.clear();
    for (const ActorId actor : departed) texts.forget(actor);
    departed.clear();
    if (texts.text_count() > texts_worth_keeping) texts.forget_texts();
}

}  // namespace spellbench
