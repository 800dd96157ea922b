#include "runtime/sim/saving/saving.hpp"

#include "runtime/core/text.hpp"
#include "runtime/sim/saving/restore.hpp"
#include "runtime/sim/saving/snapshot_reader.hpp"
#include "runtime/sim/saving/snapshot_writer.hpp"

namespace spellbench::rules {
namespace {

constexpr std::string_view save_signature = "SpellbenchWorld\n";
constexpr std::size_t checksum_size = 16;

std::string checksum_of(std::string_view bytes) { return hash_text(Hasher{}.add(bytes).value()); }

}  // namespace

std::string seal_snapshot(std::string_view snapshot, std::uint64_t content_hash) {
    std::string bytes(save_signature);
    BinaryWriter{bytes}(save_version, content_hash);
    bytes += snapshot;
    return bytes += checksum_of(bytes);
}

std::string save_state(Sim& sim) {
    std::string snapshot;
    write_snapshot(sim, snapshot);
    return seal_snapshot(snapshot, sim.db().hash);
}

std::optional<std::string> restore_state(Sim& sim, std::string_view bytes, SavedUnder content, Outlines& outlines) {
    if (!bytes.starts_with(save_signature)) return "this is not a saved Spellbench World";
    const std::size_t body_size = std::max(bytes.size(), save_signature.size() + checksum_size) - checksum_size;
    if (bytes.substr(body_size) != checksum_of(bytes.substr(0, body_size)))
        return "the saved state is cut off or altered";
    BinaryReader read(bytes.substr(0, body_size).substr(save_signature.size()));
    std::uint32_t version = 0;
    std::uint64_t saved_with = 0;
    read(version, saved_with);
    if (version < 1 || version > save_version) {
        return concat("the state was saved in version ", version, " of the format; this runtime reads up to version ",
                      save_version);
    }
    // Version 1 has no outlines, so only its own content can tell what it means.
    if (version == 1) content = SavedUnder::SameContent;
    if (content == SavedUnder::SameContent && saved_with != sim.db().hash) {
        return concat("the state was saved with other content (", hash_text(saved_with), ", not ",
                      hash_text(sim.db().hash), ")");
    }
    auto snapshot = read_snapshot(sim, read.rest(), version, content, outlines);
    if (!snapshot) return "the saved state is malformed";
    if (!rebuild(sim, *snapshot, content, outlines)) return "the saved state does not fit together";
    return std::nullopt;
}

}  // namespace spellbench::rules
