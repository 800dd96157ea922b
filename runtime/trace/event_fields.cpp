#include "runtime/trace/event_fields.hpp"

#include <algorithm>
#include <initializer_list>

namespace spellbench {
namespace {

using MaybeValue = std::optional<FieldValue>;

MaybeValue text_value(std::string_view text) { return FieldValue{text}; }

MaybeValue unless_empty(std::string_view text) { return text.empty() ? std::nullopt : text_value(text); }

MaybeValue actor_value(ActorId actor, const EventNames& names) {
    return actor == ActorId::None ? std::nullopt : text_value(names.texts.name(actor));
}

template <class Id, class Row>
MaybeValue id_value(const Table<Id, Row>& table, Id id) {
    return table.contains(id) ? text_value(table[id].id) : std::nullopt;
}

MaybeValue reason_of(const Event& event, const EventNames& names) {
    if (event.kind == EventKind::Removed) return text_value(word_for(event.removal()));
    if (event.kind == EventKind::Refused) return text_value(word_for(event.refusal()));
    if (event.kind == EventKind::ObjectEnd) return text_value(word_for(event.end_reason()));
    if (event.kind == EventKind::Fault) return text_value(word_for(event.fault()));
    return text_value(names.texts.text(event.text()));
}

}  // namespace

std::optional<FieldValue> field_of(const Event& event, EventField field, const EventNames& names) {
    using enum EventField;
    if (!may_have(event.kind, field)) return std::nullopt;
    const Definitions& database = definitions_of(names.database);
    switch (field) {
        case Id: return Number{static_cast<std::uint64_t>(event.id)};
        case Time: return event.time;
        case Kind: return text_value(word_for(event.kind));
        case Cause: return Number{static_cast<std::uint64_t>(event.cause)};
        case Effect: return id_value(database.effects, event.effect);
        case Skill: return id_value(database.skills, event.skill);
        case Origin: return id_value(database.skills, event.origin);
        case Source: return actor_value(event.source, names);
        case Target: return actor_value(event.target, names);
        case Actor: return actor_value(event.actor(), names);
        case Credit: return actor_value(event.credit, names);
        case Object: return Number{static_cast<std::uint64_t>(event.object())};
        case Form: return text_value(word_for(event.form()));
        case X: return event.position().x;
        case Y: return event.position().y;
        case Z: return event.position().z;
        case Radius: return event.area().radius;
        case Stacks: return Number{event.stacks()};
        case Instance:
            if (event.instance() == InstanceId::None) return std::nullopt;
            return Number{static_cast<std::uint64_t>(event.instance())};
        case Reason: return reason_of(event, names);
        case Attribute: return id_value(database.attributes, event.attribute());
        case From: return event.from();
        case To: return event.to();
        case Tag: return id_value(database.tags, event.tag());
        case Present: return FieldValue{std::in_place_type<bool>, event.present()};
        case Type: return id_value(database.damage_types, event.damage_type());
        case Stage: return text_value(database.damage_types[event.damage_type()].stages[event.stage()].name.text);
        case Amount: return event.amount();
        case Absorbed: return event.absorbed();
        case Overkill: return event.overkill();
        case Overheal: return event.overheal();
        case Index: return Number{event.hit_index()};
        case Animation: return unless_empty(database.skills[event.skill].animation);
        case Fx: return unless_empty(database.skills[event.skill].fx);
        case Point: return text_value(word_for(event.point()));
        case State:
        case Cue:
        case Message: return text_value(names.texts.text(event.text()));
    }
    return std::nullopt;
}

std::optional<FieldValue> crowd_in(const Event& event, EventField field, const EventNames& names) {
    if (!names_an_actor(field) || !may_have(event.kind, field)) return std::nullopt;
    if (field == EventField::Credit) return unless_empty(names.texts.crowd(event.credit));
    const ActorId source_or_target = field == EventField::Source ? event.source : event.target;
    return unless_empty(names.texts.crowd(field == EventField::Actor ? event.actor() : source_or_target));
}

Json to_json(const FieldValue& value) {
    return std::visit([](auto held) { return Json(held); }, value);
}

Json to_json(const Event& event, const EventNames& names) {
    std::vector<JsonMember> members;
    for (std::size_t i = 0; i < words_of<EventField>.size(); ++i) {
        const auto field = static_cast<EventField>(i);
        if (field == EventField::Origin && event.origin == event.skill) continue;
        if (field == EventField::Credit && event.credit == event.source) continue;
        if (field == EventField::Absorbed && event.kind == EventKind::Heal && event.absorbed() == 0) continue;
        if (const auto value = field_of(event, field, names)) {
            members.push_back({std::string(words_of<EventField>[i]), to_json(*value)});
        }
    }
    return Json::object(std::move(members));
}

bool equals(const FieldValue& value, const Json& wanted) {
    if (const auto* number = std::get_if<Number>(&value)) return wanted.number() == *number;
    if (const auto* truth = std::get_if<bool>(&value)) return wanted.is_boolean() && wanted.is_true() == *truth;
    // Imported ids are often digits, which a designer may well leave unquoted.
    return (wanted.is_text() || wanted.is_number()) && wanted.text() == std::get<std::string_view>(value);
}

bool matches(const EventFilter& filter, const Event& event, const EventNames& names) {
    return std::ranges::all_of(filter.terms, [&](const EventFilter::Term& term) {
        const auto is_wanted = [&](const std::optional<FieldValue>& value) {
            return value && std::ranges::any_of(term.values, [&](const Json& one) { return equals(*value, one); });
        };
        return is_wanted(field_of(event, term.field, names)) || is_wanted(crowd_in(event, term.field, names));
    });
}

}  // namespace spellbench
