#pragma once

#include <cstdint>

#include "runtime/core/vocabulary.hpp"

namespace spellbench {

/// A set of up to 32 values of an enum, for records that must stay small. `Count` is the number of values in the enum.
template <class Enum, std::size_t Count = words_of<Enum>.size()>
class Flags {
    static_assert(Count > 0 && Count <= 32, "the enum has outgrown these bits: widen them, or use an EnumSet");

public:
    [[nodiscard]] constexpr bool has(Enum flag) const { return (bits_ & bit(flag)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    constexpr void set(Enum flag) { bits_ |= bit(flag); }
    constexpr void set_if(Enum flag, bool condition) { bits_ |= condition ? bit(flag) : 0; }
    constexpr void set_all(Flags others) { bits_ |= others.bits_; }
    constexpr void clear(Enum flag) { bits_ &= ~bit(flag); }

private:
    static constexpr std::uint32_t bit(Enum flag) { return std::uint32_t{1} << static_cast<unsigned>(flag); }

    std::uint32_t bits_ = 0;
};

}  // namespace spellbench
