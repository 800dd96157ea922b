#include "runtime/link/journal.hpp"

#include <algorithm>
#include <utility>

#include "spellbench/world.hpp"

namespace spellbench::linking {

Journal::Journal(World& world, std::string bundle) : world_(world), bundle_(std::move(bundle)) {
    world_.report_to(this);
}

Journal::~Journal() { world_.report_to(nullptr); }

std::string Journal::opening() const {
    std::string messages;
    append_message(messages, MessageKind::Content, bundle_);
    append_start(messages);
    return messages;
}

void Journal::append_start(std::string& out) const {
    append_message(out, MessageKind::Start, encode({world_.now(), seed_, world_.save()}));
}

void Journal::end_frame(Hashed hashed) {
    if (!wants_inputs || world_.next_due() == world_.now()) return;
    Checkpoint end{world_.now(), world_.last_event()};
    if (hashed == Hashed::Yes || can_afford_hash()) {
        end.hash = world_.hash();
        events_when_hashed_ = index_of(end.last_event);
    } else if (inputs_.empty() && end.time == written_.time && end.last_event == written_.last_event) {
        return;
    }
    written_ = end;
    body_.clear();
    append_encoded(body_, end);
    body_ += inputs_;
    inputs_.clear();
    message_.clear();
    append_message(message_, MessageKind::Frame, body_);
    write(message_);
}

/// A hash walks the whole state, so hashes are as far apart as keeps them to a small share of the game's work.
bool Journal::can_afford_hash() {
    constexpr std::size_t state_bytes_per_event = 2;
    if (index_of(world_.last_event()) - events_when_hashed_ <= events_between_hashes_) return false;
    const bool is_first = events_between_hashes_ == 0;
    events_between_hashes_ = world_.state_bytes() / state_bytes_per_event;
    return !is_first;
}

bool Journal::swap_content(std::shared_ptr<const Definitions> database, std::string bundle) {
    bundle_.swap(bundle);
    bundle_is_new_ = true;
    const bool swapped = world_.swap_content(std::move(database));
    bundle_is_new_ = false;
    if (!swapped) bundle_.swap(bundle);
    return swapped;
}

void Journal::before_replacing() {
    // A game that rolls back does this on every frame.
    end_frame(bundle_is_new_ ? Hashed::Yes : Hashed::IfAffordable);
}

void Journal::on_start(std::uint64_t seed) {
    seed_ = seed;
    inputs_.clear();
    written_ = {world_.now(), world_.last_event()};
    events_when_hashed_ = std::min<std::uint64_t>(events_when_hashed_, index_of(written_.last_event));
    if (!wants_inputs) return;
    std::string messages;
    if (bundle_is_new_) append_message(messages, MessageKind::Content, bundle_);
    append_start(messages);
    write(messages);
}

void Journal::on_input(HostInput& input) {
    // A host may make any number of calls without advancing.
    constexpr std::size_t most_waiting_bytes = std::size_t{64} << 10U;
    if (inputs_.size() > most_waiting_bytes && input.within == EventId::None) end_frame(Hashed::IfAffordable);
    append_encoded(inputs_, input);
}

}  // namespace spellbench::linking
