#include "runtime/assets/check.hpp"

#include <algorithm>
#include <unordered_map>

#include "runtime/assets/object_checker.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// Finds where a name is declared: for a tag that only its descendants declare, at the first of them.
class DeclarationPlaces {
public:
    explicit DeclarationPlaces(const Assets& assets) : assets_(assets), settings_(assets.settings, settings_shape()) {}

    Location of(Referent referent, std::string_view id) {
        if (const auto kind = asset_kind_of(referent)) {
            return Cursor(assets_[*kind].find(id)->second, shape_of(*kind)).location();
        }
        const Cursor map = settings_[bundle_key(referent)];
        std::vector<Cursor>& entries = entries_[referent];
        if (entries.empty()) entries = map.items();
        const auto entry = std::ranges::lower_bound(entries, id, {}, &Cursor::name);
        return (entry == entries.end() ? map : *entry).location();
    }

private:
    const Assets& assets_;
    Cursor settings_;
    std::unordered_map<Referent, std::vector<Cursor>> entries_;
};

void check_case_clashes(const Assets& assets, const Declarations& declared, Problems& problems) {
    DeclarationPlaces places(assets);
    for (auto referent = Referent{}; is_project_wide(referent); referent = Referent(static_cast<int>(referent) + 1)) {
        // Of two names that clash, one at least differs from its folded form, and few names do.
        std::unordered_map<std::string, std::string_view> by_folded;
        for (const std::string_view id : declared.names(referent)) {
            const std::string folded = fold_case(id);
            if (folded == id) continue;
            const std::string_view other =
                declared.has(referent, folded) ? folded : by_folded.try_emplace(folded, id).first->second;
            if (other == id) continue;
            problems.push_back({Severity::Error, places.of(referent, id),
                                concat("the ", noun_for(referent), "s '", id, "' and '", other,
                                       "' differ only in case; rename one of them")});
        }
    }
}

bool is_within_limits(const Assets& assets, const Declarations& declared, Problems& problems) {
    const Cursor settings(assets.settings, settings_shape());
    const auto fits = [&](const Cursor& place, std::string_view what, std::size_t count, std::size_t limit) {
        if (count > limit) problems.push_back(place.error(too_many(count, what, limit)));
        return count <= limit;
    };
    std::size_t asset_count = 0;
    for (const AssetsById& of_kind : assets.by_kind) asset_count += of_kind.size();
    return fits(settings, "assets", asset_count, limits::assets) &&
           fits(settings["attributes"], "attributes", declared.names(Referent::Attribute).size(), limits::attributes) &&
           fits(settings["tags"], "tags", declared.names(Referent::Tag).size(), limits::tags);
}

}  // namespace

std::string too_many(std::size_t count, std::string_view things, std::size_t limit) {
    return concat(count, ' ', things, " are past the limit of ", limit);
}

std::optional<Problem> newer_format(const Asset& settings) {
    const Cursor format = Cursor(settings, settings_shape())["format"];
    if (format.json().number().value_or(0) <= current_format) return std::nullopt;
    return format.error(concat("format ", format.json().text(),
                               " is newer than this version of Spellbench, which reads format ", current_format,
                               "; update Spellbench"));
}

bool check_assets(const Assets& assets, Problems& problems) {
    if (auto refusal = newer_format(assets.settings)) {
        problems.push_back(std::move(*refusal));
        return false;
    }
    const Declarations declared(assets);
    if (!is_within_limits(assets, declared, problems)) return false;

    ObjectChecker checker(&declared, problems);
    checker.check(Cursor(assets.settings, settings_shape()));
    for (const AssetKind kind : stored_kinds) {
        for (const auto& [id, asset] : assets[kind]) {
            const Cursor root(asset, shape_of(kind));
            if (auto complaint = why_not_a_name(referent_of(kind), id))
                problems.push_back(root.error(std::move(*complaint)));
            checker.check(root);
        }
    }
    check_case_clashes(assets, declared, problems);
    return true;
}

void check_object(const Cursor& object, const Declarations* declared, Problems& problems) {
    ObjectChecker(declared, problems).check(object);
}

}  // namespace spellbench
