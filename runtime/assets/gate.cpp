#include "runtime/assets/gate.hpp"

#include <algorithm>
#include <utility>

namespace spellbench {

Gate Gate::has(std::string_view key) { return {Kind::Has, key}; }
Gate Gate::is(std::string_view key, std::vector<Json> values) { return {Kind::Is, key, std::move(values)}; }
Gate Gate::is_list(std::string_view key) { return {Kind::IsList, key}; }
Gate Gate::on_asset(Gate part) { return {Kind::OnAsset, {}, {}, {std::move(part)}}; }

Gate operator&&(Gate a, Gate b) { return {Gate::Kind::All, {}, {}, {std::move(a), std::move(b)}}; }
Gate operator||(Gate a, Gate b) { return {Gate::Kind::Any, {}, {}, {std::move(a), std::move(b)}}; }
Gate operator!(Gate gate) { return {Gate::Kind::Not, {}, {}, {std::move(gate)}}; }

bool Gate::holds(const Json& owner, const Json& asset) const {
    const auto part_holds = [&](const Gate& part) { return part.holds(owner, asset); };
    switch (kind) {
        case Kind::All: return std::ranges::all_of(parts, part_holds);
        case Kind::Any: return std::ranges::any_of(parts, part_holds);
        case Kind::Not: return !part_holds(parts.front());
        case Kind::Has: return owner.find(key) != nullptr;
        case Kind::Is: return std::ranges::find(values, owner[key]) != values.end();
        case Kind::IsList: return owner[key].is_list();
        case Kind::OnAsset: return parts.front().holds(asset, asset);
    }
    return false;
}

}  // namespace spellbench
