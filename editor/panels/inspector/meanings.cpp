#include "editor/panels/inspector/meanings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "editor/language/language.hpp"
#include "runtime/core/vocabulary.hpp"

namespace spellbench {

std::string_view meaning_of_point(std::string_view word) {
    // In the order of `ActionPoint`.
    static constexpr std::array meanings{
        translatable("It is about to deal damage"),
        translatable("It is about to take damage"),
        translatable("It has dealt damage"),
        translatable("It has taken damage"),
        translatable("It is about to heal someone"),
        translatable("It is about to be healed"),
        translatable("It has healed someone"),
        translatable("It has been healed"),
        translatable("It has applied any effect"),
        translatable("Any effect was applied to it"),
        translatable("It has applied a lasting effect"),
        translatable("A lasting effect was applied to it"),
        translatable("It is about to start an attack"),
        translatable("An attack on it is about to start"),
        translatable("Its attack has ended"),
        translatable("An attack on it has ended"),
        translatable("A hit of its attack is about to land"),
        translatable("An attack is about to hit it"),
        translatable("A hit of its attack has landed"),
        translatable("An attack has hit it"),
        translatable("It is about to cast a spell"),
        translatable("Its spell has ended"),
        translatable("It is about to jump"),
        translatable("It has landed from a jump"),
        translatable("It has killed someone"),
        translatable("It has died"),
        translatable("Its 'when' has become true"),
    };
    static_assert(meanings.size() == words_of<ActionPoint>.size());
    const auto point = from_word<ActionPoint>(word);
    return point ? meanings[static_cast<std::size_t>(*point)] : std::string_view();
}

std::string_view meaning_of_role(std::string_view word) {
    using Meaning = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Meaning, 11> meanings{{
        {"owner", translatable("The actor that this belongs to")},
        {"other", translatable("The other party to the action")},
        {"giver", translatable("Who applied this effect")},
        {"source", translatable("Who casts, applies or deals it")},
        {"target", translatable("Who receives it")},
        {"enemy", translatable("The nearest living enemy")},
        {"each", translatable("Each actor that the command picks")},
        {"caster", translatable("Who casts it")},
        {"summoner", translatable("Who summoned it, or else itself")},
        {"aim", translatable("Where the cast is aimed")},
        {"here", translatable("Where the projectile, zone or bounce is")},
    }};
    const auto found = std::ranges::find(meanings, word, &Meaning::first);
    return found == meanings.end() ? std::string_view() : found->second;
}

}  // namespace spellbench
