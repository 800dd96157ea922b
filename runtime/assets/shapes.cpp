#include "runtime/assets/shapes.hpp"

#include <algorithm>

namespace spellbench {

const Shape& shape_of(AssetKind kind) {
    constexpr std::array shapes{effect_shape, skill_shape,    actor_shape,   area_shape,
                                curve_shape,  scenario_shape, language_shape};
    return shapes[static_cast<std::size_t>(kind)]();
}

std::vector<const Shape*> shapes_within(const Shape& root) {
    std::vector<const Shape*> shapes{&root};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (const Field& field : shapes[i]->fields) {
            if (field.shape && std::ranges::find(shapes, &field.shape()) == shapes.end()) {
                shapes.push_back(&field.shape());
            }
        }
    }
    return shapes;
}

}  // namespace spellbench
