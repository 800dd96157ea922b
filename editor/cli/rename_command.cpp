#include "editor/cli/commands.hpp"
#include "editor/cli/loading.hpp"
#include "editor/project/checking.hpp"
#include "editor/project/references.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

constexpr std::string_view renamable_kinds =
    "attribute, tag, damage_type, effect, skill, actor, area, curve, scenario or language";

Referent kind_to_rename(std::string_view word) {
    // The folders' names are plural, and people type those too.
    const auto kind = from_word<Referent>(word.ends_with('s') ? word.substr(0, word.size() - 1) : word);
    if (!kind || !is_project_wide(*kind)) refuse_input(concat("KIND cannot be '", word, "'; use ", renamable_kinds));
    return *kind;
}

Exit rename_everywhere(Invocation& call) {
    const Rename rename{kind_to_rename(call.text("KIND")), call.text("OLD"), call.text("NEW")};
    if (rename.id == rename.new_id) refuse_input("OLD and NEW are the same, so there is nothing to rename");
    Project project = open_project(call);
    Problems before;
    const bool was_sound = compile_project(project, before) != nullptr;
    const std::size_t uses = find_uses(project.assets(), rename.kind, rename.id).size();

    if (auto refusal = project.apply({"Rename", {rename}})) {
        if (was_sound) before.clear();
        before.push_back({Severity::Error, {}, std::move(*refusal)});
        throw BadInput{before};
    }
    // A project with errors is changed only by a rename that mends them.
    if (Problems after; !compile_project(project, after)) throw BadInput{was_sound ? after : before};
    require_no_errors(project.save());

    call.print(concat("Renamed the ", noun_for(rename.kind), " '", rename.id, "' to '", rename.new_id, "', with ",
                      counted(uses, "use")));
    call.print_json(Json::object({{"uses", uses}}));
    return Exit::Success;
}

}  // namespace

CliCommand rename_command() {
    return {"rename",
            "Rename something with every use, in formulas and checks too",
            {Parameter::project(), Parameter::positional("KIND", renamable_kinds),
             Parameter::positional("OLD", "Its id"), Parameter::positional("NEW", "Its new id")},
            rename_everywhere};
}

}  // namespace spellbench
