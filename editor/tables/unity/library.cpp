#include "editor/tables/unity/library.hpp"

#include <algorithm>

#include "editor/project/trimmed.hpp"
#include "editor/tables/unity/yaml.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::unity {
namespace {

bool has_only(const Json& fields, std::initializer_list<std::string_view> keys) {
    return !fields.members().empty() && std::ranges::all_of(fields.members(), [&](const JsonMember& field) {
        return std::ranges::find(keys, field.key) != keys.end();
    });
}

/// A magnitude or an attribute with a further field is of a class whose meaning is not known.
void find_role(UnityAsset& asset) {
    const Json& fields = asset.fields;
    for (const Dialect& dialect : dialects) {
        const Json& definition = asset.part(dialect.definition);
        if (definition.find(dialect.policy) && definition.find(dialect.modifiers)) {
            asset.role = AssetRole::Effect;
        } else if (fields.find(dialect.curve) && has_only(fields, {dialect.curve, dialect.captured_attribute,
                                                                   dialect.capture_from, dialect.capture_when})) {
            asset.role = AssetRole::MagnitudeFormulas;
        } else {
            continue;
        }
        asset.dialect = &dialect;
        return;
    }
    if (has_only(fields, {"parent", "_parent", "Ancestors", "ancestorsToFind", "TagData"})) asset.role = AssetRole::Tag;
    if (has_only(fields, {"name", "Name", "Attribute", "gradient", "offset"})) asset.role = AssetRole::Attribute;
}

/// Empty if there is no `.meta` file, and so nothing can refer to the asset.
std::string guid_of(const SourceFile& file) {
    SourceFile meta = file;
    meta.path += ".meta";
    Problems ignored;
    const std::string text = meta.read_text(ignored).value_or("");
    for (constexpr std::string_view key = "guid:"; const std::string_view line : split_list(text, "\r\n")) {
        if (line.starts_with(key)) return std::string(trimmed(line.substr(key.size())));
    }
    return "";
}

std::string_view noun_of(AssetRole role) {
    if (role == AssetRole::Tag) return "tag";
    return role == AssetRole::Attribute ? "attribute" : "magnitude";
}

}  // namespace

Library::Library(const Source& source, Problems& problems) {
    for (const SourceFile& file : list_source(source, {".asset"}, Subfolders::Yes, problems)) read_file(file, problems);
}

void Library::read_file(const SourceFile& file, Problems& problems) {
    // A project's folders also hold binary assets, such as baked lighting.
    Problems undecodable;
    const auto text = file.read_text(undecodable);
    for (const Problem& problem : undecodable)
        problems.push_back(SourceLocation{file.name}.warning("is left out: " + problem.message));
    if (text && trimmed(*text).empty())
        problems.push_back(SourceLocation{file.name}.warning("is left out: it is empty"));
    if (!text || text->find("MonoBehaviour:") == std::string::npos) return;
    const std::string guid = guid_of(file);
    for (YamlDocument& document : read_unity_yaml(*text, file.name, problems)) {
        Json* fields = document.value.find("MonoBehaviour");
        if (!fields) continue;
        const std::string& name = (*fields)["m_Name"].text();
        UnityAsset asset{file.name, guid, name.empty() ? file.stem() : name};
        asset.fields = std::move(*fields);
        std::erase_if(asset.fields.members(), [](const JsonMember& field) { return field.key.starts_with("m_"); });
        find_role(asset);
        if (!by_reference_.try_emplace({guid, document.file_id}, assets_.size()).second && !guid.empty()) {
            const std::string& other = assets_[by_reference_[{guid, document.file_id}]].file;
            problems.push_back(
                asset.place().error(concat(other, " has the same GUID; let Unity give one a new .meta file")));
        }
        assets_.push_back(std::move(asset));
    }
}

const UnityAsset* Library::find(const Json& reference, const UnityAsset& from) const {
    const std::string& guid = reference.find("guid") ? reference["guid"].text() : from.guid;
    const auto found = by_reference_.find({guid, reference["fileID"].text()});
    return guid.empty() || found == by_reference_.end() ? nullptr : &assets_[found->second];
}

void AssetReader::fail(const Json& at, std::string_view why) {
    failed_ = true;
    note(at, concat("it is left out: ", why));
}

void AssetReader::note(const Json& at, std::string_view message) {
    problems_.push_back(asset_.place(at).warning(message));
}

const UnityAsset* AssetReader::follow(const Json& owner, std::string_view key, AssetRole role) {
    return follow_item(owner[key], key, role);
}

const UnityAsset* AssetReader::follow_item(const Json& reference, std::string_view list, AssetRole role) {
    if (reference.is_null() || reference["fileID"].text() == "0") return nullptr;
    const UnityAsset* found = library_.find(reference, asset_);
    if (!found) {
        fail(reference,
             concat(list, " refers to the GUID ", reference["guid"].text(),
                    ", which no .meta file here has; import a folder that holds that ", noun_of(role), " too"));
    } else if (found->role != role) {
        fail(reference, concat(list, " refers to ", found->file, ", which is no ", noun_of(role), " of a known kind"));
        return nullptr;
    }
    return found;
}

Number AssetReader::number(const Json& owner, std::string_view key) {
    const auto value = Number::parse(owner[key].text());
    if (six_places_distort(owner[key].text())) {
        problems_.push_back(asset_.place(owner[key]).error(concat(key, ": ", why_not_a_number(owner[key].text()))));
    } else if (!value) {
        fail(owner.find(key) ? owner[key] : owner, concat(key, " is missing, or no number"));
    }
    return value.value_or(0);
}

std::size_t AssetReader::choice(const Json& owner, std::string_view key, std::size_t count) {
    const Number value = number(owner, key);
    if (value.is_whole() && value >= 0 && value < count) return value.whole();
    fail(owner[key], concat(key, " is ", value, ", whose meaning is not known"));
    return 0;
}

}  // namespace spellbench::tables::unity
