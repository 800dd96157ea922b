#include "editor/project/history.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "editor/project/overrides.hpp"
#include "runtime/assets/canonical.hpp"

namespace spellbench {

AssetState AssetState::of_edited(const AssetKey& key, const Asset& asset, const Assets* project) {
    const auto heir = project ? find_heir(*project, key, *asset.value) : std::nullopt;
    auto visible = heir ? without_hidden_overrides(*asset.value, *heir, key.shape())
                        : without_hidden_fields(*asset.value, key.shape());
    return {asset, visible ? std::make_shared<const Json>(std::move(*visible)) : asset.value};
}

void History::push(UndoStep step) {
    std::ranges::sort(step.changes, {}, &Change::key);
    const bool continues_gesture = !gesture_.empty() && step.gesture == gesture_;
    gesture_ = step.gesture;
    if (!continues_gesture) {
        steps_.resize(done_++);
        steps_.push_back(std::move(step));
        return;
    }
    std::ranges::move(step.renamings, std::back_inserter(steps_.back().renamings));
    std::vector<Change>& merged = steps_.back().changes;
    for (Change& change : step.changes) {
        const auto place = std::ranges::lower_bound(merged, change.key, {}, &Change::key);
        if (place != merged.end() && place->key == change.key) {
            place->after = std::move(change.after);
        } else {
            merged.insert(place, std::move(change));
        }
    }
}

const UndoStep* History::step_back() {
    end_gesture();
    return done_ > 0 ? &steps_[--done_] : nullptr;
}

const UndoStep* History::step_forward() {
    end_gesture();
    return done_ < steps_.size() ? &steps_[done_++] : nullptr;
}

}  // namespace spellbench
