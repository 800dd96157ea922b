#include "editor/analysis/why/term_names.hpp"

#include <algorithm>

#include "editor/analysis/sentences.hpp"
#include "editor/language/language.hpp"

namespace spellbench {
namespace {

class TermNamer {
public:
    TermNamer(const Term& term, const Event& about, const EventNames& names)
        : term_(term), subject_(term.subject), about_(about), names_(names), database_(definitions_of(names.database)) {
        // Many terms omit the asset, because their event names it.
        if (subject_.effect == EffectId::None && subject_.skill == SkillId::None && term.meaning >= Meaning::Chance &&
            term.meaning < Meaning::TagPresent) {
            subject_.effect = about.effect;
            subject_.skill = about.skill;
        }
    }

    [[nodiscard]] WhyLine line() const {
        const bool is_blame = term_.meaning >= Meaning::TagPresent && term_.meaning <= Meaning::Locked;
        if (is_blame) return {.kind = WhyLine::Kind::Blame, .text = text(), .pointer = asset_pointer()};
        const bool is_worked_out = term_.meaning == Meaning::WhenFalse || term_.meaning == Meaning::OrderBy;
        if (is_about_a_pick(term_) && !is_worked_out) return {.text = text(), .pointer = asset_pointer()};
        return {.kind = WhyLine::Kind::Figure,
                .text = text(),
                .value = term_.value,
                .pointer = pointer(),
                .minor = term_.meaning == Meaning::OrderBy};
    }

private:
    [[nodiscard]] std::string_view actor() const { return names_.texts.name(subject_.actor); }
    [[nodiscard]] std::string attribute() const { return attribute_text(subject_.actor, subject_.attribute, names_); }
    [[nodiscard]] std::string_view asset() const {
        if (subject_.effect != EffectId::None) return database_.effects[subject_.effect].id;
        return subject_.skill != SkillId::None ? std::string_view(database_.skills[subject_.skill].id) : "";
    }

    [[nodiscard]] std::string modifier() const {
        const EffectDef& effect = database_.effects[subject_.effect];
        const auto& modifiers = term_.meaning == Meaning::Held ? effect.held : effect.executed;
        const ModifierDef& definition = *std::ranges::find(modifiers, subject_.index, &ModifierDef::place);
        // Under its application a modifier needs its attribute named; under that attribute, its effect.
        if (term_.meaning == Meaning::Held && term_.subject.as_of == EventId::None) {
            return concat(word_for(definition.op), " → ", database_.attributes[definition.attribute].id);
        }
        return tr("{0} from {1} ({2})", word_for(definition.op), effect.id, actor());
    }

    [[nodiscard]] std::string part() const {
        if (term_.op == Op::Curve || subject_.attribute == AttributeId::None) return term_.text;
        const bool of_base = term_.op == Op::Base || term_.op == Op::CapturedBase;
        const std::string name = of_base ? concat("base(", attribute(), ')') : attribute();
        return term_.op == Op::CapturedBase || term_.op == Op::CapturedCurrent ? tr("{0}, as captured", name) : name;
    }

    [[nodiscard]] std::string condition() const {
        if (term_.text.empty()) return std::string(tr("condition"));
        return term_.value != 0 ? tr("condition of {0}", term_.text) : tr("stage {0} is passed over", term_.text);
    }

    [[nodiscard]] bool is_of_a_bounce() const {
        return about_.kind == EventKind::Object && about_.form() == ObjectForm::Bounce;
    }

