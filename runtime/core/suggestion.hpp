#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace spellbench {

/// Finds the name that a misspelt one most likely meant. Pass it each candidate in turn.
class NearestName {
public:
    explicit NearestName(std::string_view misspelt);

    void consider(std::string_view candidate);
    /// Empty if no candidate was similar enough.
    [[nodiscard]] const std::string& best() const { return best_; }
    /// Returns `; did you mean 'poison'?`, or an empty text.
    [[nodiscard]] std::string hint() const;

private:
    std::u32string misspelt_;
    std::string best_;
    std::size_t best_distance_;
};

/// Gives hints for all the mistakes of one run. It stops searching long lists once it has done a fixed amount of
/// work, so that a great many mistakes among a great many names cannot take quadratic time.
class Suggester {
public:
    /// Returns `; did you mean 'poison'?`, or an empty text. `name_of` gives a candidate's name.
    template <class Candidates, class NameOf = std::identity>
    std::string hint(std::string_view misspelt, const Candidates& candidates, NameOf name_of = {}) {
        NearestName nearest(misspelt);
        std::size_t seen = 0;
        for (const auto& candidate : candidates) {
            if (++seen > always_searched && ++spent_ > budget) break;
            nearest.consider(std::invoke(name_of, candidate));
        }
        return nearest.hint();
    }

private:
    static constexpr std::size_t always_searched = 64, budget = 200'000;
    std::size_t spent_ = 0;
};

/// A hint for a single mistake.
template <class Candidates, class NameOf = std::identity>
std::string did_you_mean(std::string_view misspelt, const Candidates& candidates, NameOf name_of = {}) {
    return Suggester().hint(misspelt, candidates, name_of);
}

/// `'a', 'b' and 'c'`, with `last_link` as the last word between them. A list of over `most_shown` is cut short.
std::string quoted_list(std::span<const std::string_view> names, std::string_view last_link,
                        std::size_t most_shown = SIZE_MAX);

}  // namespace spellbench
