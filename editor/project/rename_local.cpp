#include <ranges>

#include "editor/project/edits.hpp"
#include "editor/project/former_ids.hpp"
#include "editor/project/local_uses.hpp"
#include "editor/project/replace_mentions.hpp"
#include "editor/project/shown_assets.hpp"
#include "editor/project/summon_names.hpp"
#include "runtime/assets/based_on.hpp"
#include "runtime/assets/declarations.hpp"
#include "runtime/content/compiler/inheritance.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// What a RenameLocal is about.
struct LocalName {
    Referent kind;
    AssetKey asset;
    std::string within;  ///< Of its declaration.
    std::string id, new_id;
};

/// The ids of that kind that are declared anywhere within `root`, with where.
std::vector<Cursor> ids_within(const Cursor& root, Referent kind) {
    std::vector<Cursor> ids;
    walk(root, [&](const Cursor& place) {
        if (place.field() && place.field()->type == FieldType::Id && place.field()->referent == kind)
            ids.push_back(place);
    });
    return ids;
}

/// Whether `pointer` is in this machine, and not in that of an actor which it spawns.
bool belongs_to_machine(std::string_view pointer, std::string_view machine) {
    return is_within(pointer, machine) && pointer.find("/machine/", machine.size()) == std::string_view::npos;
}

Cursor root_of(const Draft& draft, const AssetKey& key) { return {draft.existing(key), key.shape()}; }

void require_free_nearby(const Draft& draft, const LocalName& name, std::string_view machine) {
    for (const Cursor& other : ids_within(root_of(draft, name.asset), name.kind)) {
        const bool is_rival =
            other.pointer() != name.within && (machine.empty() || belongs_to_machine(other.pointer(), machine));
        if (is_rival && fold_case(other.text()) == fold_case(name.new_id)) {
            throw EditRefused(concat("the ", noun_for(name.kind), " '", other.text(), "' already exists"));
        }
    }
}

void rename_data(Draft& draft, const LocalName& name) {
    const std::string_view data = parent_pointer(name.within);
    rename_member(*find_at(draft.carry(name.asset), data), name.id, name.new_id);
    replace_mentions(draft, name.asset, [&](const Mention& mention) {
        const bool is_it = mention.kind == Referent::Data && mention.name == name.id &&
                           belongs_to_machine(mention.place.pointer(), parent_pointer(data));
        return is_it ? std::optional(name.new_id) : std::nullopt;
    });
}

/// `in_state` and checks name a state without its machine, so those far away follow only if it has no namesake.
void rename_state(Draft& draft, const LocalName& name) {
    const std::string_view machine = parent_pointer(parent_pointer(parent_pointer(name.within)));
    require_free_nearby(draft, name, machine);
    set_at(draft.carry(name.asset), name.within, name.new_id);
    bool has_namesake = false;
    for_each_asset(draft.assets(), [&](const AssetKey& key, const Asset& asset) {
        for (const Cursor& id : ids_within({asset, key.shape()}, Referent::State)) has_namesake |= id.text() == name.id;
    });
    const NewName new_name = [&](const Mention& mention) {
        const bool is_it = mention.kind == Referent::State && mention.name == name.id &&
                           (!has_namesake || belongs_to_machine(mention.place.pointer(), machine));
        return is_it ? std::optional(name.new_id) : std::nullopt;
    };
    has_namesake ? replace_mentions(draft, name.asset, new_name) : replace_mentions(draft, new_name);
}

/// An actor without a team is on the team of its id. If anything names that team, the actor stays on it.
void keep_default_team(Draft& draft, const LocalName& name) {
    const std::string_view entry_pointer = parent_pointer(name.within);
    const auto entry = find_place(draft.assets(), concat(name.asset.pointer(), entry_pointer));
    if (inherited_field(flattened(draft.assets()), entry.value(), "team").written()) return;
    if (find_uses(draft.assets(), Referent::Team, name.id).empty()) return;
    set_at(draft.carry(name.asset), child_pointer(entry_pointer, "team"), name.id);
}

