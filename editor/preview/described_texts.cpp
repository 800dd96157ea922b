#include "editor/preview/described_texts.hpp"

#include <algorithm>

#include "editor/playback/worker.hpp"
#include "editor/preview/default_casters.hpp"
#include "editor/preview/reachable_assets.hpp"
#include "runtime/assets/based_on.hpp"
#include "runtime/content/compile.hpp"
#include "runtime/content/texts.hpp"
#include "runtime/content/valid_part.hpp"
#include "spellbench/world.hpp"

namespace spellbench {
namespace {

/// The subject with `description` as its only text, and all that it and the actor lead to. So a mistake in any other
/// text does not hide this one.
Assets assets_for_text(Assets assets, const DescribedTexts& texts, const std::string& description) {
    const auto put_description = [&](Assets& into) {
        Json subject = *find_asset(into, texts.subject)->value;
        subject.set("description", description);
        into[*texts.subject.kind][texts.subject.id].value = std::make_shared<const Json>(std::move(subject));
    };
    put_description(assets);
    const std::array<AssetKey, 2> roots{texts.subject, {AssetKind::Actor, texts.actor}};
    Assets reached = assets_reached_from(assets, roots);
    drop_texts(reached);
    put_description(reached);
    return reached;
}

std::optional<Description> work_out(const Assets& assets, const DescribedTexts& texts, Number level) {
    Problems listed_elsewhere;
    const auto database = compile(assets, listed_elsewhere);
    if (!database) return std::nullopt;
    World world(database, 1);
    const AssetRef asset = asset_ref(*database, *texts.subject.kind, texts.subject.id);
    const bool is_actor = texts.subject.kind == AssetKind::Actor;
    const ActorId actor =
        world.spawn({.id = "actor", .from = texts.actor, .level = is_actor ? std::nullopt : std::optional(level)});
    return world.description(asset, {.actor = actor, .rank = texts.has_own_rank ? std::nullopt : std::optional(level)});
}

}  // namespace

DescribedTexts work_out_descriptions(const Assets& assets, const AssetKey& subject, const PreviewSettings& settings,
                                     const JobProgress& progress) {
    DescribedTexts texts{subject};
    if (std::ranges::count(described_kinds, subject.kind) == 0 || !find_asset(assets, subject)) return texts;
    const Assets own = flattened(assets_reached_from(assets, {&subject, 1}));
    std::map<std::string, std::string> written{{"", (*find_asset(own, subject)->value)["description"].text()}};
    for (const auto& [language, file] : assets[AssetKind::Language])
        written[language] = (*file.value)[word_for(*subject.kind)][subject.id]["description"].text();
    std::erase_if(written, [](const auto& text) { return text.second.empty(); });
    if (written.empty()) return texts;

    texts.has_own_rank = subject.kind == AssetKind::Skill && find_asset(own, subject)->value->find("level");
    texts.actor =
        subject.kind == AssetKind::Actor ? subject.id : DefaultCasters(assets).caster_of(subject, settings).actor;
    for (const auto& [language, description] : written) {
        if (progress.cancelled) break;
        if (auto result = work_out(assets_for_text(assets, texts, description), texts, settings.level))
            texts.by_language[language] = std::move(*result);
    }
    return texts;
}

}  // namespace spellbench
