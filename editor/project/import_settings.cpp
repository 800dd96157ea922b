#include <utility>

#include "editor/project/import_settings.hpp"

#include "runtime/core/json_pointer.hpp"

namespace spellbench {
namespace {

/// Also removes the objects that held nothing else.
void erase_with_empty_parents(Json& settings, std::string_view pointer) {
    while (erase_at(settings, pointer)) {
        pointer = parent_pointer(pointer);
        if (*find_at(settings, pointer) != Json::object()) return;
    }
}

}  // namespace

void drop_exchange_logs(Json& settings) { erase_with_empty_parents(settings, exchange_logs_pointer); }

void drop_import_settings(Json& settings) {
    drop_exchange_logs(settings);
    erase_with_empty_parents(settings, "/extra/darkgod");
    erase_with_empty_parents(settings, "/extra/unreal/tag_redirects");
    // A game may keep data of its own under so common a name.
    const Json tables = std::as_const(settings)["extra"]["tables"];
    for (const auto& [name, entry] : tables.members()) {
        if (entry.find("kind") && entry.find("columns"))
            erase_with_empty_parents(settings, child_pointer("/extra/tables", name));
    }
}

}  // namespace spellbench
