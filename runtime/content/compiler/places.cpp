#include "runtime/content/compiler/places.hpp"

#include "runtime/content/compiler/actor_names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

using Anchor = PlaceDef::Anchor;

bool is_the_caster(const Cursor& word, const Scope& scope) {
    return word.text() == "caster" && !(scope.known_actors && scope.known_actors->has(word.text()));
}

ActorRef read_anchor_word(const Cursor& name, const Scope& scope, Compilation& compilation) {
    const auto found = Lookup::find_actor(scope, name.text());
    if (!found && name.json().is_text()) compilation.error(name, compilation.lookup.unknown_actor(scope, name.text()));
    if (found && found->role == Role::Aim) ++compilation.aim_reads;
    return found.value_or(ActorRef{Role::Named});
}

PlaceDef read_anchor(const Cursor& word, const Scope& scope, Compilation& compilation) {
    if (is_the_caster(word, scope)) return {};
    return {Anchor::Word, read_anchor_word(word, scope, compilation)};
}

PlaceDef read_centre(const Cursor& centre, const Scope& scope, Compilation& compilation) {
    if (centre.text() == "caster") return {};
    return centre.text() == "target" ? PlaceDef{Anchor::OwnTarget} : read_place(centre, scope, compilation);
}

}  // namespace

ActorRef read_actor_or_place(const Cursor& name, const Scope& scope, Compilation& compilation) {
    if (is_the_caster(name, scope) && scope.roles.has(Role::Source) && !scope.roles.has(Role::Owner))
        return {Role::Source};
    Scope nameable = scope;
    nameable.roles.remove(Role::Each);
    return read_anchor_word(name, nameable, compilation);
}

ActorRef read_actor_name(const Cursor& name, const Scope& scope, Compilation& compilation) {
    const ActorRef found = read_actor_or_place(name, scope, compilation);
    if (is_a_place(found.role)) compilation.error(name, concat("'", name.text(), "' is a place, not an actor"));
    return found;
}

PlaceDef read_place(const Cursor& place, const Scope& scope, Compilation& compilation) {
    if (place.json().is_text()) return read_anchor(place, scope, compilation);
    PlaceDef def{Anchor::Coordinates};
    if (place.json().is_object()) {
        def = read_anchor(place["near"], scope, compilation);
        for (const auto key : {"turn", "ahead", "right", "scatter"})
            def.numbers.push_back(compilation.formula(place[key], scope));
    }
    for (const Cursor& coordinate : place.coordinates()) def.numbers.push_back(compilation.formula(coordinate, scope));
    return def;
}

AreaDef read_area(const Cursor& area, const Scope& scope, Compilation& compilation) {
    const Cursor centre = area["centre"];
    return {.radius = compilation.formula(area["radius"], scope),
            .inner_radius = compilation.formula(area["inner_radius"], scope),
            .angle = compilation.formula(area["angle"], scope),
            .width = compilation.optional_formula(area["width"], scope),
            .centre = centre.written() ? read_centre(centre, scope, compilation) : PlaceDef{},
            .has_own_centre = centre.written()};
}

AreaDef read_area_field(const Cursor& area, const Scope& scope, Compilation& compilation) {
    const AreaDef* asset = compilation.database.area(area.text());
    AreaDef def = area.json().is_object() ? read_area(area, scope, compilation) : asset ? *asset : AreaDef{};
    const bool takes_default =
        scope.default_centre == Role::Here || (scope.default_centre == Role::Aim && def.is_circle());
    if (!def.has_own_centre && takes_default) def.centre = {Anchor::Word, {scope.default_centre}};
    if (def.centre.word.role == Role::Aim) ++compilation.aim_reads;
    return def;
}

Picking read_picking(const Cursor& owner, const Scope& scope, Scope candidate_scope, Compilation& compilation) {
    candidate_scope.likeliest_actor = candidate_scope.roles.has(Role::Each) ? Role::Each : Role::Target;
    Picking picking{.dead = owner["dead"].boolean(),
                    .max_targets = compilation.optional_formula(owner["max_targets"], scope),
                    .order_by = compilation.optional_formula(owner["order_by"], candidate_scope)};
    if (owner["area"].written()) picking.area = read_area_field(owner["area"], scope, compilation);
    picking.targets =
        owner["targets"].optional_choice<Targets>().value_or(picking.area ? Targets::Enemies : Targets::Target);
    return picking;
}

}  // namespace spellbench
