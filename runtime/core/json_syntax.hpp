#pragma once

#include <string>
#include <string_view>

namespace spellbench {

struct SyntaxMistake {
    std::size_t offset = 0;  ///< The byte that the designer should look at.
    std::string cause;
};

/// Rewords a parser error for designers. The parser stopped at byte `offset` of `text`, after reading `token`.
SyntaxMistake explain_syntax_error(std::string_view text, std::size_t offset, std::string_view token,
                                   std::string_view complaint);

}  // namespace spellbench
