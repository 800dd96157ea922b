#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "runtime/link/line.hpp"

namespace spellbench {
struct Definitions;
}

namespace spellbench::linking {

/// A bundle, with its compiled content or the reason why it did not compile.
struct NewContent {
    explicit NewContent(std::string text);

    std::string bundle, problem;
    std::shared_ptr<const Definitions> database;
};

struct Request {
    MessageKind kind = MessageKind::Pause;
    std::string command;
    std::optional<NewContent> content;
};

/// The editor's requests, queued for the game's thread. Content is compiled before it is queued.
class Inbox {
public:
    struct News {
        PeerId editor = PeerId::None;
        std::vector<Request> requests;  ///< The requests from that editor.
    };

    [[nodiscard]] Line::Handlers handlers();
    [[nodiscard]] bool has_news() const { return has_news_.load(std::memory_order_relaxed); }
    News take();

private:
    bool add(Message message);

    std::atomic<bool> has_news_ = false;
    std::mutex mutex_;
    News news_;
};

}  // namespace spellbench::linking
