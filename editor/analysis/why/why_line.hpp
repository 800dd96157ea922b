#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/core/id_table.hpp"
#include "spellbench/number.hpp"

namespace spellbench {

class Json;
struct Assets;

/// One line of an explanation, with the lines that account for it.
struct WhyLine {
    enum class Kind : std::uint8_t {
        Figure,     ///< Part of the computation.
        Aside,      ///< A number that was worked out but does not count.
        Statement,  ///< An event, or a fact.
        Blame,      ///< The root cause of a refusal, pause or removal.
        Heading,
    };

    Kind kind = Kind::Statement;
    std::string text;
    std::optional<Number> value;
    /// The arithmetic that gave `value`, in real numbers: `8 × 3`. Each is a constant of `formula` or of the rules,
    /// or the value of a child or of a line above. Empty if the value was given.
    std::string working;
    std::string formula;            ///< As the designer wrote it.
    EventId event = EventId::None;  ///< The event that it describes, or that set its value.
    std::optional<Time> time;       ///< Of that event.
    std::string pointer;            ///< Where it is written, in the bundle form.
    bool minor = false;             ///< Its children are detail that a reader may well skip.
    std::vector<WhyLine> children;
};

/// Makes each pointer lead into the files, and so to a base if the field is inherited. `assets` are flat.
void point_into_files(WhyLine& root, const Assets& assets);

/// As an indented tree.
std::vector<std::string> tree_lines(const WhyLine& root);
/// Those lines, each ending in a newline.
std::string tree_text(const WhyLine& root);
Json to_json(const WhyLine& root);

}  // namespace spellbench
