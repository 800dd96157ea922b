#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace spellbench {

/// A set of values of a one-byte enum. It has room for all 256, so no enum can outgrow it.
template <class Enum>
class EnumSet {
    static_assert(sizeof(Enum) == 1);

public:
    constexpr EnumSet(std::initializer_list<Enum> values = {}) {
        for (const Enum value : values) add(value);
    }

    constexpr void add(Enum value) { words_[word(value)] |= bit(value); }
    constexpr void remove(Enum value) { words_[word(value)] &= ~bit(value); }
    [[nodiscard]] constexpr bool has(Enum value) const { return (words_[word(value)] & bit(value)) != 0; }

private:
    static constexpr std::size_t word(Enum value) { return static_cast<std::size_t>(value) / 64; }
    static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << static_cast<unsigned>(value) % 64; }

    std::array<std::uint64_t, 4> words_{};
};

}  // namespace spellbench
