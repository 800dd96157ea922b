#include "editor/project/summon_names.hpp"

#include <algorithm>
#include <utility>

#include "runtime/assets/cursor.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {
namespace {

bool holds_summon_of(const Json& value, std::string_view actor) {
    if (value["do"].text() == word_for(Verb::Summon) && value["from"].text() == actor) return true;
    return std::ranges::any_of(value.items(), [&](const Json& item) { return holds_summon_of(item, actor); }) ||
           std::ranges::any_of(value.members(), [&](const JsonMember& member) {
               return member.key != "extra" && holds_summon_of(member.value, actor);
           });
}

}  // namespace

bool is_summoned(const Assets& assets, std::string_view actor) {
    bool found = false;
    for_each_asset(assets,
                   [&](const AssetKey&, const Asset& asset) { found = found || holds_summon_of(*asset.value, actor); });
    return found;
}

SummonNames::SummonNames(const Assets& assets, const AssetKey& scenario, std::string actor) : actor_(std::move(actor)) {
    walk(Cursor(*find_asset(assets, scenario), scenario.shape()), [&](const Cursor& entry) {
        if (entry.shape() != &participant_shape()) return;
        const std::string id = entry["id"].text();
        if (!entry["count"].written()) {
            if (const auto suffix = suffix_of(id)) taken_.insert(*suffix);
        } else if (id == actor_) {
            // A crowd is `wolf_1`, `wolf_2` and so on, which leaves the bare id free.
            for (int suffix = 2; suffix <= entry["count"].number(); ++suffix) taken_.insert(suffix);
        }
    });
}

std::optional<std::size_t> SummonNames::suffix_of(std::string_view name) const {
    if (name == actor_) return 1;
    if (!name.starts_with(actor_) || name[actor_.size()] != '_') return std::nullopt;
    const auto suffix = step_index(name.substr(actor_.size() + 1));
    return suffix > 1U ? suffix : std::nullopt;
}

std::optional<std::size_t> SummonNames::index_of(std::string_view name) const {
    const auto suffix = suffix_of(name);
    if (!suffix || taken_.contains(*suffix)) return std::nullopt;
    return *suffix - 1 - static_cast<std::size_t>(std::distance(taken_.begin(), taken_.lower_bound(*suffix)));
}

std::string SummonNames::name_of(std::size_t index) const {
    std::size_t suffix = index + 1;
    for (const std::size_t taken : taken_) suffix += taken <= suffix ? 1 : 0;
    return suffix == 1 ? actor_ : concat(actor_, '_', suffix);
}

}  // namespace spellbench
