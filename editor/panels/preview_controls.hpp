#pragma once

#include "editor/panels/context.hpp"
#include "editor/panels/named.hpp"

namespace spellbench {

/// The level and the caster of previews, on the current line. `caster` is the one in use unless the user names one.
void draw_level_and_caster(PanelContext& context, const std::string& caster, Picker& picker);

/// All the settings of the instant preview, in one row.
void draw_preview_bar(PanelContext& context, Picker& picker);

}  // namespace spellbench
