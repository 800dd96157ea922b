#include "runtime/assets/cursor.hpp"
#include "runtime/assets/tables/rows.hpp"
#include "runtime/core/text.hpp"

namespace spellbench {

using namespace rows;

namespace {

void check_curve_keys(const Cursor& curve, Problems& problems) {
    const Cursor keys = curve["keys"];
    if (keys.json().is_list() && keys.json().items().empty())
        problems.push_back(keys.error("a curve needs at least one key"));
    const bool cubic = curve["interpolation"].choice<Interpolation>() == Interpolation::Cubic;
    std::optional<Number> last_x;
    for (const Cursor& key : keys.items()) {
        const std::vector<Json>& parts = key.json().items();
        if (parts.size() == 2 && cubic) {
            problems.push_back(key.error("a cubic curve's keys are [x, y, in_slope, out_slope]"));
        } else if (parts.size() == 4 && !cubic) {
            problems.push_back(key.warning("slopes do nothing without the 'interpolation' 'cubic'"));
        }
        const auto x = parts.empty() ? std::nullopt : parts.front().number();
        if (x && last_x && *x <= *last_x) {
            problems.push_back(key.error(concat("keys must have rising x, but ", *x, " follows ", *last_x)));
        }
        last_x = x;
    }
}

}  // namespace

// clang-format off
const Shape& curve_shape() {
    static const Shape shape{
        .id = "curve",
        .help = "A function given by points, which formulas call by its id. Outside its keys it keeps the nearest "
                "key's value.",
        .fields = file_of(renamable(section("", {
            choice(Interpolation::Linear, "interpolation", "Interpolation",
                   "Between keys it runs straight, keeps the last key's value, or follows the keys' slopes."),
            Row(FieldType::CurveKey, "keys", "Keys",
                "Points [x, y] with rising x; for a cubic curve [x, y, in_slope, out_slope].")
                .list().required().unreal("Curve Table row"),
        }))),
        .check = check_curve_keys};
    return shape;
}
// clang-format on

}  // namespace spellbench
