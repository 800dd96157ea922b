#include "runtime/content/compiler/read_texts.hpp"

#include "runtime/assets/based_on.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/content/compiler/descriptions.hpp"
#include "runtime/content/texts.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

bool stays_in_project(std::string_view path) {
    const std::string fenced = concat('/', path, '/');
    return !path.starts_with('/') && path.find_first_of("\\:") == std::string_view::npos &&
           fenced.find("/../") == std::string::npos;
}

/// Reads the texts of one kind of asset.
class TextReader {
public:
    TextReader(const Assets& assets, AssetKind kind, Compilation& compilation)
        : assets_(assets[kind]), kind_(kind), compilation_(compilation) {
        for (const auto& [language, file] : assets[AssetKind::Language]) {
            for (const Cursor& entry : Cursor(file, language_shape())[word_for(kind)].items())
                entries_[entry.name()].emplace_back(language, entry);
        }
    }

    std::map<std::string, AssetTexts, std::less<>> read_all() {
        std::map<std::string, AssetTexts, std::less<>> all;
        for (const auto& [id, asset] : assets_) {
            const Json& value = *asset.value;
            if (value.find("name") || value.find("description") || value.find("icon") || value.find("extra") ||
                entries_.contains(id))
                all.emplace_hint(all.end(), id, read(id, Cursor(asset, shape_of(kind_))));
        }
        return all;
    }

private:
    AssetTexts read(const std::string& id, const Cursor& root) {
        DescriptionReader reader(compilation_.database, asset_ref(compilation_.database, kind_, id),
                                 compilation_.lookup);
        AssetTexts texts{root["icon"].text(), {root["name"].text(), read_description(reader, root["description"])}};
        if (const Json* extra = root.json().find("extra")) texts.extra = to_text(*extra);
        if (!stays_in_project(texts.icon))
            compilation_.error(root["icon"], "'icon' must be a path within the project, such as icons/fireball.png");
        for (const auto& [language, name] : translations_of(id, "name"))
            texts.translations[language].name = name.text();
        for (const auto& [language, description] : translations_of(id, "description"))
            texts.translations[language].description = read_description(reader, description);
        return texts;
    }

    /// By language. An inherited text has the translations of the base that it comes from.
    [[nodiscard]] std::map<std::string, Cursor> translations_of(const std::string& id, std::string_view field) const {
        std::map<std::string, Cursor> found;
        if (entries_.empty()) return found;
        const std::string author = where_written(assets_, id, concat('/', field)).id;
        for (auto asset = assets_.find(id); asset != assets_.end(); asset = assets_.find(base_id(asset->second))) {
            if (const auto entries = entries_.find(asset->first); entries != entries_.end()) {
                for (const auto& [language, entry] : entries->second) {
                    if (!entry[field].text().empty()) found.emplace(language, entry[field]);
                }
            }
            if (asset->first == author) break;
        }
        return found;
    }

    DescriptionDef read_description(DescriptionReader& reader, const Cursor& field) {
        std::vector<FormulaError> errors;
        DescriptionDef def = reader.read(field.text(), errors);
        // A base's translation is read again for each heir.
        if (!errors.empty() && blamed_.insert(&field.json()).second) compilation_.report(field, errors);
        return def;
    }

    const AssetsById& assets_;
    AssetKind kind_;
    Compilation& compilation_;
    /// By id, each with its language.
    std::map<std::string_view, std::vector<std::pair<std::string_view, Cursor>>> entries_;
    std::set<const Json*> blamed_;
};

}  // namespace

void read_texts(const Assets& assets, Definitions& database, Compilation& compilation) {
    TextCatalogue& texts = database.texts;
    texts.skills = TextReader(assets, AssetKind::Skill, compilation).read_all();
    texts.effects = TextReader(assets, AssetKind::Effect, compilation).read_all();
    texts.actors = TextReader(assets, AssetKind::Actor, compilation).read_all();
    for (const auto& [language, file] : assets[AssetKind::Language]) texts.languages.push_back(language);
}

}  // namespace spellbench
