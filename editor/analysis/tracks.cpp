#include "editor/analysis/tracks.hpp"

#include <algorithm>
#include <sstream>

#include "editor/analysis/analysed_run.hpp"
#include "editor/language/language.hpp"

namespace spellbench {
namespace {

constexpr std::size_t most_unfolded_actors = 12;
constexpr std::size_t rows_of_a_folded_lane = 4;

bool contains_in_any_case(std::string_view text, std::string_view word) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return !std::ranges::search(text, word, {}, lower, lower).empty();
}

class TrackListBuilder {
public:
    TrackListBuilder(const AnalysedRun& run, const TrackChoices& choices)
        : database_(run.run.database()),
          choices_(choices),
          folds_actors_(choices.fold_actors.value_or(run.lanes.actors.size() > most_unfolded_actors + 1)) {
        std::istringstream filter(choices.filter);
        for (std::string word; filter >> word;) words_.push_back(word);
    }

    void add(const ActorLanes& actor) {
        if (actor.lanes.empty()) return;
        Track heading{.actor = &actor, .foldable = true};
        // A filter that names a lane is a wish to see it.
        heading.folded = (folds_actors_ && matches(actor, {})) != choices_.flipped.contains(actor.name);
        bool any_match = matches(actor, {});
        listed_.push_back(heading);
        for (const Lane* next : in_order_shown(actor)) {
            const Lane& lane = *next;
            if (!choices_.pinned.empty() && choices_.pinned.contains(Track{&actor, &lane}.path(database_))) {
                add_rows(pinned_, {.actor = &actor, .lane = &lane, .pinned = true});
            } else if (!choices_.hidden[index_of(lane.key.kind)] && matches(actor, lane_name(lane.key, database_))) {
                any_match = true;
                if (!heading.folded) add_rows(listed_, {&actor, &lane});
            }
        }
        if (!any_match) listed_.pop_back();
    }

    std::vector<Track> tracks() && {
        listed_.insert(listed_.begin(), pinned_.begin(), pinned_.end());
        return std::move(listed_);
    }

private:
    /// The plot of life stands under the damage that drives it.
    [[nodiscard]] std::vector<const Lane*> in_order_shown(const ActorLanes& actor) const {
        const LaneKey life = lane_key_of(database_.life);
        std::vector<const Lane*> lanes;
        for (const Lane& lane : actor.lanes) {
            if (lane.key.kind != LaneKind::Life) lanes.push_back(&lane);
        }
        std::ranges::stable_partition(
            lanes, [&](const Lane* lane) { return lane->key.kind <= LaneKind::Damage || lane->key == life; });
        return lanes;
    }

    [[nodiscard]] bool matches(const ActorLanes& actor, std::string_view lane) const {
        return std::ranges::all_of(words_, [&](const std::string& word) {
            return contains_in_any_case(actor.name, word) || contains_in_any_case(lane, word);
        });
    }

    void add_rows(std::vector<Track>& tracks, Track track) const {
        track.foldable = track.lane->rows.size() > rows_of_a_folded_lane;
        track.folded = track.foldable && !choices_.flipped.contains(track.path(database_));
        const std::size_t count = track.folded ? rows_of_a_folded_lane : track.lane->rows.size();
        for (; track.row < count; ++track.row) tracks.push_back(track);
    }

    const Definitions& database_;
    const TrackChoices& choices_;
    bool folds_actors_;
    std::vector<std::string> words_;
    std::vector<Track> pinned_, listed_;
};

constexpr std::array<std::string_view, lane_kind_count> lane_kind_names{
    translatable("life"),    translatable("casts"),     translatable("flights"),          translatable("zones"),
    translatable("summons"), translatable("cooldowns"), translatable("shared cooldowns"), translatable("recasts"),
    translatable("points"),  translatable("taken"),     translatable("effects"),          translatable("tags"),
    translatable("state"),   translatable("motion"),    translatable("attributes"),
};

}  // namespace

std::string Track::path(const Definitions& database) const {
    if (lane == nullptr) return actor->name;
    const LaneKind kind = lane->key.kind;
    const bool has_own_name = kind == LaneKind::Effect || kind == LaneKind::Attribute;
    return concat(actor->name, '/', lane_kind_names[index_of(kind)], has_own_name ? "/" : "",
                  has_own_name ? lane_name(lane->key, database) : "");
}

std::vector<Track> arrange_tracks(const AnalysedRun& run, const TrackChoices& choices) {
    TrackListBuilder builder(run, choices);
    for (const ActorLanes& actor : run.lanes.actors) builder.add(actor);
    return std::move(builder).tracks();
}

std::string_view lane_name(LaneKey key, const Definitions& database) {
    if (key.kind == LaneKind::Effect) return database.effects[EffectId{key.item}].id;
    if (key.kind == LaneKind::Attribute) return database.attributes[static_cast<AttributeId>(key.item)].id;
    return lane_kind_name(key.kind);
}

std::string_view lane_kind_name(LaneKind kind) { return tr(lane_kind_names[index_of(kind)]); }

const Lane* same_lane_in(const AnalysedRun& other, const ActorLanes& actor, LaneKey key, const Definitions& database) {
    const ActorLanes* namesake = other.lanes.counterpart_of(actor);
    if (namesake == nullptr) return nullptr;
    const std::string_view name = lane_name(key, database);
    if (key.kind == LaneKind::Effect) key.item = index_of(other.run.database().effect(name));
    if (key.kind == LaneKind::Attribute) key.item = index_of(other.run.database().attribute(name));
    return namesake->find(key);
}

}  // namespace spellbench
