#pragma once

#include <map>
#include <string>
#include <vector>

namespace spellbench::testing {

/// Each rule's choices. `<name>` is one of that rule's, `<name?>` is that or nothing, and `<name*>` is up to three,
/// joined by commas. A backtick stands for a double quote.
using Grammar = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Effects, skills, objects, machines and scripts. It starts at the rule "project".
Grammar project_grammar();

/// Ranks, held casts, recasts, talents and turns. A rule that both have gains these choices.
Grammar kit_grammar();

}  // namespace spellbench::testing
