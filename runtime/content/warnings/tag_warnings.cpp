#include <algorithm>
#include <set>

#include "runtime/assets/declarations.hpp"
#include "runtime/content/warnings/plain_numbers.hpp"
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
    for (const auto shape : {effect_shape, skill_shape, hit_shape, damage_type_shape, stage_shape}) {
        given.add_lists(survey.all(shape()), "tags");
    }
    return given;
}

/// The `if_tags` of the skill modifiers whose numbers are read with no hit, effect or damage in hand.
std::set<const Json*> conditions_on_skills(const Survey& survey) {
    using enum SkillField;
    std::set<const Json*> conditions;
    for (const Cursor& modifier : survey.all(skill_modifier_shape())) {
        const std::string word = modifier["field"].text();
        const auto field = from_word<SkillField>(word);
        if (word.starts_with("value.") || field == Rank || field == Cooldown || field == SharedCooldown ||
            field == Cost || field == Charges || field == Range || field == Duration || field == TimeScale)
            conditions.insert(&modifier["if_tags"].json());
    }
    return conditions;
}

void warn_of_contradiction(const Cursor& condition, Problems& problems) {
    for (const Cursor& tag : condition["ignore"].items()) {
        if (!has_one_within(condition["require"], tag.text())) continue;
        problems.push_back(tag.warning(concat("'", condition.field()->key, "' both requires and ignores '", tag.text(),
                                              "', so it never holds; leave one of them out")));
    }
}

void warn_of_exclusive_without_its_tag(const Cursor& effect, Problems& problems) {
    const Cursor tag = effect["exclusive"]["tag"];
    // With a limit of 0 it is meant to clear the others.
    if (!tag.written() || greatest_in(effect["exclusive"]["limit"]) == Number{}) return;
    if (has_one_within(effect["tags"], tag.text()) || has_one_within(effect["granted_tags"], tag.text())) return;
    problems.push_back(tag.warning(
        concat("this effect lacks the tag '", tag.text(),
               "', so it does not count toward the limit, and nothing ends it; add the tag to its 'tags'")));
}

}  // namespace

void warn_of_tags(const Survey& survey, Problems& problems) {
    const GivenTags on_actors = tags_on_actors(survey), on_actions = tags_on_actions(survey);
    GivenTags declared, on_skills;
    on_skills.add_lists(survey.all(skill_shape()), "tags");
    const auto of_skills = conditions_on_skills(survey);
    for (const JsonMember& tag : survey.settings.json()["tags"].members()) declared.add(tag.key);

    for (const Cursor& condition : survey.all(condition_shape())) {
        const std::string_view key = condition.field()->key;
        const bool of_action = key == "if_tags" || key == "only_for", of_skill = of_skills.contains(&condition.json());
        const GivenTags& given = of_skill ? on_skills : of_action ? on_actions : on_actors;
        warn_of_contradiction(condition, problems);
        // An undeclared tag is an error already.
        const auto is_missing = [&](const Cursor& tag) { return declared.has(tag) && !given.has(tag); };
        const auto warn = [&](const Cursor& tag, std::string_view others) {
            problems.push_back(tag.warning(
                of_action ? concat(of_skill ? "no skill" : "no effect, skill, hit, damage type or stage", " has '",
                                   tag.text(), "'", others, " among its 'tags', so '", key, "' never holds")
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
    for (const Cursor& effect : survey.all(effect_shape())) warn_of_exclusive_without_its_tag(effect, problems);
}

}  // namespace spellbench
