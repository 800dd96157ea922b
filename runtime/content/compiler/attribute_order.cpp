#include "runtime/content/compiler/components.hpp"
#include "runtime/content/compiler/parts.hpp"
#include "runtime/content/compiler/readers.hpp"
#include "runtime/content/compiler/resolve_formula.hpp"
#include "runtime/core/text.hpp"

// The graphs here have two nodes for each attribute: its current value and its base, numbered as in a full capture.
namespace spellbench {
namespace {

std::uint32_t node_of(const AttributeRead& read) { return full_capture_slot(read.attribute, read.base); }
AttributeId attribute_at(std::uint32_t node) { return static_cast<AttributeId>(node / 2); }
bool is_base(std::uint32_t node) { return node == full_capture_slot(attribute_at(node), true); }

AttributeValueDef& value_def_at(Definitions& database, std::uint32_t node) {
    AttributeDef& attribute = database.attributes[attribute_at(node)];
    return is_base(node) ? attribute.base : attribute.current;
}

void add_reads(std::vector<std::uint32_t>& needed, const std::optional<Formula>& formula) {
    if (!formula) return;
    for (const AttributeRead& read : present_reads(*formula)) needed.push_back(node_of(read));
}

/// What `derived`, `min` and `max` read. Notes each value's readers on the way.
Dependencies standing_dependencies(Definitions& database) {
    Dependencies graph(database.attributes.size() * 2);
    for (AttributeDef& attribute : database.attributes) {
        const AttributeId id = database.attributes.id_of(attribute);
        const std::uint32_t base = full_capture_slot(id, true);
        for (const auto* formula : {&attribute.derived, &attribute.min, &attribute.max})
            add_reads(graph[base], *formula);
        sort_without_repeats(graph[base]);
        attribute.follows_others = !graph[base].empty();
        for (const std::uint32_t read : graph[base]) value_def_at(database, read).readers.push_back(id);
        graph[full_capture_slot(id, false)] = {base};
    }
    return graph;
}

std::string describe_cycle(const std::vector<std::uint32_t>& component, const Definitions& database) {
    std::vector<std::string_view> names;
    names.reserve(component.size());
    for (const std::uint32_t node : component) names.push_back(database.attributes[attribute_at(node)].id);
    sort_without_repeats(names);
    constexpr std::size_t most_shown = 8;
    return concat("a cycle: ", quoted_list(names, "and", most_shown),
                  names.size() == 1 ? " depends on itself" : " depend on each other");
}

void order_for_spawning(Dependencies graph, const Cursor& attributes, Definitions& database, Compilation& compilation) {
    for (const AttributeDef& attribute : database.attributes) {
        add_reads(graph[full_capture_slot(database.attributes.id_of(attribute), true)], attribute.start);
    }
    std::vector<Cursor> entries;
    for (const auto& component : components_in_order(graph)) {
        const std::uint32_t first = component.front();
        if (component.size() > 1 || std::ranges::count(graph[first], first) > 0) {
            if (entries.empty()) entries = attributes.items();
            compilation.error(
                entries[index_of(attribute_at(first))],
                concat("'default', 'derived', 'min' and 'max' make ", describe_cycle(component, database)));
        }
        if (is_base(first)) database.spawn_order.push_back(attribute_at(first));
    }
}

void rank_values(Dependencies graph, Definitions& database, Compilation& compilation) {
    for (const LiveDependency& tie : compilation.live_dependencies) {
        graph[full_capture_slot(tie.changed, false)].push_back(node_of(tie.read));
        value_def_at(database, node_of(tie.read)).read_live = true;
        database.attributes[tie.changed].follows_others = true;
    }
    for (const AttributeRead& read : compilation.timing_reads) value_def_at(database, node_of(read)).read_live = true;
    const auto components = components_in_order(graph);
    for (std::uint32_t rank = 0; rank < components.size(); ++rank) {
        for (const std::uint32_t node : components[rank]) {
            AttributeValueDef& value = value_def_at(database, node);
            value.rank = rank;
            value.is_read = value.read_live || !value.readers.empty();
        }
    }
    std::map<std::uint32_t, std::string> cycles;
    for (const LiveDependency& tie : compilation.live_dependencies) {
        const std::uint32_t rank = database.attributes[tie.changed].current.rank;
        if (value_def_at(database, node_of(tie.read)).rank != rank) continue;
        if (!cycles.contains(rank)) cycles[rank] = describe_cycle(components[rank], database);
        const std::string read = concat(word_for(tie.read.role), '.', database.attributes[tie.read.attribute].id);
        compilation.error(tie.magnitude,
                          concat("reading ", read, " live makes ", cycles[rank], "; leave out 'live'",
                                 tie.read.attribute == tie.changed ? concat(", or read live(base(", read, "))") : ""));
    }
}

}  // namespace

void order_attributes(const Cursor& attributes, Definitions& database, Compilation& compilation) {
    for (AttributeDef& attribute : database.attributes) {
        if (attribute.min || attribute.max) attribute.bounds_slot = database.bounded_attributes++;
    }
    const Dependencies standing = standing_dependencies(database);
    order_for_spawning(standing, attributes, database, compilation);
    rank_values(standing, database, compilation);
}

}  // namespace spellbench
