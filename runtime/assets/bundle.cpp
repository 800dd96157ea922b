#include "runtime/assets/bundle.hpp"

#include <utility>

#include "runtime/assets/canonical.hpp"
#include "runtime/assets/check.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// Counts by the punctuation alone, because the tree of a bundle with too many assets would take gigabytes.
std::size_t count_assets(std::string_view text) {
    std::size_t count = 0;
    int depth = 0;
    bool is_in_kind = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        if (each == '"') {
            const std::size_t start = ++at;
            while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
            if (depth == 1) is_in_kind = from_word<AssetKind>(text.substr(start, at - start)).has_value();
        } else if (each == '{' || each == '[') {
            ++depth;
        } else if (each == '}' || each == ']') {
            --depth;
        } else if (each == ':' && depth == 2 && is_in_kind) {
            ++count;
        }
    }
    return count;
}

}  // namespace

std::optional<Assets> split_bundle(Json bundle, std::string_view file, Problems& problems) {
    const auto refuse = [&](const Json& value, std::string pointer, std::string message) {
        problems.push_back(
            {Severity::Error, {std::string(file), value.line(), std::move(pointer)}, std::move(message)});
        return std::nullopt;
    };
    if (!bundle.is_object()) return refuse(bundle, "", "a bundle must be an object, in { }");

    Assets assets;
    for (const AssetKind kind : stored_kinds) {
        Json* of_kind = bundle.find(word_for(kind));
        if (!of_kind) continue;
        const std::string pointer = child_pointer("", word_for(kind));
        if (!of_kind->is_object()) {
            return refuse(*of_kind, pointer, concat("'", word_for(kind), "' must be an object, in { }, keyed by id"));
        }
        for (auto& [id, value] : of_kind->members()) {
            Asset asset{std::make_shared<const Json>(std::move(value)), std::string(file), child_pointer(pointer, id)};
            assets[kind].emplace_hint(assets[kind].end(), std::move(id), std::move(asset));
        }
        bundle.erase(word_for(kind));
    }
    assets.settings = {std::make_shared<const Json>(std::move(bundle)), std::string(file), ""};
    return assets;
}

std::optional<Assets> read_bundle(std::string_view text, std::string_view file, Problems& problems) {
    constexpr std::size_t shortest_asset = std::string_view(R"("a":{},)").size();
    const bool may_have_too_many = text.size() > limits::assets * shortest_asset && text.size() <= limits::file_bytes;
    if (const std::size_t count = may_have_too_many ? count_assets(text) : 0; count > limits::assets) {
        problems.push_back({Severity::Error, {std::string(file)}, too_many(count, "assets", limits::assets)});
        return std::nullopt;
    }
    auto bundle = read_json(text, file, problems);
    return bundle ? split_bundle(std::move(*bundle), file, problems) : std::nullopt;
}

Json join_bundle(const Assets& assets, WithScenarios scenarios) {
    Json bundle = canonical(*assets.settings.value, settings_shape());
    for (const AssetKind kind : stored_kinds) {
        if (assets[kind].empty() || (kind == AssetKind::Scenario && scenarios == WithScenarios::No)) continue;
        std::vector<JsonMember> members;
        members.reserve(assets[kind].size());
        for (const auto& [id, asset] : assets[kind]) members.push_back({id, canonical(*asset.value, shape_of(kind))});
        bundle.set(word_for(kind), Json::object(std::move(members)));
    }
    return bundle;
}

}  // namespace spellbench
