#include <algorithm>
#include <set>

#include "runtime/assets/declarations.hpp"
#include "runtime/content/warnings/survey.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {
namespace {

/// Tags, each with its ancestors.
class GivenTags {
public:
    void add(std::string_view tag) {
        if (why_not_a_name(Referent::Tag, tag)) return;
        while (tags_.insert(tag).second) tag = tag.substr(0, tag.rfind('.'));
    }
    void add_lists(const std::vector<Cursor>& owners, std::string_view key) {
        for (const Cursor& owner : owners) {
            for (const Json& tag : owner.json()[key].items()) add(tag.text());
        }
    }
    [[nodiscard]] bool has(const Cursor& tag) const { return tags_.contains(tag.text()); }

private:
    std::set<std::string_view> tags_;
};

GivenTags tags_on_actors(const Survey& survey) {
    GivenTags given;
    given.add_lists(survey.all(effect_shape()), "granted_tags");
    given.add_lists(survey.all(skill_shape()), "granted_tags");
    given.add_lists(survey.all(actor_shape()), "tags");
    for (const Cursor& command : survey.all(command_shape())) {
        if (does(command, Verb::AddTag)) given.add(command["tag"].text());
    }
    return given;
}

GivenTags tags_on_actions(const Survey& survey) {
    GivenTags given;
    for (const auto shape : {effect_shape, skill_shape, damage_type_shape, stage_shape}) {
        given.add_lists(survey.all(shape()), "tags");
    }
    return given;
}

}  // namespace

void warn_of_tags(const Survey& survey, Problems& problems) {
    const GivenTags on_actors = tags_on_actors(survey), on_actions = tags_on_actions(survey);
    GivenTags declared;
    for (const JsonMember& tag : survey.settings.json()["tags"].members()) declared.add(tag.key);

    for (const Cursor& condition : survey.all(condition_shape())) {
        const std::string_view key = condition.field()->key;
        const bool of_action = key == "if_tags";
        // An undeclared tag is an error already.
        const auto is_missing = [&](const Cursor& tag) {
            return declared.has(tag) && !(of_action ? on_actions : on_actors).has(tag);
        };
        const auto warn = [&](const Cursor& tag, std::string_view others) {
            problems.push_back(tag.warning(
                of_action ? concat("no effect, skill, damage type or stage has '", tag.text(), "'", others,
                                   " among its 'tags', so 'if_tags' never holds")
                          : concat("nothing grants '", tag.text(), "'", others, ", so '", key, "' never holds unless ",
                                   "the game adds it; list it in the 'granted_tags' of an effect or skill")));
        };
        for (const Cursor& tag : condition["require"].items()) {
            if (is_missing(tag)) warn(tag, "");
        }
        const std::vector<Cursor> any = condition["any"].items();
        if (!any.empty() && std::ranges::all_of(any, is_missing))
            warn(any[0], any.size() > 1 ? " or any other in this list" : "");
    }
}

}  // namespace spellbench
