#include "runtime/formula/functions.hpp"

#include <algorithm>

namespace spellbench {
namespace {

constexpr auto built_in_functions = [] {
    using enum Argument;
    using enum FunctionGroup;
    constexpr bool can_be_awaited = true;
    // clang-format off
    return std::to_array<Function>({
        {"min", Op::Min, Maths, 2, Function::unlimited, {}, "min(a, b, …)", "The least of two or more values."},
        {"max", Op::Max, Maths, 2, Function::unlimited, {}, "max(a, b, …)", "The greatest of two or more values."},
        {"clamp", Op::Clamp, Maths, 3, 3, {}, "clamp(x, lo, hi)", "x kept from lo to hi; lo wins if they cross."},
        {"abs", Op::Abs, Maths, 1, 1, {}, "abs(x)", "x without its sign."},
        {"floor", Op::Floor, Maths, 1, 1, {}, "floor(x)", "The whole number at or below x."},
        {"ceil", Op::Ceil, Maths, 1, 1, {}, "ceil(x)", "The whole number at or above x."},
        {"round", Op::Round, Maths, 1, 1, {}, "round(x)", "The nearest whole number, halves away from zero."},
        {"sqrt", Op::Sqrt, Maths, 1, 1, {}, "sqrt(x)", "The square root."},
        {"pow", Op::Pow, Maths, 2, 2, {}, "pow(x, y)", "x to the power y."},
        {"if", Op::If, Maths, 3, 3, {}, "if(condition, a, b)", "a if the condition is true, else b."},

        {"chance", Op::Chance, Dice, 1, 1, {}, "chance(p)", "1 with probability p, from 0 to 1; else 0."},
        {"random", Op::Random, Dice, 2, 2, {}, "random(a, b)", "Any number from a to b, all equally likely."},
        {"roll", Op::Roll, Dice, 2, 2, {}, "roll(a, b)", "A whole number from a to b, both included."},

        {"base", Op::Base, Attributes, 1, 1, {Attribute}, "base(ACTOR.attribute)",
         "The attribute without its held modifiers."},
        {"live", Op::Current, Attributes, 1, 1, {}, "live(x)", "Reads the attributes in x now instead of as captured."},

        {"has_tag", Op::HasTag, Present, 2, 2, {Actor, Tag}, "has_tag(ACTOR, 'tag')",
         "Whether the actor has the tag or one of its descendants.", can_be_awaited},
        {"stacks_of", Op::StacksOf, Present, 2, 3, {Actor, Effect, Actor}, "stacks_of(ACTOR, 'effect')",
         "The stacks of all its instances; a third argument counts only those from that actor.", can_be_awaited},
        {"remaining", Op::Remaining, Present, 2, 3, {Actor, Effect, Actor}, "remaining(ACTOR, 'effect')",
         "The longest time left: 0 if none, 1,000,000,000 if infinite; a third argument as in stacks_of."},
        {"cooldown", Op::Cooldown, Present, 2, 2, {Actor, Skill}, "cooldown(ACTOR, 'skill')",
         "The time until the next charge returns; 0 if none is missing."},
        {"charges", Op::Charges, Present, 2, 2, {Actor, Skill}, "charges(ACTOR, 'skill')", "The charges in hand.", can_be_awaited},
        {"is_alive", Op::IsAlive, Present, 1, 1, {Actor}, "is_alive(ACTOR)", "Whether the actor lives.", can_be_awaited},
        {"alive", Op::Alive, Present, 1, 1, {Team}, "alive('team')", "How many of the team live.", can_be_awaited},
        {"same", Op::Same, Present, 2, 2, {Actor, Actor}, "same(ACTOR, ACTOR)", "Whether both are one actor.", can_be_awaited},
        {"distance", Op::Distance, Present, 2, 2, {Place, Place}, "distance(ACTOR, ACTOR)", "How far apart they are."},
        {"x", Op::X, Present, 1, 1, {Place}, "x(ACTOR)", "The actor's position along x."},
        {"y", Op::Y, Present, 1, 1, {Place}, "y(ACTOR)", "The actor's height."},
        {"z", Op::Z, Present, 1, 1, {Place}, "z(ACTOR)", "The actor's position along z."},
        {"in_state", Op::InState, Present, 2, 2, {Actor, State}, "in_state(ACTOR, 'state')",
         "Whether the actor's machine is in that state.", can_be_awaited},
        {"angle", Op::Angle, Present, 2, 2, {Place, Place}, "angle(ACTOR, ACTOR)",
         "The degrees, from 0 to 180, between the first one's facing and the way to the second."},
        {"is_enemy", Op::IsEnemy, Present, 2, 2, {Actor, Actor}, "is_enemy(ACTOR, ACTOR)", "Whether their teams differ.", can_be_awaited},
        {"is_moving", Op::IsMoving, Present, 1, 1, {Actor}, "is_moving(ACTOR)", "Whether it walks, dashes or is moved.", can_be_awaited},
        {"count_near", Op::CountNear, Present, 3, 4, {Actor, Targets}, "count_near(ACTOR, 'enemies', radius)",
         "How many of them are that near; a fourth argument is a condition on each."},
        {"sum_near", Op::SumNear, Present, 4, 4, {Actor, Targets}, "sum_near(ACTOR, 'allies', radius, formula)",
         "The formula added up over those that near. It calls them each."},
        {"shield_of", Op::ShieldOf, Present, 1, 2, {Actor, Effect}, "shield_of(ACTOR)",
         "The points left in its shields against damage; a second argument names one effect.", can_be_awaited},
        {"data_of", Op::DataOf, Present, 3, 3, {Actor, Effect, Data}, "data_of(ACTOR, 'effect', 'name')",
         "That number in the data of its newest instance; 0 if none.", can_be_awaited},
        {"resting", Op::Resting, Present, 2, 2, {Actor, Effect}, "resting(ACTOR, 'effect')",
         "How long that effect's reactions still rest."},
        {"action_has", Op::ActionHas, Present, 1, 1, {Tag}, "action_has('tag')",
         "Whether the action in hand has the tag or one of its descendants."},
        {"is_casting", Op::IsCasting, Present, 1, 2, {Actor, Tag}, "is_casting(ACTOR)",
         "Whether it runs a cast; a second argument asks for one with that tag.", can_be_awaited},
        {"since_cast", Op::SinceCast, Present, 1, 2, {Actor, Tag}, "since_cast(ACTOR)",
         "The seconds since it last began a cast, or 1,000,000,000; a second argument as in is_casting."},
        {"has_acted", Op::HasActed, Present, 1, 1, {Actor}, "has_acted(ACTOR)",
         "Whether its turn in this round has ended.", can_be_awaited},
    });
    // clang-format on
}();

}  // namespace

std::span<const Function> formula_functions() { return built_in_functions; }

std::span<const FormulaWord> formula_words() {
    static constexpr auto words = std::to_array<FormulaWord>({
        {"level", Op::Level, "The rank of this effect or skill, or the level of this actor."},
        {"stacks", Op::Stacks, "How many stacks the instance has."},
        {"time", Op::Now, "Seconds since the run began."},
        {"round_number", Op::RoundNumber, "Which round of turns this is, from 1."},
        {"age", Op::Age, "The time since the instance began."},
        {"time_left", Op::TimeLeft, "The time until the instance expires; 1,000,000,000 if infinite."},
        {"cast.held", Op::CastHeld, "How long the cast has been held."},
        {"amount", Op::Amount, "The damage or healing in hand."},
        {"absorbed", Op::Absorbed, "The part of the damage that shields and absorbing attributes took."},
        {"overkill", Op::Overkill, "The part of the damage beyond the life that was left."},
        {"overheal", Op::Overheal, "The part of the healing that life did not gain."},
        {"hit.repeat", Op::HitRepeat, "Which repeat of the hit this is, from 0."},
        {"hit.distance", Op::HitDistance, "How far the projectile has flown."},
        {"hit.returning", Op::HitReturning, "1 while the projectile is on its way back."},
        {"hit.jump", Op::HitJump, "Which landing of the bounce this is, from 0."},
        {"hit.age", Op::HitAge, "The time since the projectile, zone or bounce began."},
        {"hit.dealt", Op::HitDealt, "The amount of the hit's damage."},
        {"hit.lost", Op::HitLost, "The life that the hit's damage took."},
        {"pick.count", Op::PickCount, "How many were picked."},
        {"pick.index", Op::PickIndex, "This one's place among those picked, from 0."},
    });
    return words;
}

Argument item_kind_of(Op op) {
    if (op == Op::Current || op == Op::CapturedCurrent || op == Op::CapturedBase) return Argument::Attribute;
    const auto function = std::ranges::find(built_in_functions, op, &Function::op);
    if (function == built_in_functions.end()) return Argument::Value;
    const auto item = std::ranges::find_if(function->arguments, [](Argument kind) {
        return kind == Argument::Attribute || kind == Argument::Tag || kind == Argument::Effect ||
               kind == Argument::Skill;
    });
    return item == function->arguments.end() ? Argument::Value : *item;
}

const Function* find_function(std::string_view name) {
    const auto found = std::ranges::find(built_in_functions, name, &Function::name);
    return found == built_in_functions.end() ? nullptr : &*found;
}

}  // namespace spellbench
