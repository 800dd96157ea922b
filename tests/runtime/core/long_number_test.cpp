#include "runtime/core/long_number.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

namespace spellbench {
namespace {

LongNumber long_of(std::string_view digits) { return LongNumber::parse(digits).value(); }

TEST_CASE("a long number reads and prints eighteen places, up to 10^20", "[long number]") {
    for (const char* digits : {"0", "-0.000000000000000001", "12.5", "-99999999999999999999.999999999999999999"})
        CHECK(long_of(digits).text() == digits);
    CHECK(long_of("1e20").is_in_range());
    CHECK(!(long_of("1e20") + long_of("1e-18")).is_in_range());
    CHECK(!LongNumber::parse("1.1e20"));
}

// The expected values are from Python's fractions.
TEST_CASE("long products and quotients round halves away from zero at the eighteenth place", "[long number]") {
    struct Case {
        const char *a, *b, *product, *quotient;
    };
    const Case cases[]{
        {"2", "3", "6", "0.666666666666666667"},
        {"-1.000001", "0.000007", "-0.000007000007", "-142857.285714285714285714"},
        {"0.333333333333333333", "-30", "-9.99999999999999999", "-0.011111111111111111"},
        {"0.000000000000000005", "0.1", "0.000000000000000001", "0.00000000000000005"},
        {"123456789.123456789123456789", "987654321.987654321987654321", "121932631356500531.591068431581771069",
         "0.1249999988609375"},
        {"0.7", "99999999999999999999.999999999999999999", "69999999999999999999.999999999999999999", "0"},
        {"-9000000000000", "1234567.5", "-11111107500000000000", "-7290002.369250770006500252"},
    };
    for (const auto& [a, b, product, quotient] : cases) {
        CHECK((long_of(a) * long_of(b)).text() == product);
        CHECK((long_of(a) / long_of(b)).text() == quotient);
    }
    CHECK(!(long_of("1e20") * long_of("-1e20")).is_in_range());
    CHECK(!(long_of("1e20") / long_of("1e-18")).is_in_range());
}

TEST_CASE("a long number rounds to six places with halves away from zero", "[long number]") {
    CHECK(long_of("0.0000005").rounded() == 0.000001_n);
    CHECK(long_of("-0.0000005").rounded() == -0.000001_n);
    CHECK(long_of("-0.000000499999999999").rounded() == 0);
    CHECK(!long_of("1e13").rounded());
    CHECK(LongNumber::from_double(0.1)->text() == "0.100000000000000006");
}

TEST_CASE("six places may change a number by 1% at most", "[number]") {
    for (const char* digits : {"0.0000004", "-1e-7", "0.0000015", "1e-40", "0.0000495"}) {
        CHECK(six_places_distort(digits));
        CHECK(!Number::parse(digits));
    }
    for (const char* digits : {"0", "0.000001", "0.000001005", "0.3333333", "0.0000505", "0e-9"})
        CHECK(Number::parse(digits));
}

template <std::size_t Size>
struct Digits {
    consteval Digits(const char (&text)[Size]) { std::copy_n(text, Size, characters); }
    char characters[Size]{};
};

template <Digits Text>
constexpr bool is_literal =
    requires { typename std::integral_constant<std::int64_t, operator""_n(Text.characters).millionths()>; };

static_assert(is_literal<"0.333333"> && !is_literal<"0.3333333"> && !is_literal<"1e3"> && !is_literal<"0x10"> &&
              !is_literal<"9000000000001">);

}  // namespace
}  // namespace spellbench
