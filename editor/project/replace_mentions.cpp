#include "editor/project/replace_mentions.hpp"

#include <algorithm>

#include "runtime/assets/description_syntax.hpp"
#include "runtime/core/json_pointer.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/tokens.hpp"

namespace spellbench {
namespace {

struct Replacement {
    std::string pointer, old_name, new_name;
    bool is_key;
    std::optional<TextSpan> span;
};

void replace_in(Json& root, const Replacement& replacement) {
    if (replacement.is_key) {
        return rename_member(*find_at(root, parent_pointer(replacement.pointer)), replacement.old_name,
                             replacement.new_name);
    }
    std::string text = replacement.new_name;
    if (const auto span = replacement.span) {
        text =
            std::string(find_at(root, replacement.pointer)->text()).replace(span->begin, span->end - span->begin, text);
    }
    set_at(root, replacement.pointer, std::move(text));
}

/// `{burn.duration}` becomes `{'1001'.duration}`.
bool gains_quotes(const Mention& mention, std::string_view new_name) {
    if (mention.kind != Referent::Effect || mention.place.field()->type != FieldType::Description) return false;
    const std::string_view rest = std::string_view(mention.place.text()).substr(mention.span.value().end);
    return needs_quotes_in_description(new_name) && Tokens(rest).next().is(".");
}

/// Gathers what is to be replaced, and then replaces it.
class Replacer {
public:
    explicit Replacer(const NewName& new_name) : new_name_(new_name) {}

    void operator()(const Mention& mention) {
        if (auto name = new_name_(mention)) {
            if (gains_quotes(mention, *name)) name = concat('\'', *name, '\'');
            found_.push_back({mention.place.pointer() + mention.within, mention.name, std::move(*name), mention.is_key,
                              mention.span});
        }
    }
    [[nodiscard]] bool has_work() const { return !found_.empty(); }
    /// From the last, so that no replacement moves a span or renames a key that an earlier one goes by.
    void work_on(Json& root) const {
        std::for_each(found_.rbegin(), found_.rend(), [&](const Replacement& each) { replace_in(root, each); });
    }

private:
    const NewName& new_name_;
    std::vector<Replacement> found_;
};

}  // namespace

void replace_mentions(Json& value, const Shape& shape, const NewName& new_name) {
    const Asset asset{std::make_shared<const Json>(value)};
    Replacer replacer(new_name);
    for_each_mention(Cursor(asset, shape), std::ref(replacer));
    replacer.work_on(value);
}

void replace_mentions(Draft& draft, const AssetKey& asset, const NewName& new_name) {
    Replacer replacer(new_name);
    for_each_mention(draft.assets(), asset, std::ref(replacer));
    if (replacer.has_work()) replacer.work_on(draft.carry(asset));
}

void replace_mentions(Draft& draft, const NewName& new_name) {
    for_each_asset(draft.assets(), [&](const AssetKey& key, const Asset&) { replace_mentions(draft, key, new_name); });
}

void rename_member(Json& object, std::string_view key, const std::string& new_key) {
    if (object.find(new_key)) throw EditRefused(concat("'", new_key, "' is already written beside '", key, "'"));
    std::ranges::find(object.members(), key, &JsonMember::key)->key = new_key;
}

}  // namespace spellbench
