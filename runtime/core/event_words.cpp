#include "runtime/core/event_words.hpp"

namespace spellbench {

std::string_view word_for(EventKind kind) { return event_kinds.at(static_cast<std::size_t>(kind)).word; }
std::string_view word_for(EventField field) { return event_fields[static_cast<std::size_t>(field)].word; }

}  // namespace spellbench
