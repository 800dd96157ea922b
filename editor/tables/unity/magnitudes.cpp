#include <algorithm>

#include "editor/tables/unity/translation.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables::unity {
namespace {

enum class Wrap : std::uint8_t { PingPong, Repeat, Clamp };

struct HermiteKey {
    Number time, value, in_slope, out_slope;
};

struct AnimationCurve {
    std::vector<HermiteKey> keys;
    Wrap before = Wrap::Clamp, after = Wrap::Clamp;

    [[nodiscard]] bool is_flat() const {
        return std::ranges::all_of(keys, [&](const HermiteKey& key) {
            return key.value == keys.front().value && key.in_slope == 0 && key.out_slope == 0;
        });
    }

    /// Our curves clamp, so the formula brings `x` back between the keys.
    [[nodiscard]] std::string wrapped(const std::string& x) const {
        if (keys.size() < 2 || is_flat()) return x;
        const Number first = keys.front().time, last = keys.back().time;
        const auto inside = [&](Wrap wrap) {
            const Number lap = (last - first) * (wrap == Wrap::PingPong ? 2 : 1);
            const std::string phase = concat("((", x, " - ", first, ") % ", lap, " + ", lap, ") % ", lap);
            return wrap == Wrap::Repeat ? concat(first, " + ", phase)
                                        : concat(last, " - abs(", phase, " - ", last - first, ')');
        };
        std::string result = x;
        if (after != Wrap::Clamp) result = concat("if(", x, " > ", last, ", ", inside(after), ", ", result, ')');
        if (before != Wrap::Clamp) result = concat("if(", x, " < ", first, ", ", inside(before), ", ", result, ')');
        return result;
    }
};

AnimationCurve read_curve(AssetReader& reader, const Json& stored) {
    AnimationCurve curve{{},
                         static_cast<Wrap>(reader.choice(stored, "m_PreInfinity", 3)),
                         static_cast<Wrap>(reader.choice(stored, "m_PostInfinity", 3))};
    bool steps_to_next = false;
    for (const Json& key : stored["m_Curve"].items()) {
        const auto is_step = [&](std::string_view slope) { return key[slope].text().ends_with("Infinity"); };
        const auto slope = [&](std::string_view name) {
            // Unity's editor leaves such crumbs on keys that are meant to be flat.
            const bool is_tiny = six_places_distort(key[name].text());
            if (is_tiny) reader.note(key, concat("a slope of ", key[name].text(), " is read as 0"));
            return is_step(name) || is_tiny ? 0 : reader.number(key, name);
        };
        const HermiteKey next{reader.number(key, "time"), reader.number(key, "value"), slope("inSlope"),
                              slope("outSlope")};
        // An infinite slope keeps the value until the next key.
        if (!curve.keys.empty() && (steps_to_next || is_step("inSlope"))) {
            curve.keys.back().out_slope = 0;
            curve.keys.push_back({next.time - Number::from_millionths(1), curve.keys.back().value});
        }
        steps_to_next = is_step("outSlope");
        curve.keys.push_back(next);
        if (key.find("weightedMode") && key["weightedMode"].text() != "0") {
            reader.note(key, "this key's weights are left out, so the curve differs between it and its neighbours");
        }
    }
    if (curve.keys.empty()) curve.keys.emplace_back();
    return curve;
}

Json curve_json(const AnimationCurve& curve) {
    Json keys = Json::list();
    for (const HermiteKey& key : curve.keys) keys.push(Json::list({key.time, key.value, key.in_slope, key.out_slope}));
    return Json::object({{"interpolation", "cubic"}, {"keys", std::move(keys)}});
}

void translate_magnitude(Translation& translation, const UnityAsset& asset, const std::string& id) {
    const Dialect& dialect = *asset.dialect;
    AssetReader reader = translation.reader(asset);
    const AnimationCurve curve = read_curve(reader, asset.fields[dialect.curve]);
    std::string captured = "level", executed = captured;
    if (asset.fields.find(dialect.captured_attribute)) {
        const UnityAsset* attribute = reader.follow(asset.fields, dialect.captured_attribute, AssetRole::Attribute);
        if (!attribute && !reader.failed()) reader.fail(asset.fields, "it captures no attribute");
        if (reader.failed()) return;
        const bool of_target = reader.choice(asset.fields, dialect.capture_from, 2) == 1;
        captured = concat(of_target ? "target." : "source.", translation.attributes[attribute]);
        const bool is_live = reader.choice(asset.fields, dialect.capture_when, 2) == dialect.live_capture;
        executed = is_live ? concat("live(", captured, ')') : captured;
    }
    if (reader.failed()) return;
    translation.magnitudes[&asset] = {concat(id, '(', curve.wrapped(captured), ')'),
                                      concat(id, '(', curve.wrapped(executed), ')')};
    translation.add(asset, {AssetKind::Curve, id}, curve_json(curve));
}

}  // namespace

void translate_magnitudes(Translation& translation) {
    FreshIds fresh(translation.declared, Referent::Curve);
    for (const auto& [asset, id] : translation.ids_for(AssetRole::MagnitudeFormulas, AssetKind::Curve, fresh)) {
        translate_magnitude(translation, *asset, id);
    }
}

}  // namespace spellbench::tables::unity