    [[nodiscard]] std::string text() const {
        const auto plain = [](std::string_view text) { return std::string(text); };
        switch (term_.meaning) {
            case Meaning::Part: return part();
            case Meaning::Faulted: return tr("the formula {0}", term_.text);
            case Meaning::Multiplier: return plain(tr("multiplier"));
            case Meaning::Stacks: return plain(tr("stacks"));
            case Meaning::Current: return attribute();
            case Meaning::Base: return tr("new base of {0}", attribute());
            case Meaning::BaseBefore: return tr("base of {0}", attribute());
            case Meaning::Min: return tr("min of {0}", attribute());
            case Meaning::Max: return tr("max of {0}", attribute());
            case Meaning::OldMax: return tr("earlier max of {0}", attribute());
            case Meaning::Executed:
            case Meaning::Held: return modifier();
            case Meaning::Paused: return plain(tr("paused"));
            case Meaning::Outranked: return plain(tr("outranked"));
            case Meaning::NotForThis: return plain(tr("only for other actions"));
            case Meaning::SkillModifier:
                return tr("{0} from {1} ({2})",
                          word_for(database_.effects[subject_.effect].skill_modifiers[subject_.index].op), asset(),
                          actor());
            case Meaning::Unmet: return tr("{0} does not count: its condition is false", asset());
            case Meaning::Conversion: return tr("share converted by {0}", asset());
            case Meaning::ShieldRate: return plain(term_.kind == Term::Kind::Given ? tr("shield rate") : tr("rate"));
            case Meaning::TimePassed: return plain(tr("time since the last tick"));
            case Meaning::Datum: return concat("data.", term_.text);
            case Meaning::SharedCooldown: return tr("shared cooldown of {0}", term_.text);
            case Meaning::SharedCooldownLeft: return tr("time until the group {0} is ready", term_.text);
            case Meaning::Replacement: return tr("cast in place of {0}", database_.skills[subject_.skill].id);
            case Meaning::Chance: return plain(tr("chance"));
            case Meaning::Duration: return plain(tr("duration"));
            case Meaning::Period: return plain(tr("period"));
            case Meaning::Shield:
                return term_.kind == Term::Kind::Given ? tr("absorbed by {0}", asset()) : plain(tr("shield"));
            case Meaning::Amount: return asset().empty() ? plain(tr("amount")) : tr("amount of {0}", asset());
            case Meaning::Stage: return tr("after {0}", term_.text);
            case Meaning::When: return condition();
            case Meaning::Reaction: return tr("after {0} on {1} reacts", asset(), actor());
            case Meaning::Listener: return plain(tr("after a listener of the game"));
            case Meaning::Total: return plain(tr("in all"));
            case Meaning::Absorbed: return tr("absorbed by {0}", attribute());
            case Meaning::LifeLost: return tr("taken from {0}", database_.attributes[database_.life].id);
            case Meaning::Level: return plain(tr("level"));
            case Meaning::Cost: return tr("cost in {0}", database_.attributes[subject_.attribute].id);
            case Meaning::Cooldown: return plain(tr("cooldown"));
            case Meaning::TimeScale: return plain(tr("time scale"));
            case Meaning::TagPresent:
                if (asset().empty()) return tr("{0} has the tag {1}, its own or added by a command", actor(), tag());
                return tr("{0} has the tag {1}, from {2}", actor(), tag(), asset());
            case Meaning::TagMissing: return tr("{0} lacks the tag {1}", actor(), tag());
            case Meaning::Forbidden: return prohibition();
            case Meaning::Busy: return tr("{0} is being cast for another {1}", asset(), seconds_text(term_.value));
            case Meaning::Locked: return std::string(tr("A locking motion is under way"));
            case Meaning::Distance: return plain(tr("distance to the target"));
            case Meaning::Range: return plain(tr("range"));
            case Meaning::CooldownLeft: return tr("seconds until {0} is ready", asset());
            case Meaning::Available: return tr("{0}, which is not enough", attribute());
            case Meaning::Radius: return plain(tr("radius"));
            case Meaning::Picked:
                if (term_.value == 0) return tr("{0} is picked", actor());
                return tr("{0} is picked, at a distance of {1}", actor(), term_.value);
            case Meaning::Outside:
                if (is_of_a_bounce())
                    return tr("{0} is too far to jump to, at a distance of {1}", actor(), term_.value);
                return tr("{0} is outside the area, {1} from its centre", actor(), term_.value);
            case Meaning::Speed: return plain(tr("speed"));
            case Meaning::OffToTheSide: return tr("{0} is near enough, but not the way that the area points", actor());
            case Meaning::Alive: return tr("{0} is passed over: it is alive, and this picks the dead", actor());
            case Meaning::Untargetable: return tr("{0} is passed over: it is untargetable", actor());
            case Meaning::AlreadyPicked: return tr("{0} is passed over: it was hit already", actor());
            case Meaning::WhenFalse: return tr("{0} is passed over: the condition is false", actor());
            case Meaning::OrderBy: return tr("rank of {0}, where the lowest goes first", actor());
            case Meaning::PastMaxTargets:
                if (is_of_a_bounce()) return tr("{0} is passed over: another comes first", actor());
                return tr("{0} is passed over: the limit of {1} is reached", actor(), term_.value);
            case Meaning::Missed: return tr("{0} is missed by {1}", actor(), term_.value);
            case Meaning::Plain:
            case Meaning::Written: break;
        }
        return plain(tr("formula"));
    }

    /// Names the tag by which an effect blocks a skill or gives immunity.
    [[nodiscard]] std::string prohibition() const {
        const auto tag_in = [&](const TagFamilies& families, const Tags& tags) -> std::string_view {
            for (const TagFamily family : families) {
                if (std::ranges::none_of(tags, [&](TagId tag) { return family.contains(tag); })) continue;
                return database_.tags[static_cast<TagId>(family.first)].id;
            }
            return {};
        };
        const EffectDef& forbidding = database_.effects[subject_.effect];
        const bool is_refusal = about_.kind == EventKind::Refused;
        if (is_refusal && about_.refusal() == Refusal::Immune) {
            const EffectDef& refused = database_.effects[about_.effect];
            const std::string_view tag = std::max(tag_in(forbidding.immune_to, refused.tags),
                                                  tag_in(forbidding.immune_to, refused.granted_tags));
            return tr("{0} makes {1} immune to {2}", asset(), actor(), tag);
        }
        if (is_refusal && about_.refusal() == Refusal::StackLimit) {
            return tr("{0} on {1} already has {2}", asset(), actor(), stacks_text(term_.value.whole()));
        }
        if (is_refusal && about_.refusal() == Refusal::NoTarget)
            return tr("{0} makes {1} untargetable", asset(), actor());
        if (is_refusal && about_.refusal() == Refusal::Locked) return tr("{0} keeps {1} from moving", asset(), actor());
        if (about_.kind == EventKind::Interrupted || (is_refusal && about_.refusal() == Refusal::Requirements)) {
            return tr("{0} on {1} blocks skills with the tag {2}", asset(), actor(),
                      tag_in(forbidding.blocks_skills, database_.skills[about_.skill].tags));
        }
        return tr("{0} on {1} blocks it", asset(), actor());
    }

