#include "runtime/content/compiler/checks.hpp"

#include <algorithm>

#include "runtime/content/compiler/empty_checks.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

Json::Type type_of_event_field(EventField field) {
    if (held_by(field) == Holds::Truth) return Json::Type::Boolean;
    return held_by(field) == Holds::Number ? Json::Type::Number : Json::Type::Text;
}

template <class Words>
std::optional<std::string> unless_among(std::string_view noun, const std::string& word, const Words& words,
                                        Compilation& compilation) {
    if (std::ranges::find(words, word) != words.end()) return std::nullopt;
    return concat("unknown ", noun, " '", word, "'", compilation.lookup.suggester.hint(word, words));
}

const std::set<std::string_view>& stage_names_of(Compilation& compilation) {
    if (!compilation.stage_names) {
        compilation.stage_names.emplace();
        for (const DamageTypeDef& type : compilation.database.damage_types) {
            for (const StageDef& stage : type.stages) compilation.stage_names->insert(stage.name.text);
        }
    }
    return *compilation.stage_names;
}

std::optional<std::string> unless_a_reason(const std::string& word, Compilation& compilation) {
    if (compilation.lookup.find(Referent::Effect, word) || stage_names_of(compilation).contains(word)) return {};
    std::vector<std::string_view> reasons(words_of<Refusal>.begin(), words_of<Refusal>.end());
    reasons.insert(reasons.end(), words_of<Removal>.begin(), words_of<Removal>.end());
    reasons.insert(reasons.end(), words_of<Fault>.begin(), words_of<Fault>.end());
    reasons.insert(reasons.end(), words_of<ObjectEnd>.begin(), words_of<ObjectEnd>.end());
    return unless_among("reason", word, reasons, compilation);
}

/// Why no event can have `word` in that field, if so. A filter that cannot match would make a count of 0 pass.
std::optional<std::string> why_no_such_word(EventField field, const std::string& word, Compilation& compilation) {
    const auto unless_declared = [&](Referent referent) -> std::optional<std::string> {
        if (compilation.lookup.find(referent, word)) return std::nullopt;
        return compilation.lookup.unknown(referent, word);
    };
    switch (held_by(field)) {
        case Holds::Kind: return unless_among("kind of event", word, words_of<EventKind>, compilation);
        case Holds::Point: return unless_among("action point", word, words_of<ActionPoint>, compilation);
        case Holds::Form: return unless_among("form", word, words_of<ObjectForm>, compilation);
        case Holds::Reason: return unless_a_reason(word, compilation);
        case Holds::Effect: return unless_declared(Referent::Effect);
        case Holds::Skill: return unless_declared(Referent::Skill);
        case Holds::Attribute: return unless_declared(Referent::Attribute);
        case Holds::Tag: return unless_declared(Referent::Tag);
        case Holds::DamageType: return unless_declared(Referent::DamageType);
        case Holds::Stage:
            if (stage_names_of(compilation).contains(word)) return std::nullopt;
            return concat("unknown stage '", word, "'",
                          compilation.lookup.suggester.hint(word, *compilation.stage_names));
        case Holds::Number:
        case Holds::Truth:
        case Holds::Text:
        case Holds::Actor:
        case Holds::State: break;
    }
    return std::nullopt;
}

std::optional<std::string> why_never_matches(EventField field, const Json& value, Compilation& compilation) {
    const Json::Type type = type_of_event_field(field);
    if (value.type() == type && (type != Json::Type::Number || value.number())) {
        return value.is_text() ? why_no_such_word(field, value.text(), compilation) : std::nullopt;
    }
    const char* wanted = type == Json::Type::Text ? "text" : type == Json::Type::Number ? "a number" : "true or false";
    if (type == Json::Type::Number && value.is_number()) return why_not_a_number(value.text());
    return concat("an event's '", word_for(field), "' is ", wanted);
}

void read_bounds(const Cursor& check, std::string_view exactly, CheckDef& def) {
    const auto exact = check[exactly].optional_number();
    def.min = exact ? exact : check["min"].optional_number();
    def.max = exact ? exact : check["max"].optional_number();
}

}  // namespace

EventFilter read_filter(const Cursor& filter, Compilation& compilation) {
    EventFilter def;
    for (const auto& [key, wanted] : filter.json().members()) {
        const auto refuse = [&, &at_key = key](const Json& value, std::string message) {
            compilation.error(filter, std::move(message));
            Location& where = compilation.problems.back().where;
            where.pointer = child_pointer(where.pointer, at_key);
            where.line = value.line();
        };
        const auto field = from_word<EventField>(key);
        if (!field) {
            refuse(wanted, *unless_among("event field", key, words_of<EventField>, compilation));
            continue;
        }
        def.terms.push_back({*field, wanted.is_list() ? wanted.items() : std::vector<Json>(1, wanted)});
        for (const Json& value : def.terms.back().values) {
            if (auto why = why_never_matches(*field, value, compilation)) refuse(value, std::move(*why));
        }
    }
    std::ranges::sort(def.terms, {}, &EventFilter::Term::field);
    return def;
}

CheckDef read_check(const Cursor& check, const Scope& scope, Compilation& compilation) {
    CheckDef def;
    def.notes = check["notes"].text();
    if (check["value"].written()) {
        def.at = check["at"].optional_number();
        def.value = compilation.formula(check["value"], check_scope(scope));
        read_bounds(check, "equals", def);
        return def;
    }
    def.events = read_filter(check["events"], compilation);
    const auto field = check["field"].optional_choice<EventField>();
    def.field = field.value_or(EventField::Kind);
    warn_of_missing_fields(check["events"], def.events, compilation.problems);
    def.never_matches = why_no_event_matches(def, *scope.known_actors, compilation);
    if (check["list"].written()) {
        def.kind = CheckDef::Kind::List;
        def.list = check["list"].json().items();
        return def;
    }
    def.kind = field ? CheckDef::Kind::Sum : CheckDef::Kind::Count;
    read_bounds(check, field ? "sum" : "count", def);
    if (field && type_of_event_field(*field) != Json::Type::Number) {
        compilation.error(check["field"], concat("an event's '", word_for(*field), "' is no number, so it has no sum"));
    }
    return def;
}

}  // namespace spellbench
