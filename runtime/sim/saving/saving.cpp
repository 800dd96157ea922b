#include "runtime/sim/saving/saving.hpp"

#include "runtime/core/text.hpp"
#include "runtime/sim/saving/restore.hpp"
#include "runtime/sim/saving/snapshot_reader.hpp"
#include "runtime/sim/saving/snapshot_writer.hpp"

namespace spellbench::rules {
namespace {

constexpr std::string_view world_signature = "SpellbenchWorld\n", actor_signature = "SpellbenchActor\n";
constexpr std::size_t checksum_size = 16;

std::string checksum_of(std::string_view bytes) { return hash_text(Hasher{}.add(bytes).value()); }

}  // namespace

std::string seal_snapshot(std::string_view snapshot, std::uint64_t content_hash, SaveOf kind) {
    std::string bytes(kind == SaveOf::World ? world_signature : actor_signature);
    BinaryWriter{bytes}(save_version, content_hash);
    bytes += snapshot;
    return bytes += checksum_of(bytes);
}

std::string save_state(Sim& sim) {
    std::string snapshot;
    write_snapshot(sim, snapshot);
    return seal_snapshot(snapshot, sim.db().hash);
}

OpenedSave open_save(std::string_view bytes, SaveOf kind) {
    const bool is_world = kind == SaveOf::World;
    const std::string_view signature = is_world ? world_signature : actor_signature;
    if (bytes.starts_with(is_world ? actor_signature : world_signature))
        return {is_world ? "this is a saved actor, not a World" : "this is a saved World, not an actor"};
    if (!bytes.starts_with(signature)) return {concat("this is not a saved Spellbench ", is_world ? "World" : "actor")};
    const std::size_t body_size = std::max(bytes.size(), signature.size() + checksum_size) - checksum_size;
    if (bytes.substr(body_size) != checksum_of(bytes.substr(0, body_size)))
        return {"the saved state is cut off or altered"};
    BinaryReader read(bytes.substr(0, body_size).substr(signature.size()));
    OpenedSave save;
    read(save.version, save.content_hash);
    save.snapshot = read.rest();
    if (save.version < (is_world ? 1U : 2U) || save.version > save_version) {
        save.error = concat("the state was saved in version ", save.version,
                            " of the format; this runtime reads up to version ", save_version);
    }
    return save;
}

std::optional<std::string> restore_state(Sim& sim, const OpenedSave& save, SavedUnder content, Outlines& outlines) {
    if (save.error) return save.error;
    // Version 1 has no outlines, so only its own content can tell what it means.
    if (save.version == 1) content = SavedUnder::SameContent;
    if (content == SavedUnder::SameContent && save.content_hash != sim.db().hash) {
        return concat("the state was saved with other content (", hash_text(save.content_hash), ", not ",
                      hash_text(sim.db().hash), ")",
                      save.version == 1 ? "; a save of version 1 holds no names, so it needs the content that made it: "
                                          "restore it under that, and save it again"
                                        : "");
    }
    auto snapshot = read_snapshot(sim, save.snapshot, save.version, content, outlines);
    if (!snapshot) return "the saved state is malformed";
    if (!rebuild(sim, *snapshot, content, outlines)) return "the saved state does not fit together";
    return std::nullopt;
}

}  // namespace spellbench::rules
