#include "runtime/capi/results.hpp"

#include <array>

namespace spellbench::capi {
namespace {

// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 8192> last_message;

}  // namespace

sb_result report(sb_result code, std::string_view message) noexcept {
    if (message.size() >= last_message.size()) {
        message = message.substr(0, last_message.size() - 1);
        message = message.substr(0, message.find_last_of(" \n"));
    }
    last_message[message.copy(last_message.data(), message.size())] = '\0';
    return code;
}

sb_result report(const Outcome& outcome) {
    if (outcome) return SB_OK;
    if (outcome.refusal == Refusal::NoActor) return report(SB_NO_ACTOR, "an actor of this call is not in the world");
    return report(SB_REFUSED, word_for(*outcome.refusal));
}

CallError bad_input(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        if (!lines.empty()) lines += '\n';
        lines += describe(problem);
    }
    return {SB_BAD_INPUT, lines};
}

}  // namespace spellbench::capi

const char* sb_message() { return spellbench::capi::last_message.data(); }
