#include "runtime/capi/hosted_world.hpp"

using namespace spellbench;
using namespace spellbench::capi;

// 64-bit FNV-1a. Games store ids, so this never changes.
sb_id capi::id_of(std::string_view name) {
    sb_id hash = 0xcbf29ce484222325;
    for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

sb_id sb_id_of(const char* name) { return name != nullptr ? id_of(name) : 0; }

sb_result sb_find_id(sb_content content, sb_id_kind kind, const char* name, sb_id* id) {
    return guarded([&] {
        const auto database = contents().at(content)->database;
        const auto found = [&](auto row) { *required(id, "id") = id_of(database->name_of(row)); };
        switch (kind) {
            case SB_ID_ATTRIBUTE: return found(attribute_named(*database, name));
            case SB_ID_TAG: return found(tag_named(*database, name));
            case SB_ID_EFFECT: return found(effect_named(*database, name));
            case SB_ID_SKILL: return found(skill_named(*database, name));
        }
        throw CallError{SB_BAD_ARGUMENT, "'kind' is no sb_id_kind"};
    });
}
