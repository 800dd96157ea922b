#include "editor/project/trimmed.hpp"

#include <array>

namespace spellbench {

std::string_view trimmed(std::string_view text) {
    constexpr auto spaces = std::to_array<std::string_view>({" ", "\t", "\r", "\n", "\u00A0", "\u3000"});
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

}  // namespace spellbench
