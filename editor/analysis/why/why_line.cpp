#include "editor/analysis/why/why_line.hpp"

#include "editor/analysis/sentences.hpp"
#include "editor/project/shown_assets.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {
namespace {

/// The last of `lines` holds the branch that leads to `line`.
void append_tree(std::vector<std::string>& lines, const WhyLine& line, const std::string& indent) {
    std::string& out = lines.back();
    if (line.value) out += concat(*line.value, "  ");
    out += line.text;
    if (!line.working.empty()) out += concat(" = ", line.working);
    if (!line.formula.empty()) out += concat("  [", line.formula, ']');
    if (line.time) out += concat("  (#", index_of(line.event), ", ", seconds_text(*line.time), ')');
    for (const WhyLine& child : line.children) {
        const bool last = &child == &line.children.back();
        lines.push_back(concat(indent, last ? "└ " : "├ "));
        append_tree(lines, child, concat(indent, last ? "  " : "│ "));
    }
}

}  // namespace

void point_into_files(WhyLine& root, const Assets& assets) {
    root.pointer = written_pointer(assets, root.pointer);
    for (WhyLine& child : root.children) point_into_files(child, assets);
}

std::vector<std::string> tree_lines(const WhyLine& root) {
    std::vector<std::string> lines(1);
    append_tree(lines, root, {});
    return lines;
}

std::string tree_text(const WhyLine& root) {
    std::string text;
    for (const std::string& line : tree_lines(root)) text += line + '\n';
    return text;
}

Json to_json(const WhyLine& root) {
    constexpr std::array kinds{"figure", "aside", "statement", "blame", "heading"};
    Json json = Json::object({{"kind", kinds[index_of(root.kind)]}, {"text", root.text}});
    if (root.value) json.set("value", *root.value);
    if (!root.working.empty()) json.set("working", root.working);
    if (!root.formula.empty()) json.set("formula", root.formula);
    if (root.time) {
        json.set("event", index_of(root.event));
        json.set("time", *root.time);
    }
    if (!root.pointer.empty()) json.set("pointer", root.pointer);
    Json& children = json.set("children", Json::list());
    for (const WhyLine& child : root.children) children.push(to_json(child));
    return json;
}

}  // namespace spellbench
