#include "editor/tables/merge/incoming.hpp"

#include "editor/project/disk/file_listing.hpp"
#include "editor/project/member_index.hpp"
#include "editor/project/shown_assets.hpp"
#include "editor/tables/merge/fingerprint.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/assets/shapes.hpp"

namespace spellbench::tables {
namespace {

const Json nothing;

Json laid_over(const Json& under, const Json& over, std::string_view key) {
    if (over.is_list()) {
        Json list = Json::list();
        for (const Json& item : over.items()) {
            const std::size_t place = list.items().size();
            const bool merges = key == "hits" && place < under.items().size();
            list.push(laid_over(merges ? under.items()[place] : nothing, item, ""));
        }
        return list;
    }
    if (!over.is_object()) return over;
    const MemberIndex above(&over), below(&under);
    Json merged = Json::object();
    for (const auto& [name, value] : under.members()) {
        const Json* replacement = above.find(name);
        if (replacement && replacement->is_null()) continue;
        merged.members().push_back({name, replacement ? laid_over(value, *replacement, name) : value});
    }
    for (const auto& [name, value] : over.members()) {
        if (!value.is_null() && !below.find(name)) merged.members().push_back({name, laid_over(nothing, value, name)});
    }
    return merged;
}

}  // namespace

Json with_fields(const Json& asset, Json fields) {
    if (const Json* extra = fields.find("extra"); extra && laid_over(asset["extra"], *extra, "").members().empty()) {
        fields.set("extra", Json());
    }
    return laid_over(asset, fields, "");
}

IncomingAsset& Incoming::lay_over(const Assets& project, AssetKey key, Json fields, SourceLocation place) {
    const Json base = shown_in(project, key);
    return assets.emplace_back(
        IncomingAsset{std::move(key), with_fields(base, std::move(fields)), base, std::move(place)});
}

IncomingAsset& Incoming::update(const Assets& project, AssetKey key, const Json& fields, SourceLocation place) {
    IncomingAsset& asset = lay_over(project, std::move(key), fields, std::move(place));
    Json last = last_imported(asset.key, asset.base, asset.value);
    const bool is_first = last.is_null();
    if (!is_first) {
        asset.value = with_fields(last, fields);
        asset.base = std::move(last);
    }
    // Most of the settings have nothing to do with an import.
    note_imported(asset.key, is_first && !asset.key.kind ? with_fields({}, fields) : asset.value);
    return asset;
}

Json Incoming::last_imported(const AssetKey& key, const Json& present, const Json& fresh) {
    const RowPrints& rows = log.latest_rows();
    const auto last = rows.find(key.pointer());
    if (last == rows.end()) return {};
    const Json ours = canonical(present, key.shape()), theirs = canonical(fresh, key.shape());
    return recall(last->second, {&ours, &theirs});
}

void Incoming::note_imported(const AssetKey& key, const Json& value) {
    log.latest_rows()[key.pointer()] = fingerprint(canonical(value, key.shape()));
}

Assets empty_project() {
    return {.settings = {std::make_shared<const Json>(Json::object({{"format", current_format}})),
                         std::string(settings_file)}};
}

Json shown_in(const Assets& project, const AssetKey& key) {
    const auto heir = find_heir(project, key);
    return heir ? heir->shown : value_in(project, key.pointer());
}

const Json& value_in(const Assets& project, std::string_view pointer) {
    const Json* value = find_value(project, pointer);
    return value ? *value : nothing;
}

}  // namespace spellbench::tables
