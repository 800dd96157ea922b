#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spellbench {

/// The actor ids that a scenario may name. A crowd is held as its id and count, however large it is.
class ActorNames {
public:
    /// `outer`, if any, holds further ids and outlives this.
    explicit ActorNames(const ActorNames* outer = nullptr) : outer_(outer) {}

    /// An actor that is there from the start, or with a `count` the actors `id_1`, `id_2`…
    void add(std::string_view id, std::optional<std::uint32_t> count);
    /// The same for a `spawn`, whose ids take a further suffix when they are in use.
    void add_spawned(std::string_view id, std::optional<std::uint32_t> count);

    [[nodiscard]] bool has(std::string_view id) const;
    /// Whether `id` is that of an entry with a `count`.
    [[nodiscard]] bool has_crowd(std::string_view id) const;
    /// Whether `id` is one of those that an entry with a `count` stands for.
    [[nodiscard]] bool has_in_crowd(std::string_view id) const;
    /// For suggestions. Of a crowd it gives only the first few.
    [[nodiscard]] const std::vector<std::string>& ids() const { return ids_; }

private:
    struct Entry {
        bool alone = false, spawned = false;
        std::uint32_t crowd = 0;
    };
    Entry& enter(std::string_view id, std::optional<std::uint32_t> count);

    const ActorNames* outer_;
    std::map<std::string, Entry, std::less<>> entries_;
    std::vector<std::string> ids_;
};

}  // namespace spellbench
