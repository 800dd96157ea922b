#include <algorithm>
#include <vector>

#include "editor/language/language.hpp"
#include "editor/panels/inspector/words.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench {
namespace {

using Clauses = std::vector<std::string>;

std::string joined_clauses(const Clauses& clauses, std::string_view pattern) {
    std::string text;
    for (const std::string& clause : clauses) text = text.empty() ? clause : tr(pattern, text, clause);
    return text;
}

/// A number, or a formula in brackets where it would otherwise run into the words around it.
std::string quantity(const Cursor& place, Number multiplier = 1) {
    if (const auto number = place.json().number()) return (*number * multiplier).text();
    const std::string& formula = place.text();
    if (formula.empty()) return "?";
    const std::string text = formula.find(' ') == std::string::npos ? formula : concat('(', formula, ')');
    return multiplier == 1 ? text : concat(text, " × ", multiplier);
}

bool reads_stacks(const Syntax& syntax) {
    return (syntax.kind == Syntax::Kind::Word && syntax.name == "stacks") ||
           std::ranges::any_of(syntax.operands, reads_stacks);
}

class EffectDescriber {
public:
    explicit EffectDescriber(const Cursor& effect) : effect_(effect) {}

    [[nodiscard]] std::string sentence() const {
        Clauses sentences;
        const Clauses beats = on_each_beat(), held = while_active();
        if (!lasts()) {
            sentences.push_back(tr("At once: {0}.", listed(beats)));
        } else if (has("period")) {
            sentences.push_back(tr("{0}: {1}.", rhythm(), listed(beats)));
            if (!held.empty()) sentences.push_back(tr("Meanwhile: {0}.", listed(held)));
        } else {
            sentences.push_back(tr(
                "{0}: {1}.", expires() ? tr("For {0} s", duration()) : std::string(tr("Until removed")), listed(held)));
        }
        if (has("remove_effects_with_tags")) sentences.push_back(tr("Dispels {0}.", names("remove_effects_with_tags")));
        if (has("stacking")) sentences.push_back(stacking());
        add_conditions(sentences);
        return joined_clauses(sentences, translatable("{0} {1}"));
    }

private:
    [[nodiscard]] bool has(std::string_view key) const {
        const Cursor place = effect_[key];
        return place.written() && place.field()->may_appear(effect_.json()) && !place.field()->is_default(place.json());
    }
    [[nodiscard]] DurationPolicy policy() const { return effect_["duration_policy"].choice<DurationPolicy>(); }
    [[nodiscard]] bool lasts() const { return policy() != DurationPolicy::Instant; }
    [[nodiscard]] bool expires() const { return policy() == DurationPolicy::HasDuration; }
    [[nodiscard]] bool stacks_up() const {
        return has("stacking") && effect_["stacking"]["limit"].optional_number() != 1;
    }
    [[nodiscard]] std::string names(std::string_view key) const { return plain_list(effect_[key].json()); }
    [[nodiscard]] std::string duration() const {
        return quantity(effect_["duration"], effect_["duration_multiplier"].number());
    }

    static std::string listed(const Clauses& clauses) {
        return clauses.empty() ? std::string(tr("no effect")) : joined_clauses(clauses, translatable("{0}, {1}"));
    }

    [[nodiscard]] std::string rhythm() const {
        const std::string period = quantity(effect_["period"]);
        const std::string text =
            expires() ? tr("Every {0} s for {1} s", period, duration()) : tr("Every {0} s until removed", period);
        return has("execute_immediately") ? tr("{0}, starting at once", text) : text;
    }

    [[nodiscard]] std::string by_stack(const std::string& clause, const Cursor& part,
                                       std::string_view amount_key) const {
        FormulaError ignored;
        const auto formula = parse_formula(part[amount_key].text(), ignored);
        const bool counts =
            part["per_stack"].written() ? part["per_stack"].boolean() : !formula || !reads_stacks(*formula);
        return stacks_up() && counts ? tr("{0} per stack", clause) : clause;
    }

    [[nodiscard]] std::string modifier(const Cursor& row) const {
        const std::string attribute = row["attribute"].text();
        const std::string amount = quantity(row["magnitude"], row["multiplier"].number());
        const std::string signed_amount = amount.starts_with('-') ? amount : '+' + amount;
        switch (row["op"].choice<ModifierOp>()) {
            case ModifierOp::Percent: return by_stack(concat(attribute, ' ', signed_amount, '%'), row, "magnitude");
            case ModifierOp::Multiply: return by_stack(concat(attribute, " ×", amount), row, "magnitude");
            case ModifierOp::Override: return tr("{0} becomes {1}", attribute, amount);
            case ModifierOp::Add:
            case ModifierOp::AddFinal: break;
        }
        return by_stack(concat(attribute, ' ', signed_amount), row, "magnitude");
    }

    void add_modifiers(Clauses& clauses, bool held) const {
        for (const Cursor& row : effect_["modifiers"].items()) {
            if (held == (lasts() && (!has("period") || row["hold"].boolean()))) clauses.push_back(modifier(row));
        }
    }

