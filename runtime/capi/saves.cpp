#include "runtime/capi/hosted_world.hpp"

// The C functions that save and restore.

using namespace spellbench;
using namespace spellbench::capi;

namespace {

std::string_view bytes_from(const void* bytes, size_t size) {
    return {static_cast<const char*>(required(bytes, "bytes")), size};
}

void give_bytes(const std::string& saved, const void** bytes, size_t* size) {
    required(bytes, "bytes");
    *required(size, "size") = saved.size();
    *bytes = saved.data();
}

sb_result restore_world(sb_world world, const void* bytes, size_t size, Matching matching) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("restore its world");
        if (const auto error = hosted.world.restore(bytes_from(bytes, size), matching))
            throw CallError{SB_BAD_INPUT, *error};
    });
}

}  // namespace

sb_result sb_save(sb_world world, const void** bytes, size_t* size) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("save its world");
        hosted.saved = hosted.world.save();
        give_bytes(hosted.saved, bytes, size);
    });
}

sb_result sb_restore(sb_world world, const void* bytes, size_t size) {
    return restore_world(world, bytes, size, Matching::AnyContent);
}

sb_result sb_restore_same_content(sb_world world, const void* bytes, size_t size) {
    return restore_world(world, bytes, size, Matching::SameContent);
}

sb_result sb_save_actor(sb_world world, sb_actor actor, const void** bytes, size_t* size) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("save an actor");
        hosted.saved_actor = hosted.world.save_actor(present_actor(hosted.world, actor));
        give_bytes(hosted.saved_actor, bytes, size);
    });
}

sb_result sb_load_actor(sb_world world, const void* bytes, size_t size, const sb_vector* position, const double* facing,
                        sb_actor* actor) {
    return on_world(world, [&](HostedWorld& hosted) {
        hosted.refuse_in_listener("load an actor");
        required(actor, "actor");
        const LoadActorDef def{optional_vector(position, "position"), optional_number(facing, "facing")};
        const LoadedActor loaded = hosted.world.load_actor(bytes_from(bytes, size), def);
        if (loaded.actor == ActorId::None) throw CallError{SB_BAD_INPUT, loaded.error};
        *actor = static_cast<sb_actor>(loaded.actor);
    });
}

sb_result sb_last_restore(sb_world world, sb_restore_report* report) {
    return on_world(world, [&](HostedWorld& hosted) {
        const RestoreReport& latest = hosted.world.last_restore();
        auto& reply = hosted.dropped;
        reply.clear();
        for (const std::string& sentence : latest.dropped) reply.add(reply.keep(sentence));
        *required(report, "report") = {latest.content_changed, reply.items().data(), reply.items().size()};
    });
}
