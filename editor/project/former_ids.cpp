#include "editor/project/former_ids.hpp"

#include <algorithm>

namespace spellbench {
namespace {

constexpr std::string_view former_ids_key = "former_ids";

}  // namespace

void note_former_id(Json& object, const Shape& shape, std::string_view id, std::string_view new_id) {
    if (!object.is_object() || shape.find(former_ids_key, object) == nullptr) return;
    std::vector<Json> ids = object[former_ids_key].items();
    ids.emplace_back(id);
    ids.erase(std::ranges::find(ids, Json(new_id)), ids.end());
    object.erase(former_ids_key);
    if (!ids.empty()) object.set(former_ids_key, Json::list(std::move(ids)));
}

Json without_former_ids(Json object) {
    object.erase(former_ids_key);
    return object;
}

}  // namespace spellbench