void rename_participant(Draft& draft, const LocalName& name) {
    require_free_nearby(draft, name, "");
    keep_default_team(draft, name);
    // Summons take the free ids, so theirs move when this actor frees or takes one.
    const auto summon_names = [&] {
        std::vector<SummonNames> names;
        for (const std::string& id : {name.id, name.new_id}) {
            if (is_summoned(draft.assets(), id)) names.emplace_back(draft.assets(), name.asset, id);
        }
        return names;
    };
    const std::vector<SummonNames> summons_before = summon_names();
    set_at(draft.carry(name.asset), name.within, name.new_id);
    const std::string_view entry = parent_pointer(name.within);
    const Shape& shape = *root_of(draft, name.asset).at(entry)->shape();
    note_former_id(*find_at(draft.carry(name.asset), entry), shape, name.id, name.new_id);
    Renaming renaming{name.kind, name.id, name.new_id, name.asset.pointer()};
    for (const Cursor& id : ids_within(root_of(draft, name.asset), name.kind)) {
        if (id.pointer() != name.within) renaming.neighbours.insert(id.text());
    }
    draft.note(renaming);
    const std::vector<SummonNames> summons_after = summon_names();
    replace_mentions(draft, name.asset, [&](const Mention& mention) {
        for (std::size_t i = 0; i < summons_before.size() && mention.kind == name.kind; ++i) {
            if (const auto index = summons_before[i].index_of(mention.name))
                return std::optional(summons_after[i].name_of(*index));
        }
        return renaming.new_name(mention);
    });
}

void require_free_name(const Draft& draft, const LocalUses& found, const Cursor& place, const std::string& new_id) {
    if (is_group(place)) {
        if (new_id.empty()) throw EditRefused("a group needs a name");
        if (std::ranges::count(group_names(draft.assets(), place), new_id) > 0)
            throw EditRefused(concat("the group '", new_id, "' already exists"));
        return;
    }
    if (const auto reason = why_not_a_name(place.field()->key_referent, new_id)) throw EditRefused(*reason);
    if (!found.shared_use.empty()) {
        throw EditRefused(concat("the skill modifier ", found.shared_use.substr(1),
                                 " also changes another skill's value '", found.name,
                                 "'; make it name one skill first"));
    }
    const FlatAssets flat(draft.assets());
    for (const LocalUse& use : found.uses) {
        if (use.span) continue;
        const AssetKey owner = address_of(use.pointer).asset;
        std::vector<std::string> ids = heirs_of(draft.assets(), owner);
        ids.push_back(owner.id);
        for (const std::string& id : ids) {
            if ((*find_asset(flat.assets(), {owner.kind, id})->value)[place.field()->key].find(new_id))
                throw EditRefused(concat("'", id, "' already has '", new_id, "' among its ", place.field()->key));
        }
    }
}

/// A value, data of an effect or a skill, or a group.
void rename_with_local_uses(Draft& draft, const RenameLocal& edit, const Cursor& place) {
    const LocalUses found = find_local_uses(draft.assets(), edit.pointer);
    if (found.name == edit.new_id) return;
    require_free_name(draft, found, place, edit.new_id);
    // Texts from their ends, and keys last, so that no change moves a place that another goes by.
    for (const LocalUse& use : found.uses | std::views::reverse) {
        const auto [key, within] = address_of(use.pointer);
        Json& asset = draft.carry(key);
        if (!use.span) {
            rename_member(*find_at(asset, parent_pointer(within)), found.name, edit.new_id);
            continue;
        }
        Json& text = *find_at(asset, within);
        text = std::string(text.text()).replace(use.span->begin, found.name.size(), edit.new_id);
    }
}

}  // namespace

void make_edit(Draft& draft, const RenameLocal& edit) {
    const Assets shown = shown_assets(draft.assets());
    if (const auto place = find_place(shown, edit.pointer);
        place && place->written() && (is_own_number(*place) || is_group(*place)))
        return rename_with_local_uses(draft, edit, *place);
    // What is inherited is renamed in its base.
    const std::string pointer = written_pointer(shown, edit.pointer);
    const auto place = find_place(draft.assets(), pointer);
    const Field* field = place && place->written() && !place->is_collection() ? place->field() : nullptr;
    const bool is_data = field && field->key_referent == Referent::Data;
    if (!is_data && !(field && field->type == FieldType::Id))
        throw EditRefused(concat("nothing is declared at ", edit.pointer));

    const auto [asset, within] = address_of(pointer);
    const LocalName name{is_data ? Referent::Data : field->referent, asset, within,
                         std::string(is_data ? place->name() : place->text()), edit.new_id};
    if (const auto reason = why_not_a_name(name.kind, name.new_id)) throw EditRefused(*reason);
    if (name.id == name.new_id) return;
    if (is_data) return rename_data(draft, name);
    name.kind == Referent::State ? rename_state(draft, name) : rename_participant(draft, name);
}

}  // namespace spellbench
