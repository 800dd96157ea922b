#include "runtime/capi/world_table.hpp"

namespace spellbench::capi {

WorldTable::Place& WorldTable::place_of(sb_world handle) const {
    const auto index = static_cast<std::size_t>(handle % capacity);
    Block* block = blocks_[index / block_size].load(std::memory_order_acquire);
    if (handle == 0 || block == nullptr) throw bad_handle("world", handle);
    return (*block)[index % block_size];
}

sb_world WorldTable::add(std::shared_ptr<HostedWorld> world) {
    const std::scoped_lock free_lock(free_mutex_);
    if (free_.empty()) {
        if (block_count_ == blocks_.size()) throw CallError{SB_NOT_NOW, concat("there are ", capacity, " worlds")};
        // With room for every place, removing a world cannot fail.
        free_.reserve((block_count_ + 1) * block_size);
        blocks_[block_count_].store(new Block, std::memory_order_release);
        for (std::size_t i = 0; i < block_size; ++i) free_.push_back(block_count_ * block_size + i);
        ++block_count_;
    }
    const sb_world handle = fresh_handle() | free_.back();
    free_.pop_back();
    Place& place = place_of(handle);
    const std::scoped_lock lock(place.mutex);
    place.handle = handle;
    place.world = std::move(world);
    return handle;
}

std::shared_ptr<HostedWorld> WorldTable::at(sb_world handle) const {
    Place& place = place_of(handle);
    const std::scoped_lock lock(place.mutex);
    if (place.handle != handle) throw bad_handle("world", handle);
    return place.world;
}

std::shared_ptr<HostedWorld> WorldTable::remove(sb_world handle) {
    Place& place = place_of(handle);
    const std::scoped_lock free_lock(free_mutex_);
    const std::scoped_lock lock(place.mutex);
    if (place.handle != handle) throw bad_handle("world", handle);
    place.handle = 0;
    free_.push_back(static_cast<std::size_t>(handle % capacity));
    return std::move(place.world);
}

}  // namespace spellbench::capi
