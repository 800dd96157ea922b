#pragma once

namespace spellbench {

struct Inspection;
struct Spot;

/// What a language is for, above its lists.
void draw_language_advice(Inspection& in, const Spot& language);

/// A row for each name and description of one kind, which leads to where it is translated.
void draw_translation_list(Inspection& in, const Spot& entries);

}  // namespace spellbench
