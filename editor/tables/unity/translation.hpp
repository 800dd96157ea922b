#pragma once

#include <map>
#include <string>

#include "editor/tables/fresh_names.hpp"
#include "editor/tables/merge/incoming.hpp"
#include "editor/tables/unity/library.hpp"

namespace spellbench::tables::unity {

/// A magnitude as a formula, in both of the ways in which it can read an attribute.
struct MagnitudeFormulas {
    std::string as_captured;
    std::string when_executed;  ///< Reads the present value, if the asset asks for that.
};

/// One import in progress. Each step below adds to it, and needs those above it. What was left out is in no map.
struct Translation {
    const Assets& project;
    const Library& library;
    Incoming& incoming;
    Declarations declared{project};
    Json new_tags = Json::object(), new_attributes = Json::object();
    std::map<const UnityAsset*, std::string> tags, attributes;
    std::map<const UnityAsset*, MagnitudeFormulas> magnitudes;

    [[nodiscard]] std::vector<const UnityAsset*> all(AssetRole role) const;
    [[nodiscard]] AssetReader reader(const UnityAsset& asset) const { return {library, asset, incoming.problems}; }
    /// An id for each asset: the one that an earlier import gave it, or else one from its name.
    [[nodiscard]] std::map<const UnityAsset*, std::string> ids_for(AssetRole role, AssetKind kind,
                                                                   FreshIds& fresh) const;
    /// Adds the asset, with the id by which a later import recognises it.
    void add(const UnityAsset& from, AssetKey key, Json fields);
};

/// What `target` has become. Null, and the reader fails, if it was left out; null too if `target` is.
template <class Made>
const Made* made_of(const std::map<const UnityAsset*, Made>& made, const UnityAsset* target, AssetReader& reader) {
    const auto found = made.find(target);
    if (target && found == made.end())
        reader.fail(reader.asset().fields, "it needs " + target->file + ", which is left out");
    return found == made.end() ? nullptr : &found->second;
}

bool is_derived(const UnityAsset& attribute);

void translate_tags(Translation& translation);
void translate_attributes(Translation& translation);
void translate_magnitudes(Translation& translation);
void translate_effects(Translation& translation);

}  // namespace spellbench::tables::unity
