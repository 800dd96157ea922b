#include "runtime/content/compiler/inheritance.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/assets/overlay.hpp"
#include "runtime/assets/shapes.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {
namespace {

class InheritanceResolver {
public:
    InheritanceResolver(Catalogue& own, const Catalogue& shared) : own_(own), shared_(shared) {}

    void adopt_machine_of(std::size_t actor) {
        if (!own_.actors[actor].machine) return;
        auto machine = std::make_shared<MachineDef>(*own_.actors[actor].machine);
        for (StateDef& state : machine->states) {
            for (Commands* commands : {&state.on_enter, &state.on_leave, &state.on_update}) adopt(*commands);
        }
        own_.actors[actor].machine = std::move(machine);
    }

private:
    /// A copied actor lands at the end of the catalogue, where the caller comes to its machine in turn.
    void adopt(Commands& commands) {
        for (Command& command : commands) {
            if (command.verb == Verb::Spawn) {
                const auto [copy, is_new] = actors_.try_emplace(command.entry, own_.actors.size());
                if (is_new) own_.actors.push_back(shared_.actors[command.entry]);
                command.entry = copy->second;
            } else if (command.verb == Verb::Move) {
                MoveDef move = shared_.moves[command.entry];
                adopt(move.then);
                command.entry = static_cast<std::uint32_t>(own_.moves.size());
                own_.moves.push_back(std::move(move));
            } else if (command.verb == Verb::Hit) {
                adopt_hit(command.entry);
            }
            for (Option& option : command.options) adopt(option.then);
        }
    }

    void adopt_hit(std::uint32_t& entry) {
        HitDef hit = shared_.hits[entry];
        adopt(hit.on_hit);
        if (auto* zone = std::get_if<ZoneDef>(&hit.delivery)) adopt(zone->on_leave);
        for (std::uint32_t& nested : hit.carries) adopt_hit(nested);
        for (std::uint32_t& nested : hit.ends_in) adopt_hit(nested);
        entry = static_cast<std::uint32_t>(own_.hits.size());
        own_.hits.push_back(std::move(hit));
    }

    Catalogue& own_;
    const Catalogue& shared_;
    std::map<std::uint32_t, std::uint32_t> actors_;
};

std::optional<Cursor> inherited_asset(const Assets& assets, const Cursor& object) {
    const AssetsById& actors = assets[AssetKind::Actor];
    const auto found = actors.find(inherited_id(object));
    return found == actors.end() ? std::nullopt : std::optional(Cursor(found->second, actor_shape()));
}

void write_inherited_fields(const Cursor& asset, const Shape& shape, Json& entry) {
    for (auto& [key, value] : entry.members()) {
        std::vector<Json>& items = value.items();
        const auto dots = std::ranges::find_if(items, is_inherited_items);
        const std::vector<Json>& inherited = asset.json()[key].items();
        if (dots != items.end()) items.insert(items.erase(dots), inherited.begin(), inherited.end());
    }
    for (const auto& [key, value] : asset.json().members()) {
        const Field* field = shape.find(key, entry);
        if (field == nullptr || field->descriptive || field->identifies) continue;
        Json* own = entry.find(key);
        if (own == nullptr) {
            entry.set(key, value);
        } else if (field->form == Form::Map && own->is_object()) {
            for (const JsonMember& member : value.members()) {
                if (!own->find(member.key)) own->set(member.key, member.value);
            }
        }
    }
}

}  // namespace

const std::string& inherited_id(const Cursor& object) {
    static const std::string none;
    const Shape* shape = object.shape();
    return shape == nullptr || shape->inherits_by.empty() ? none : object.json()[shape->inherits_by].text();
}

ActorDef inherited_definition(const Definitions& database, const Cursor& entry) {
    const ActorDef* asset = database.actor(inherited_id(entry));
    return asset ? *asset : ActorDef{};
}

Cursor inherited_field(const Assets& assets, const Cursor& actor, std::string_view key) {
    return (actor[key].written() ? actor : inherited_asset(assets, actor).value_or(actor))[key];
}

std::optional<Json> resolve_inheritance(const Assets& assets, const Cursor& root) {
    std::optional<Json> resolved;
    const std::size_t root_length = root.pointer().size();
    walk(root, [&](const Cursor& place) {
        const auto asset = inherited_asset(assets, place);
        if (!asset) return;
        if (!resolved) resolved = root.json();
        write_inherited_fields(*asset, *place.shape(), *find_at(*resolved, place.pointer().substr(root_length)));
    });
    return resolved;
}

void make_self_contained(Catalogue& own, const Definitions& database) {
    const std::size_t written = own.actors.size();
    InheritanceResolver adopter(own, database.catalogue);
    for (std::size_t actor = 0; actor < own.actors.size(); ++actor) {
        // A machine that the command wrote itself has no other holder.
        if (actor >= written || own.actors[actor].machine.use_count() > 1) adopter.adopt_machine_of(actor);
    }
}

}  // namespace spellbench
