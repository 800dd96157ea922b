#include "tests/runtime/support/generated_project.hpp"

#include <string_view>

#include "runtime/core/hash.hpp"
#include "tests/runtime/support/project_grammar.hpp"

namespace spellbench::testing {
namespace {

const Grammar& whole_grammar() {
    static const Grammar rules = [] {
        Grammar all = project_grammar();
        for (const auto& [name, choices] : kit_grammar())
            all[name].insert(all[name].end(), choices.begin(), choices.end());
        return all;
    }();
    return rules;
}

class Expansion {
public:
    explicit Expansion(std::uint64_t seed) : seed_(seed) {}

    std::string of(std::string_view rule) {
        expand_rule(rule);
        return std::move(text_);
    }

private:
    std::size_t below(std::size_t count) { return Hasher{}.add(seed_).add(draws_++).value() % count; }

    void expand_rule(std::string_view rule) {
        std::size_t repeats = 1;
        if (rule.ends_with('?') || rule.ends_with('*')) {
            repeats = below(rule.ends_with('?') ? 2 : 4);
            rule.remove_suffix(1);
        }
        const auto& choices = whole_grammar().find(rule)->second;
        for (std::size_t i = 0; i < repeats; ++i) {
            if (i > 0) text_ += ", ";
            expand_text(choices[below(choices.size())]);
        }
    }

    void expand_text(std::string_view text) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == '<' && text[i + 1] != ' ') {
                const std::size_t end = text.find('>', i);
                expand_rule(text.substr(i + 1, end - i - 1));
                i = end;
            } else {
                text_ += text[i] == '`' ? '"' : text[i];
            }
        }
    }

    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    std::string text_;
};

}  // namespace

std::string generated_project(std::uint64_t seed) { return Expansion(seed).of("project"); }

}  // namespace spellbench::testing
