#include "editor/tables/merge/fingerprint.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "editor/project/member_index.hpp"
#include "editor/project/trimmed.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/json_writer.hpp"
#include "runtime/core/limits.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

constexpr std::string_view hash_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t hash_length = 8;
/// A placeholder is this noncharacter and the hash, so that it has the fingerprint of the value that it stands for.
constexpr std::string_view placeholder_mark = "\xEF\xBF\xBF";

bool is_placeholder(const Json& value) {
    return value.text().size() == placeholder_mark.size() + hash_length && value.text().starts_with(placeholder_mark);
}

std::string leaf_hash(const Json& leaf, std::uint64_t salt) {
    if (is_placeholder(leaf)) return leaf.text().substr(placeholder_mark.size());
    if (!leaf.is_text()) return short_hash(to_text(leaf), salt);
    std::string text = concat('"', trimmed(leaf.text()));
    std::erase(text, '\r');
    return short_hash(text, salt);
}

/// `spell_key` and `spell_leaf` give the hashes.
void append_outline(std::string& out, const Json& value, const auto& spell_key, const auto& spell_leaf) {
    if (!value.is_object() && !value.is_list()) {
        out += spell_leaf(value);
        return;
    }
    out += value.is_list() ? '[' : '{';
    for (const Json& item : value.items()) append_outline(out, item, spell_key, spell_leaf);
    for (const auto& [key, member] : value.members()) {
        out += spell_key(key);
        append_outline(out, member, spell_key, spell_leaf);
    }
    out += value.is_list() ? ']' : '}';
}

std::optional<std::string> take_hash(std::string_view& text) {
    const std::string_view hash = text.substr(0, hash_length);
    if (hash.size() < hash_length || hash.find_first_not_of(hash_digits) != std::string_view::npos) return std::nullopt;
    text.remove_prefix(hash_length);
    return std::string(hash);
}

std::optional<Json> take_outline(std::string_view& text, int depth) {
    if (!text.starts_with('{') && !text.starts_with('[')) return take_hash(text);
    if (depth > limits::nesting) return std::nullopt;
    const bool is_list = text.front() == '[';
    text.remove_prefix(1);
    Json outline = is_list ? Json::list() : Json::object();
    while (!text.starts_with(is_list ? ']' : '}')) {
        auto key = is_list ? std::optional<std::string>("") : take_hash(text);
        auto inner = key ? take_outline(text, depth + 1) : std::nullopt;
        if (!inner) return std::nullopt;
        if (is_list) {
            outline.push(std::move(*inner));
        } else {
            outline.members().push_back({std::move(*key), std::move(*inner)});
        }
    }
    text.remove_prefix(1);
    return outline;
}

/// The fingerprint as a tree whose keys and texts are the hashes. Null if it is none.
Json outline_of(std::string_view print) {
    auto outline = take_outline(print, 0);
    return outline && print.empty() ? std::move(*outline) : Json();
}

struct HashDictionary {
    std::uint64_t salt = 0;
    std::unordered_map<std::string, const std::string*> keys;
    std::unordered_map<std::string, const Json*> leaves;

    void learn(const Json& value) {
        if (!value.is_object() && !value.is_list()) leaves.try_emplace(leaf_hash(value, salt), &value);
        for (const Json& item : value.items()) learn(item);
        for (const auto& [key, member] : value.members()) {
            keys.try_emplace(short_hash(key, salt), &key);
            learn(member);
        }
    }

    [[nodiscard]] Json fill_in(const Json& outline) const {
        if (outline.is_text()) {
            const auto known = leaves.find(outline.text());
            return known == leaves.end() ? Json(concat(placeholder_mark, outline.text())) : *known->second;
        }
        Json value = outline.is_list() ? Json::list() : Json::object();
        for (const Json& item : outline.items()) value.push(fill_in(item));
        for (const auto& [hash, member] : outline.members()) {
            if (const auto key = keys.find(hash); key != keys.end())
                value.members().push_back({*key->second, fill_in(member)});
        }
        return value;
    }
};

/// `a` with an unknown hash at each place where `b` differs. Those places are added to `places`.
Json common_outline(const Json& a, const Json& b, const std::string& place, std::set<std::string>& places) {
    if (a == b) return a;
    if (a.is_object() && b.is_object()) {
        const Json absent;
        Json common = Json::object();
        for_each_key(a, b, [&](const std::string& key, const Json* in_a, const Json* in_b) {
            common.members().push_back(
                {key, common_outline(in_a ? *in_a : absent, in_b ? *in_b : absent, place + key, places)});
        });
        return common;
    }
    if (a.is_list() && b.is_list() && a.items().size() == b.items().size()) {
        Json common = Json::list();
        for (std::size_t i = 0; i < a.items().size(); ++i)
            common.push(common_outline(a.items()[i], b.items()[i], concat(place, '/', i, '/'), places));
        return common;
    }
    places.insert(place);
    return std::string(hash_length, '0');
}

}  // namespace

std::string short_hash(std::string_view text, std::uint64_t salt) {
    std::uint64_t rest = Hasher{}.add(salt).add(text).add(salt).value();
    std::string hash;
    for (; hash.size() < hash_length; rest /= hash_digits.size()) hash += hash_digits[rest % hash_digits.size()];
    return hash;
}

std::string fingerprint(const Json& value, std::uint64_t salt) {
    std::string print;
    append_outline(
        print, value, [&](const std::string& key) { return short_hash(key, salt); },
        [&](const Json& leaf) { return leaf_hash(leaf, salt); });
    return print;
}

Json recall(std::string_view print, std::initializer_list<const Json*> sources, std::uint64_t salt) {
    const Json outline = outline_of(print), empty_text = "";
    if (outline.is_null()) return {};
    HashDictionary dictionary{salt};
    for (const Json* source : sources) dictionary.learn(*source);
    // An empty cell gives no value to learn it from.
    dictionary.learn(empty_text);
    return dictionary.fill_in(outline);
}

void drop_placeholders(Json& value) {
    std::erase_if(value.items(), is_placeholder);
    std::erase_if(value.members(), [](const JsonMember& member) { return is_placeholder(member.value); });
    for (Json& item : value.items()) drop_placeholders(item);
    for (JsonMember& member : value.members()) drop_placeholders(member.value);
}

void add_differing_places(std::string_view a, std::string_view b, const std::string& prefix,
                          std::set<std::string>& places) {
    if (a != b) common_outline(outline_of(a), outline_of(b), prefix, places);
}

std::string common_fingerprint(std::string_view a, std::string_view b) {
    if (a == b) return std::string(a);
    std::set<std::string> ignored;
    std::string print;
    append_outline(
        print, common_outline(outline_of(a), outline_of(b), "", ignored), [](const std::string& key) { return key; },
        [](const Json& leaf) { return leaf.text(); });
    return print;
}

}  // namespace spellbench::tables