    static std::string commands_on(std::string_view occasion, const Cursor& commands) {
        Clauses clauses;
        for (const Cursor& command : commands.items()) clauses.push_back(short_summary_of(command));
        return tr("{1} (“{0}”)", occasion,
                  clauses.empty() ? listed({}) : joined_clauses(clauses, translatable("{0} and {1}")));
    }

    void add_commands(Clauses& clauses, std::string_view hook) const {
        if (!has(hook)) return;
        for (const Cursor& command : effect_[hook].items()) clauses.push_back(short_summary_of(command));
    }

    [[nodiscard]] Clauses on_each_beat() const {
        Clauses clauses;
        if (const Cursor damage = effect_["damage"]; has("damage")) {
            const std::string amount = quantity(damage["amount"]), type = damage["type"].text();
            clauses.push_back(by_stack(type.empty() ? tr("{0} damage", amount) : tr("{0} {1} damage", amount, type),
                                       damage, "amount"));
        }
        if (has("heal"))
            clauses.push_back(
                by_stack(tr("heals {0}", quantity(effect_["heal"]["amount"])), effect_["heal"], "amount"));
        add_modifiers(clauses, false);
        add_commands(clauses, lasts() ? "on_tick" : "on_apply");
        if (clauses.empty() && !lasts() && has("remove_effects_with_tags")) clauses.emplace_back(tr("a dispel"));
        return clauses;
    }

    [[nodiscard]] Clauses while_active() const {
        Clauses clauses;
        add_modifiers(clauses, true);
        if (has("shield")) clauses.push_back(tr("absorbs {0} damage", quantity(effect_["shield"]["amount"])));
        if (has("granted_tags")) clauses.push_back(tr("grants {0}", names("granted_tags")));
        if (has("granted_skills")) clauses.push_back(tr("grants the skill {0}", names("granted_skills")));
        if (has("blocks_skills")) clauses.push_back(tr("blocks {0}", names("blocks_skills")));
        if (has("immune_to")) clauses.push_back(tr("immune to {0}", names("immune_to")));
        if (has("untargetable")) clauses.emplace_back(tr("untargetable"));
        if (has("taunts")) clauses.emplace_back(tr("taunted"));
        if (has("blocks_movement")) clauses.emplace_back(tr("cannot move"));
        if (has("aura")) clauses.push_back(tr("an aura of {0}", plain_list(effect_["aura"]["effects"].json())));
        for (const Cursor& reaction : effect_["reactions"].items()) {
            clauses.push_back(commands_on(word_label(reaction["on"].text()), reaction["then"]));
        }
        for (const std::string_view hook : {"on_apply", "on_expire", "on_dispel", "on_remove", "on_overflow"}) {
            if (has(hook)) clauses.push_back(commands_on(tr(effect_[hook].field()->label), effect_[hook]));
        }
        return clauses;
    }

    [[nodiscard]] std::string stacking() const {
        const Cursor rules = effect_["stacking"];
        const auto limit = rules["limit"].optional_number();
        if (rules["limit"].json().is_text()) return tr("Stacks up to {0}.", quantity(rules["limit"]));
        if (!limit) return std::string(tr("Stacks without limit."));
        if (*limit > 1) return tr("Stacks up to {0}.", *limit);
        const auto again = rules["duration"].choice<StackDuration>();
        const bool renews = expires() && again != StackDuration::Keep &&
                            rules["overflow"].choice<StackOverflow>() == StackOverflow::Refresh;
        if (!renews) return std::string(tr("It does not stack."));
        return std::string(again == StackDuration::Extend ? tr("Applying it again extends it.")
                                                          : tr("Applying it again refreshes it."));
    }

    [[nodiscard]] std::string condition(std::string_view key) const {
        const Json& tags = effect_.json()[key];
        Clauses parts;
        if (!tags["require"].items().empty()) parts.push_back(tr("has {0}", plain_list(tags["require"])));
        if (!tags["any"].items().empty()) parts.push_back(tr("has any of {0}", plain_list(tags["any"])));
        if (!tags["ignore"].items().empty()) parts.push_back(tr("is without {0}", plain_list(tags["ignore"])));
        return joined_clauses(parts, translatable("{0} and {1}"));
    }

    void add_conditions(Clauses& sentences) const {
        if (has("chance")) sentences.push_back(tr("Its chance is {0}%.", quantity(effect_["chance"], 100)));
        const auto add = [&](std::string_view key, std::string_view pattern) {
            if (has(key) && !condition(key).empty()) sentences.push_back(tr(pattern, condition(key)));
        };
        add("apply_if", translatable("Applies only if the target {0}."));
        add("active_while", translatable("Active only while the target {0}."));
        add("remove_when", translatable("Ends when the target {0}."));
        add("remove_unless", translatable("Lasts only while the target {0}."));
    }

    const Cursor& effect_;
};

}  // namespace

std::string effect_sentence(const Cursor& effect) { return EffectDescriber(effect).sentence(); }

}  // namespace spellbench
