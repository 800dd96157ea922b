#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "runtime/link/messages.hpp"

namespace spellbench {
class World;
struct Definitions;
}  // namespace spellbench

namespace spellbench::linking {

/// Turns the game's calls on a World into messages, while `wants_inputs` is set.
class Journal : public HostObserver {
public:
    /// `bundle` is the text of the World's content.
    Journal(World& world, std::string bundle);
    ~Journal() override;
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Returns the messages that a new reader needs: the content and the state. Call it only at the start or just after
    /// `end_frame`.
    [[nodiscard]] std::string opening() const;
    enum class Hashed : bool { IfAffordable, Yes };
    /// Writes the inputs so far with a checkpoint, unless steps are still due at this instant.
    void end_frame(Hashed hashed);
    /// Returns false if the World refused the content. `database` must be the compiled form of `bundle`.
    bool swap_content(std::shared_ptr<const Definitions> database, std::string bundle);

protected:
    /// `messages` holds only complete messages.
    virtual void write(std::string_view messages) = 0;
    [[nodiscard]] World& world() const { return world_; }

private:
    void on_start(std::uint64_t seed) override;
    void before_replacing() override;
    void on_input(HostInput& input) override;
    void after_advance() override { end_frame(Hashed::IfAffordable); }
    void append_start(std::string& out) const;
    [[nodiscard]] bool can_afford_hash();

    World& world_;
    std::string bundle_;
    bool bundle_is_new_ = false;
    std::uint64_t seed_ = 0;
    std::string inputs_, body_, message_;  ///< The last two are buffers, kept to avoid allocating each frame.
    Checkpoint written_;
    std::uint64_t events_when_hashed_ = 0, events_between_hashes_ = 0;
};

}  // namespace spellbench::linking
