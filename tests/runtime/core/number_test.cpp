#include "spellbench/number.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numbers>
#include <random>

#include "runtime/core/geometry.hpp"

namespace spellbench {
namespace {

/// Of every size, so that small numbers are as likely as large ones.
Number any_number(std::mt19937_64& random, unsigned most_bits) {
    const auto size = static_cast<std::int64_t>(random() >> (63 - random() % most_bits));
    return Number::saturated(random() % 2 == 0 ? size : -size);
}

long double exactly(Number number) { return static_cast<long double>(number.millionths()) / Number::scale; }

}  // namespace

TEST_CASE("numbers are read from their digits", "[number]") {
    CHECK(Number::parse("1.15") == 1.15_n);
    CHECK(Number::parse("-2.0000025") == -2.000003_n);
    CHECK(Number::parse("1005e-7") == 0.000101_n);
    CHECK(Number::parse("1004.9E-7") == 0.0001_n);
    CHECK(Number::parse("0e999999999999") == 0);
    CHECK(Number::parse("9e12") == Number::max());
    for (const char* text : {"9000000000000.000001", "1e999999999999", "", "-", ".", "1e", "1.2.3", "0x10", "1 "}) {
        CHECK(!Number::parse(text));
    }
}

TEST_CASE("a number's text reads back as that number", "[number]") {
    std::mt19937_64 random(1);
    for (int i = 0; i < 2000; ++i) {
        const Number number = any_number(random, 63);
        if (Number::parse(number.text()) != number) FAIL(number);
    }
    CHECK((-0.25_n).text() == "-0.25");
    CHECK(Number{100}.text() == "100");
}

TEST_CASE("roots are rounded exactly, at every size", "[number]") {
    std::mt19937_64 random(2);
    for (int i = 0; i < 2000; ++i) {
        const Number root = abs(any_number(random, 63));
        const auto whole = static_cast<std::uint64_t>(root.millionths());
        REQUIRE(root_rounded(squared_reach(root)) == whole);
        REQUIRE(root_rounded(squared_reach(root) + 1) == whole + 1);
    }
}

TEST_CASE("any power is right to one part in a million", "[number]") {
    std::mt19937_64 random(3);
    for (int i = 0; i < 2000; ++i) {
        const Number base = abs(any_number(random, 40)) + 0.000001_n;
        const Number exponent = any_number(random, 26);
        if (exponent.is_whole()) continue;
        Arithmetic arithmetic;
        const Number power = arithmetic.power(base, exponent);
        const long double expected = std::pow(exactly(base), exactly(exponent));
        CAPTURE(base, exponent, power);
        REQUIRE((arithmetic.overflowed() ? expected > 9e12L
                                         : std::abs(exactly(power) - expected) <= 5.1e-7L + expected * 1e-9L));
    }
}

TEST_CASE("facings and headings agree with trigonometry to the last place", "[geometry]") {
    constexpr long double degree = std::numbers::pi_v<long double> / 180;
    std::mt19937_64 random(4);
    for (int i = 0; i < 2000; ++i) {
        const Vector step{any_number(random, 60), 0, any_number(random, 60)};
        if (!covers_ground(step)) continue;
        const Number facing = facing_of(step);
        CAPTURE(step.x, step.z, facing);
        REQUIRE(std::abs(std::remainder(exactly(facing) - std::atan2(exactly(step.x), exactly(step.z)) / degree,
                                        360.0L)) <= 5.1e-7L);
        const Vector ahead = Heading(facing).step(1000);
        REQUIRE(std::abs(exactly(ahead.x) - 1000 * std::sin(exactly(facing) * degree)) <= 5.1e-7L);
        REQUIRE(std::abs(exactly(ahead.z) - 1000 * std::cos(exactly(facing) * degree)) <= 5.1e-7L);
    }
    CHECK(facing_of({-2, 5, 2}) == 315);
    CHECK(Heading(-90).step(Number::max()) == Vector{-Number::max(), 0, 0});
}

TEST_CASE("a point along a line loses no digit to the line's rounded length", "[geometry]") {
    CHECK(along({}, {0.000001_n, 0, 0.000001_n}, -1000) == Vector{-707.106781_n, 0, -707.106781_n});
}

}  // namespace spellbench