    [[nodiscard]] std::string_view tag() const {
        return subject_.tag == TagId::None ? "" : std::string_view(database_.tags[subject_.tag].id);
    }

    [[nodiscard]] std::string asset_pointer() const {
        if (subject_.effect != EffectId::None) return pointer_to(subject_.effect, database_);
        return subject_.skill != SkillId::None ? pointer_to(subject_.skill, database_) : "";
    }

    [[nodiscard]] std::string stage_pointer() const {
        if (about_.kind != EventKind::Damage && about_.kind != EventKind::Stage) return {};
        const DamageTypeDef& type = database_.damage_types[about_.damage_type()];
        const auto stage = std::ranges::find(type.stages, term_.text, [](const StageDef& s) { return s.name.text; });
        return concat("/damage_types/", type.id, "/stages/", stage - type.stages.begin());
    }

    [[nodiscard]] std::string pointer() const {
        const auto field = [&](std::string_view key) {
            return asset().empty() ? "" : concat(asset_pointer(), '/', key);
        };
        switch (term_.meaning) {
            case Meaning::Executed:
            case Meaning::Held: return field(concat("modifiers/", subject_.index));
            case Meaning::SkillModifier:
            case Meaning::Unmet: return field(concat("skill_modifiers/", subject_.index));
            case Meaning::Conversion: return field(concat("converts/", subject_.index));
            case Meaning::Datum: return field(concat("data/", term_.text));
            case Meaning::SharedCooldown:
            case Meaning::SharedCooldownLeft: return field("shared_cooldown");
            case Meaning::Chance: return field("chance");
            case Meaning::Duration: return field("duration");
            case Meaning::Period: return field("period");
            case Meaning::Shield: return field("shield");
            case Meaning::Reaction: return field("reactions");
            case Meaning::Level: return field("level");
            case Meaning::Cost: return field("cost");
            case Meaning::Cooldown:
            case Meaning::CooldownLeft: return field("cooldown");
            case Meaning::TimeScale: return field("time_scale");
            case Meaning::Stage: return stage_pointer();
            case Meaning::When: return term_.text.empty() ? asset_pointer() : stage_pointer();
            case Meaning::LifeLost: return pointer_to(database_.life, database_);
            case Meaning::Plain:
            case Meaning::Written:
            case Meaning::Part:
            case Meaning::Faulted:
            case Meaning::Multiplier:
            case Meaning::Stacks:
            case Meaning::Current:
            case Meaning::Base:
            case Meaning::BaseBefore:
            case Meaning::Min:
            case Meaning::Max:
            case Meaning::OldMax:
            case Meaning::Paused:
            case Meaning::Outranked:
            case Meaning::NotForThis:
            case Meaning::ShieldRate:
            case Meaning::TimePassed:
            case Meaning::Replacement:
            case Meaning::Amount:
            case Meaning::Listener:
            case Meaning::Total:
            case Meaning::Absorbed:
            case Meaning::TagPresent:
            case Meaning::TagMissing:
            case Meaning::Forbidden:
            case Meaning::Busy:
            case Meaning::Locked:
            case Meaning::Distance:
            case Meaning::Range:
            case Meaning::Radius:
            case Meaning::Picked:
            case Meaning::Outside:
            case Meaning::Untargetable:
            case Meaning::AlreadyPicked:
            case Meaning::WhenFalse:
            case Meaning::OrderBy:
            case Meaning::PastMaxTargets:
            case Meaning::Speed:
            case Meaning::OffToTheSide:
            case Meaning::Alive:
            case Meaning::Missed:
            case Meaning::Available: break;
        }
        return subject_.attribute != AttributeId::None ? pointer_to(subject_.attribute, database_) : asset_pointer();
    }

    const Term& term_;
    Subject subject_;
    const Event& about_;
    const EventNames& names_;
    const Definitions& database_;
};

}  // namespace

bool is_about_a_pick(const Term& term) { return term.meaning >= Meaning::Picked && term.meaning <= Meaning::Missed; }

WhyLine name_term(const Term& term, const Event& about, const EventNames& names) {
    return TermNamer(term, about, names).line();
}

}  // namespace spellbench
