#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "spellbench/ids.hpp"

namespace spellbench {

/// Mixes the bits of `x` (the SplitMix64 finaliser). Different inputs give different outputs.
constexpr std::uint64_t scatter(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31U);
}

/// A 64-bit hash that is the same on every platform. It detects accidental changes, but is not cryptographic.
class Hasher {
public:
    constexpr Hasher& add(std::uint64_t word) {
        state_ = scatter(state_ ^ word) + 0x9e3779b97f4a7c15U;
        return *this;
    }
    constexpr Hasher& add(std::string_view bytes) {
        std::uint64_t word = 0;
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            word = word << 8U | static_cast<unsigned char>(bytes[i]);
            if (i % 8 == 7) add(std::exchange(word, 0));
        }
        return add(word).add(bytes.size());
    }
    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0x5be11be9c45be11bU;
};

constexpr Symbol symbol_of(std::string_view text) { return Symbol{Hasher{}.add(text).value()}; }

/// A name with its precomputed hash.
struct Name {
    Name() = default;
    explicit Name(std::string from) : text(std::move(from)), symbol(symbol_of(text)) {}

    std::string text;
    Symbol symbol{};
};

/// Returns the hash as sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace spellbench
