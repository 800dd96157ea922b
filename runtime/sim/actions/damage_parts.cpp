#include "runtime/sim/actions/damage_parts.hpp"

#include "runtime/sim/skills/skill_modifiers.hpp"

namespace spellbench::rules {
namespace {

class DamageModifier {
public:
    DamageModifier(Sim& sim, const Action& action, std::vector<DamagePart>& parts)
        : sim_(sim),
          work_(sim),
          parts_(parts),
          written_(parts.size()),
          tags_(action.tags()),
          use_(skill_use(action, tags_)),
          changes_(sim.scratch.borrow<SkillChange>()) {}

    void run() {
        // The adds go first, as the other operations cover the parts that they make.
        for_each_skill_modifier(sim_, use_.owner, SkillField::Damage,
                                [&](InstanceSlot slot, const SkillModifierDef& each) {
                                    if (is_add(each)) read_add(slot, each);
                                });
        for_each_skill_modifier(sim_, use_.owner, SkillField::Damage,
                                [&](InstanceSlot slot, const SkillModifierDef& each) {
                                    if (!is_add(each)) read_for_each_part(slot, each);
                                });
        for (std::uint32_t part = 0; part < parts_.size(); ++part) {
            auto own = sim_.scratch.borrow<SkillChange>();
            std::ranges::copy_if(changes_, std::back_inserter(own),
                                 [&](const SkillChange& each) { return each.part == part; });
            parts_[part].amount = apply_changes(sim_, parts_[part].amount, own, use_);
        }
        convert();
        work_.report_overflow(use_.cause, "damage");
    }

private:
    static bool is_add(const SkillModifierDef& modifier) {
        return modifier.op == ModifierOp::Add || modifier.op == ModifierOp::AddFinal;
    }

    /// Also makes that part's type the one that formulas see.
    bool covers_part(const SkillModifierDef& modifier, std::size_t part) {
        tags_.damage_type = parts_[part].type;
        return covers(sim_, modifier, use_);
    }

    /// Adds an empty one at the end if there is none.
    DamagePart& part_of_type(std::vector<DamagePart>& parts, DamageTypeId type) {
        const auto found = std::ranges::find(parts, type, &DamagePart::type);
        return found != parts.end() ? *found : parts.emplace_back(work_.given(0), type, parts_.front().shield_rate);
    }

    void read_add(InstanceSlot slot, const SkillModifierDef& modifier) {
        for (std::uint32_t part = 0; part < written_; ++part) {
            if (!covers_part(modifier, part)) continue;
            SkillChange change = read_change(sim_, slot, modifier, use_);
            change.part = part;
            if (modifier.type != DamageTypeId::None && change.counts) {
                if (change.value.value == 0) return;
                const DamagePart& joined = part_of_type(parts_, modifier.type);
                change.part = static_cast<std::uint32_t>(&joined - parts_.data());
            }
            return changes_.push_back(change);
        }
    }

    /// It is read once, however many parts it covers.
    void read_for_each_part(InstanceSlot slot, const SkillModifierDef& modifier) {
        std::optional<SkillChange> change;
        for (std::uint32_t part = 0; part < parts_.size(); ++part) {
            if ((modifier.type != DamageTypeId::None && modifier.type != parts_[part].type) ||
                !covers_part(modifier, part))
                continue;
            if (!change) change = read_change(sim_, slot, modifier, use_);
            changes_.emplace_back(*change).part = part;
        }
    }

    /// Each has the share as its amount, and the type that it turns into.
    ScratchList<DamagePart> shares_of(const DamagePart& part) {
        auto shares = sim_.scratch.borrow<DamagePart>();
        tags_.damage_type = part.type;
        find_active(sim_, use_.owner, Trait::SkillModifiers, [&](InstanceSlot slot, const EffectDef& effect) {
            for (const ConversionDef& conversion : effect.converts) {
                const bool takes_it = conversion.from == DamageTypeId::None || conversion.from == part.type;
                if (!takes_it || conversion.to == part.type || !meets(sim_, use_, conversion.if_tags)) continue;
                const TracedValue share = evaluate(sim_, conversion.share, talent_scope(sim_, sim_[slot], use_));
                const Subject subject = talent_subject(sim_, sim_[slot], &conversion - effect.converts.data());
                if (share.value > 0)
                    shares.push_back({work_.named(share, Meaning::Conversion, subject), conversion.to});
            }
            return false;
        });
        return shares;
    }

    /// Moves the part's shares into `moved`. Returns false if nothing is left of it.
    bool convert(DamagePart& part, std::vector<DamagePart>& moved) {
        const auto shares = shares_of(part);
        if (shares.empty()) return true;
        TracedValue total = shares.front().amount;
        for (const DamagePart& share : std::span(shares).subspan(1)) total = work_.add(total, share.amount);
        const TracedValue whole = part.amount = work_.named(part.amount, Meaning::Unconverted);
        for (const DamagePart& share : shares) {
            const TracedValue taken =
                total.value > 1 ? work_.scale(whole, share.amount, total) : work_.multiply(whole, share.amount);
            moved.push_back({taken, share.type, part.shield_rate});
            part.amount = work_.subtract(part.amount, taken);
        }
        return total.value < 1;
    }

    void convert() {
        auto kept = sim_.scratch.borrow<DamagePart>(), moved = sim_.scratch.borrow<DamagePart>();
        for (DamagePart& part : parts_) {
            if (convert(part, moved)) kept.push_back(part);
        }
        for (const DamagePart& share : moved) {
            const auto joined = std::ranges::find(kept, share.type, &DamagePart::type);
            if (joined == kept.end()) {
                kept.push_back(share);
            } else {
                joined->amount = work_.add(joined->amount, share.amount);
            }
        }
        parts_.assign(kept.begin(), kept.end());
    }

    Sim& sim_;
    TracedMath work_;
    std::vector<DamagePart>& parts_;
    std::size_t written_;  ///< How many parts the blow began with.
    ActionTags tags_;
    SkillUse use_;
    ScratchList<SkillChange> changes_;
};

}  // namespace

void modify_damage(Sim& sim, const Action& action, std::vector<DamagePart>& parts) {
    DamageModifier(sim, action, parts).run();
}

}  // namespace spellbench::rules
