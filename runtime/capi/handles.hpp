#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "runtime/capi/results.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::capi {

/// The low bits of a handle, in which a world's has its place in the WorldTable.
inline constexpr unsigned place_bits = 20;

/// All kinds of handle share one counter, so a handle of the wrong kind, or from another world, is never found.
inline std::uint64_t fresh_handle() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count << place_bits;
}

inline CallError bad_handle(std::string_view sort, std::uint64_t handle) {
    return {SB_BAD_HANDLE, concat("the ", sort, " handle is ", handle == 0 ? "null" : "stale")};
}

/// Maps numeric handles to objects. Unlike a pointer, a handle can be validated.
template <class Object>
class Handles {
public:
    explicit Handles(std::string_view sort) : sort_(sort) {}

    std::uint64_t add(std::shared_ptr<Object> object) {
        const std::scoped_lock lock(mutex_);
        return objects_.emplace(fresh_handle(), std::move(object)).first->first;
    }

    [[nodiscard]] std::shared_ptr<Object> at(std::uint64_t handle) const {
        const std::scoped_lock lock(mutex_);
        return find(handle)->second;
    }

    /// Returns the object, so that it is destroyed outside the lock.
    std::shared_ptr<Object> remove(std::uint64_t handle) {
        const std::scoped_lock lock(mutex_);
        return std::move(objects_.extract(find(handle)).mapped());
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        objects_.clear();
    }

private:
    [[nodiscard]] auto find(std::uint64_t handle) const {
        const auto found = objects_.find(handle);
        if (found != objects_.end()) return found;
        throw bad_handle(sort_, handle);
    }

    std::string_view sort_;
    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::shared_ptr<Object>> objects_;
};

}  // namespace spellbench::capi
