#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/assets/field.hpp"

// What is typed or pasted is either taken as meant, or refused with the reason. Reasons are in the user's language.
namespace spellbench {

struct NumberInput {
    std::optional<Number> number;
    std::string objection;  ///< Why there is none. Empty too while the text is only the start of one: `-`.
};

/// Reads a number as people type it: `2,5`, `+3`, `1.`.
NumberInput read_number_input(std::string_view typed, const Range& range = {});

/// Why `typed` would be misread as a number or a formula; empty if it would not. Other mistakes are left to checking.
std::string why_misread(std::string_view typed, bool takes_ranks = false);

/// Call it after a box that is typed in. Says under it how the text is read.
void explain_input(std::string_view note);

/// Call it after a box, while that is typed in or has changed. Shows `objection` under the box, and has it reported
/// once the box is left. An empty one withdraws the last.
void object_to_input(std::string objection);

/// For a paste of several cells, which one line cannot hold. Unless something claims them, they are refused.
void set_pasted_cells_aside(std::string text);
/// What has just been set aside, if it was pasted into the last item.
std::optional<std::string> claim_pasted_cells();

/// The reasons for what has been refused since the last call. Call it at the end of each frame.
std::vector<std::string> take_refused_inputs();

}  // namespace spellbench
