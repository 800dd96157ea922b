#include "editor/panels/visual/machine_layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "editor/widgets/visual/canvas.hpp"

namespace spellbench::visual {
namespace {

using PlacesById = std::map<std::string_view, std::size_t>;

/// Breadth first from the entrance, and then from each state that it does not reach. Returns the number of columns.
int put_in_columns(const Json& machine, const PlacesById& places, std::vector<MachineLayout::State>& states) {
    std::vector<int> heights;
    std::vector<bool> placed(states.size());
    std::vector<std::size_t> order;
    std::size_t visited = 0;
    const auto place = [&](std::size_t state, int column, bool reachable) {
        if (placed[state]) return;
        placed[state] = true;
        if (column == std::ssize(heights)) heights.push_back(0);
        states[state] = {.column = column, .row = heights[column]++, .reachable = reachable};
        order.push_back(state);
    };
    const auto spread_from = [&](std::size_t root, bool reachable) {
        for (place(root, 0, reachable); visited < order.size(); ++visited) {
            const std::size_t from = order[visited];
            for (const Json& transition : machine["states"].items()[from]["transitions"].items()) {
                const auto to = places.find(transition["to"].text());
                if (to != places.end()) place(to->second, states[from].column + 1, reachable);
            }
        }
    };
    if (const auto entrance = places.find(machine["entrance"].text()); entrance != places.end())
        spread_from(entrance->second, true);
    for (std::size_t i = 0; i < states.size(); ++i) spread_from(i, false);
    return static_cast<int>(heights.size());
}

std::array<ImVec2, 4> route(const MachineLayout::State& from, const MachineLayout::State& to, float gap) {
    const auto bent = [](ImVec2 start, ImVec2 out, ImVec2 in, ImVec2 end) {
        return std::array{start, start + out, end + in, end};
    };
    const auto middle = [](const MachineLayout::State& state) { return (state.min + state.max) * 0.5F; };
    const ImVec2 a = middle(from), b = middle(to), half{gap / 2, 0};
    // The way there runs above the way back.
    const float lane = px(11);
    if (&from == &to) return bent({a.x - px(20), from.min.y}, px(-10, -28), px(10, -28), {a.x + px(20), from.min.y});
    if (to.column > from.column) return bent({from.max.x, a.y - lane}, half, half * -1, {to.min.x, b.y - lane});
    if (to.column == from.column - 1) return bent({from.min.x, a.y + lane}, half * -1, half, {to.max.x, b.y + lane});
    if (to.column == from.column) {
        if (to.row == from.row + 1)
            return bent({a.x - px(44), from.max.y}, px(0, 4), px(0, -20), {b.x - px(44), to.min.y});
        if (to.row == from.row - 1)
            return bent({a.x + px(44), from.min.y}, px(0, -4), px(0, 20), {b.x + px(44), to.max.y});
        const ImVec2 bulge = px(to.row > from.row ? 32 : 48, 0);
        return bent({from.max.x, a.y + lane}, bulge, bulge, {to.max.x, b.y + lane});
    }
    return bent({a.x, from.max.y}, px(0, 30), px(0, 30), {b.x, to.max.y});
}

}  // namespace

MachineLayout lay_out_machine(const Json& machine, float width) {
    const std::vector<Json>& states = machine["states"].items();
    PlacesById places;
    for (std::size_t i = 0; i < states.size(); ++i) places.try_emplace(states[i]["id"].text(), i);
    MachineLayout layout{.states = std::vector<MachineLayout::State>(states.size())};
    const auto columns = static_cast<float>(put_in_columns(machine, places, layout.states));
    const ImVec2 box = px(128, 46), margin = px(40, 34);
    const float spare = (width - margin.x * 2 - px(30) - box.x * columns) / std::max(columns - 1, 1.F);
    // If it has to scroll anyway, the conditions may as well have room.
    layout.gap = spare < px(96) ? px(190) : std::floor(std::min(spare, px(330)));
    layout.size = margin * 2 + box;
    for (MachineLayout::State& state : layout.states) {
        state.min = margin + ImVec2((box.x + layout.gap) * static_cast<float>(state.column),
                                    px(86) * static_cast<float>(state.row));
        state.max = state.min + box;
        layout.size = {std::max(layout.size.x, state.max.x + margin.x),
                       std::max(layout.size.y, state.max.y + margin.y)};
    }
    for (std::size_t i = 0; i < states.size(); ++i) {
        const std::vector<Json>& transitions = states[i]["transitions"].items();
        for (std::size_t j = 0; j < transitions.size(); ++j) {
            const auto to = places.find(transitions[j]["to"].text());
            if (to != places.end())
                layout.arrows.push_back({i, j, route(layout.states[i], layout.states[to->second], layout.gap)});
        }
    }
    return layout;
}

}  // namespace spellbench::visual
