#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <type_traits>

#include "spellbench/content.hpp"
#include "spellbench/spellbench.h"
#include "spellbench/world.hpp"

// How the C API reports results: a code, and a message for sb_message().
namespace spellbench::capi {

/// A mistake by the caller. It is never thrown while the World is being changed, so the World stays usable.
struct CallError {
    sb_result code;
    std::string message;
};

/// Sets this thread's message, and returns `code`.
sb_result report(sb_result code, std::string_view message) noexcept;
sb_result report(const Outcome& outcome);

CallError bad_input(const Problems& problems);

/// Runs the body of a C function, which may return a result, and catches every exception.
template <class Body>
sb_result guarded(Body body) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
            return SB_OK;
        } else {
            return body();
        }
    } catch (const CallError& mistake) {
        return report(mistake.code, mistake.message);
    } catch (const std::exception& error) {
        return report(SB_FAILED, error.what());
    } catch (...) {
        return report(SB_FAILED, "a listener threw an exception");
    }
}

}  // namespace spellbench::capi
