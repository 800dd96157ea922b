#include "editor/panels/debugger/scenario_pins.hpp"

#include "editor/analysis/sentences.hpp"
#include "editor/language/language.hpp"

namespace spellbench {
namespace {

Pin pin_for_line(const Json& line, std::optional<std::size_t> index) {
    const std::string& verb = line["do"].text();
    std::string object;
    for (const std::string_view key : {"skill", "effect", "tag", "attribute", "cue", "amount"}) {
        if (object.empty()) object = line[key].text();
    }
    const Time at = line["at"].number().value_or(0);
    std::string tooltip = concat(seconds_text(at), "  ", verb, ' ', object, "  ", line["source"].text());
    if (line.find("target")) tooltip += concat(" → ", line["target"].text());
    if (const auto every = line["every"].number()) tooltip += concat("  ", tr("again every {0}", seconds_text(*every)));
    const bool object_says_it = verb == "cast" || verb == "apply";
    return {at,
            index,
            {GlyphShape::Down, index ? Colour::Muted : Colour::Warning},
            object_says_it ? object : concat(verb, ' ', object),
            tooltip};
}

}  // namespace

std::vector<Pin> script_pins(const Json& script, std::span<const HandCommand> by_hand) {
    std::vector<Pin> pins;
    for (const Json& line : script.items()) pins.push_back(pin_for_line(line, pins.size()));
    for (const HandCommand& given : by_hand) pins.push_back(pin_for_line(given.script_line(), std::nullopt));
    return pins;
}

std::vector<Pin> check_pins(const Run& run) {
    std::vector<Pin> pins;
    for (const CheckResult& check : run.verdict().checks) {
        const EventGlyph glyph =
            check.passed ? EventGlyph{GlyphShape::Dot, Colour::Good} : EventGlyph{GlyphShape::Cross, Colour::Error};
        pins.push_back({time_of_check(pins.size(), run), pins.size(), glyph, {}, check.text});
    }
    return pins;
}

Time time_of_check(std::size_t check, const Run& run) {
    const CheckDef& definition = run.database().scenarios[run.scenario()].expect[check];
    std::optional<Time> time = definition.at;
    for (const EventFilter::Term& term : definition.events.terms) {
        if (word_for(term.field) == "time" && term.values.size() == 1) time = term.values.front().number();
    }
    return std::min(time.value_or(run.end()), run.end());
}

}  // namespace spellbench
