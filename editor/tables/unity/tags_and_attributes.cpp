#include <algorithm>
#include <set>

#include "editor/tables/unity/translation.hpp"
#include "editor/tables/words.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::unity {
namespace {

/// In Unity a tag's parent is a reference, and the dots in its name mean nothing. Here the dots are the tree.
class TagHierarchy {
public:
    explicit TagHierarchy(Translation& translation) : translation_(translation), speller_(translation.declared) {
        for (const UnityAsset* tag : translation.all(AssetRole::Tag)) names_.insert(fold_case(tag->name));
    }

    void place(const UnityAsset& tag, int depth = 0) {
        if (!visited_.insert(&tag).second) return;
        AssetReader reader = translation_.reader(tag);
        const UnityAsset* parent =
            reader.follow(tag.fields, tag.fields.find("parent") ? "parent" : "_parent", AssetRole::Tag);
        if (parent && depth < limits::nesting) place(*parent, depth + 1);
        const std::string* parent_tag = made_of(translation_.tags, parent, reader);
        if (reader.failed()) return;

        const std::string wish = concat(parent_tag ? *parent_tag + '.' : "", own_steps(tag, parent));
        std::string spelled = speller_.spell(wish);
        for (int& copies = copies_[spelled]; !taken_.insert(spelled).second;)
            spelled = speller_.spell(concat(wish, '_', ++copies + 1));
        translation_.tags[&tag] = spelled;
        if (!translation_.declared.has(Referent::Tag, spelled)) {
            translation_.new_tags.members().push_back({spelled, spelled == tag.name ? "" : tag.name});
        }
    }

private:
    /// Its name below its parent's. Its dots stay, unless they would put it under a tag that is not its ancestor.
    [[nodiscard]] std::string own_steps(const UnityAsset& tag, const UnityAsset* parent) const {
        // Too deep for a tag, and refused as it stands.
        if (std::ranges::count(tag.name, '.') >= limits::nesting) return tag.name;
        const std::size_t begin = parent && tag.name.starts_with(parent->name + '.') ? parent->name.size() + 1 : 0;
        std::string name = tag.name;
        for (std::size_t dot = name.find('.', begin); dot != std::string::npos; dot = name.find('.', dot + 1)) {
            if (names_.contains(fold_case(name.substr(0, dot)))) name[dot] = '_';
        }
        return split_list(name.substr(begin), ".").empty() ? "tag" : name.substr(begin);
    }

    Translation& translation_;
    TagSpeller speller_;
    std::set<std::string> names_, taken_;
    std::map<std::string, int> copies_;
    std::set<const UnityAsset*> visited_;
};

}  // namespace

bool is_derived(const UnityAsset& attribute) { return attribute.fields.find("gradient") != nullptr; }

void translate_tags(Translation& translation) {
    TagHierarchy tree(translation);
    for (const UnityAsset* tag : translation.all(AssetRole::Tag)) tree.place(*tag);
}

void translate_attributes(Translation& translation) {
    FreshIds fresh(translation.declared, Referent::Attribute);
    // These systems know no death, and hold modifiers on any attribute, so none of theirs may become life.
    const Json& life = value_in(translation.project, "/life");
    if (const std::string id = life.is_text() ? life.text() : "health";
        !translation.declared.has(Referent::Attribute, id)) {
        for (const UnityAsset* attribute : translation.all(AssetRole::Attribute)) {
            if (attribute->name == id) fresh.reserve(id);
        }
    }
    for (const UnityAsset* attribute : translation.all(AssetRole::Attribute))
        translation.attributes[attribute] = fresh.take(attribute->name);
    for (const UnityAsset* attribute : translation.all(AssetRole::Attribute)) {
        const std::string& id = translation.attributes[attribute];
        Json fields = Json::object();
        if (id != attribute->name) fields.set("name", attribute->name);
        if (is_derived(*attribute)) {
            AssetReader reader = translation.reader(*attribute);
            const UnityAsset* input = reader.follow(attribute->fields, "Attribute", AssetRole::Attribute);
            const Number gradient = reader.number(attribute->fields, "gradient"),
                         offset = reader.number(attribute->fields, "offset");
            if (!input && !reader.failed()) reader.fail(attribute->fields, "it is derived from no attribute");
            if (reader.failed()) {
                translation.incoming.problems.push_back(
                    attribute->place().error("effects would be wrong without this attribute"));
                continue;
            }
            fields.set("derived",
                       concat(translation.attributes[input], " * ", gradient, offset < 0 ? " - " : " + ", abs(offset)));
        }
        translation.new_attributes.members().push_back({id, std::move(fields)});
    }
}

}  // namespace spellbench::tables::unity
