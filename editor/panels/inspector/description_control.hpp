#pragma once

namespace spellbench {

struct Inspection;
struct Spot;

/// The description of a skill, an effect or an actor, with what players read beneath it.
void draw_description(Inspection& in, const Spot& description);

/// Its icon, and then its name and description in the language that the user has chosen.
void draw_icon_and_translation(Inspection& in, const Spot& icon_path);

}  // namespace spellbench
