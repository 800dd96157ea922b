#include "runtime/sim/state/schedule.hpp"

#include <utility>

namespace spellbench::rules {
namespace {

/// As one comparison, which costs no mispredicted branch. No timer is due before time 0.
UnsignedWide key_of(const Timer& timer) {
    return UnsignedWide{static_cast<std::uint64_t>(timer.due.millionths())} << 64U | timer.order;
}

}  // namespace

Slot<Timer> Schedule::add(Time now, Time delay, const Task& task) {
    const Slot<Timer> slot = timers_.emplace([&] {
        return Timer{.due = now + delay, .order = Timer::order_of(task), .owner = task.owner, .work = task.work};
    });
    link(slot, delay);
    return slot;
}

void Schedule::move(Slot<Timer> slot, Time now, Time delay) {
    unlink(slot);
    timers_[slot].due = now + delay;
    link(slot, delay);
}

void Schedule::cancel(Slot<Timer>& slot) {
    if (!slot) return;
    unlink(slot);
    timers_.release(slot);
    slot = {};
}

std::uint8_t Schedule::lane_for(Time delay, const Timer& timer) {
    const std::uint64_t key =
        static_cast<std::uint64_t>(delay.millionths()) << Timer::phase_bits | timer.order >> Timer::rank_bits;
    if (lanes_[timer.lane].delay_and_phase == key) return timer.lane;
    // Sharing a lane with another delay is slower but never wrong, so a crowded table just gives one away.
    constexpr std::size_t neighbours = 4;
    const std::size_t home = key * 0x9e3779b97f4a7c15U >> 57U;
    std::size_t chosen = home;
    for (std::size_t i = 0; i < neighbours; ++i) {
        if (lanes_[home ^ i].delay_and_phase == key) return static_cast<std::uint8_t>(home ^ i);
        if (!lanes_[home ^ i].last) chosen = home ^ i;
    }
    lanes_[chosen].delay_and_phase = key;
    return static_cast<std::uint8_t>(chosen);
}

void Schedule::link(Slot<Timer> slot, Time delay) {
    Timer& timer = timers_[slot];
    timer.lane = lane_for(delay, timer);
    timer.next = {};
    const Slot<Timer> last = std::exchange(lanes_[timer.lane].last, slot);
    if (last && key_of(timer) >= key_of(timers_[last])) [[likely]] {
        timers_[last].next = slot;
        timer.before = last.index;
        timer.leads = false;
    } else {
        start_chain(slot);
    }
}

SPELLBENCH_NOINLINE void Schedule::start_chain(Slot<Timer> slot) {
    heap_.emplace_back();
    sift_up(heap_.size() - 1, slot);
}

void Schedule::unlink(Slot<Timer> slot) {
    const Timer& timer = timers_[slot];
    const Slot<Timer> previous = timer.leads ? Slot<Timer>{} : Slot<Timer>{timer.before};
    if (lanes_[timer.lane].last == slot) lanes_[timer.lane].last = previous;
    if (previous) {
        timers_[previous].next = timer.next;
        if (timer.next) timers_[timer.next].before = previous.index;
    } else if (timer.next) {
        sift_down(timer.before, timer.next);
    } else {
        end_chain(timer);
    }
}

SPELLBENCH_NOINLINE void Schedule::end_chain(const Timer& timer) {
    const Leader last = heap_.back();
    heap_.pop_back();
    const std::size_t gap = timer.before;
    if (gap == heap_.size()) return;
    last.key < key_of(timer) ? sift_up(gap, last.timer) : sift_down(gap, last.timer);
}

void Schedule::put(std::size_t place, UnsignedWide key, Slot<Timer> slot) {
    heap_[place].key = key;
    heap_[place].timer = slot;
    timers_[slot].before = static_cast<std::uint32_t>(place);
}

void Schedule::sift_up(std::size_t place, Slot<Timer> slot) {
    timers_[slot].leads = true;
    const UnsignedWide key = key_of(timers_[slot]);
    while (place > 0) {
        const std::size_t parent = (place - 1) / children;
        if (heap_[parent].key <= key) break;
        put(std::exchange(place, parent), heap_[parent].key, heap_[parent].timer);
    }
    put(place, key, slot);
}

SPELLBENCH_NOINLINE void Schedule::sift_down(std::size_t place, Slot<Timer> slot) {
    timers_[slot].leads = true;
    const UnsignedWide key = key_of(timers_[slot]);
    // When this timer fires, the next of its chain takes its place here.
    if (const Slot<Timer> next = timers_[slot].next) SPELLBENCH_PREFETCH(&timers_[next]);
    const std::size_t size = heap_.size();
    for (std::size_t first = place * children + 1; first < size; first = place * children + 1) {
        std::size_t child = first;
        UnsignedWide least = heap_[first].key;
        for (std::size_t other = first + 1; other < std::min(first + children, size); ++other) {
            child = heap_[other].key < least ? other : child;
            least = heap_[other].key < least ? heap_[other].key : least;
        }
        if (least >= key) break;
        put(std::exchange(place, child), least, heap_[child].timer);
    }
    put(place, key, slot);
}

}  // namespace spellbench::rules
