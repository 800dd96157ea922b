#include "editor/cli/commands.hpp"
#include "editor/cli/loading.hpp"
#include "editor/project/disk/file_changes.hpp"
#include "editor/project/disk/files.hpp"
#include "runtime/assets/field_reference.hpp"
#include "runtime/assets/schema.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {
namespace {

Exit write_schemas(Invocation& call) {
    std::vector<FileChange> files;
    for (const auto& [name, schema] : json_schemas()) files.push_back({name, to_pretty_text(schema)});
    if (is_place_for_assets(call.path("DIR") / files.front().file))
        throw BadInput{{place_of_project(call.path("DIR"))}};
    const auto reference = call.has("--reference")
                               ? std::optional(report_path(call, "--reference", {"the field reference", "#Fields"}))
                               : std::nullopt;
    Problems problems;
    if (change_files(call.path("DIR"), files, problems) && reference)
        write_file(*reference, field_reference(), problems);
    require_no_errors(problems);

    Json names = Json::list();
    for (const FileChange& file : files) call.print(names.push(file.file).text());
    call.print_json(Json::object({{"files", std::move(names)}}));
    return Exit::Success;
}

}  // namespace

CliCommand schemas_command() {
    return {"schemas",
            "Write the JSON Schemas, for text editors and validators",
            {Parameter::positional("DIR", "Where to write them"),
             Parameter::option("--reference", "FILE", "Also write the reference of all fields, in Markdown")},
            write_schemas};
}

}  // namespace spellbench
