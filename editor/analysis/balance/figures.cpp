#include "editor/analysis/balance/figures.hpp"

#include "runtime/content/definitions.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::balance {

bool has_two_subjects(Topic topic) { return topic == Topic::Uptime || topic == Topic::Rate; }

std::optional<FigureName> split_figure(std::string_view name) {
    const std::size_t colon = name.find(':');
    const auto topic = colon == std::string_view::npos ? std::nullopt : from_word<Topic>(name.substr(0, colon));
    if (!topic) return std::nullopt;
    name.remove_prefix(colon + 1);
    const std::size_t next = has_two_subjects(*topic) ? name.find(':') : std::string_view::npos;
    return FigureName{*topic, name.substr(0, next), next == std::string_view::npos ? "" : name.substr(next + 1)};
}

std::string whole_of(std::string_view name) {
    const auto figure = split_figure(name);
    if (!figure || !has_two_subjects(figure->topic)) return {};
    return concat(word_for(figure->topic == Topic::Rate ? Topic::Blows : Topic::Lifetime), ':', figure->first);
}

bool is_share(std::string_view name) {
    const auto figure = split_figure(name);
    return figure && (figure->topic == Topic::Win || has_two_subjects(figure->topic));
}

std::vector<std::string> attribute_formulas(const Definitions& database, ScenarioId scenario) {
    constexpr std::size_t enough = 2000;
    std::vector<std::string> formulas;
    for (const std::uint32_t entry : database.scenarios[scenario].actors) {
        const ActorDef& actor = database.catalogue.actors[entry];
        if (actor.count || formulas.size() >= enough) continue;
        for (const AttributeDef& attribute : database.attributes)
            formulas.push_back(concat(actor.id.text, '.', attribute.id));
    }
    return formulas;
}

}  // namespace spellbench::balance
