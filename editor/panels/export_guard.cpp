#include "editor/panels/export_guard.hpp"

#include "editor/language/language.hpp"
#include "editor/project/checking.hpp"

namespace spellbench {

bool may_export(PanelContext& context) {
    // The listed problems may be an edit behind.
    if (Problems problems; compile_project(context.project, problems)) return true;
    context.requests.refuse(std::string(tr("Mend the errors under Problems before you export.")));
    context.requests.show("problems");
    return false;
}

}  // namespace spellbench
