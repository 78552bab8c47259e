#include "analysis/terms/terms.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint {
namespace {

bool isAmong(const Term *condition, const Term *guard) {
    return condition == guard ||
           (guard->op == Op::And && std::ranges::binary_search(guard->operands, condition->id, {}, &Term::id));
}

/// `a` is `sign * b + offset`.
struct Shift {
    int sign;
    Int offset;
};

std::optional<Shift> shiftBetween(const Term *a, const Term *b) {
    static constexpr Int unit[] = {1};
    const auto termsOf = [](const Term *const &t) {
        return t->op == Op::Sum ? llvm::ArrayRef(t->operands) : llvm::ArrayRef(t);
    };
    const auto factorsOf = [](const Term *t) {
        return t->op == Op::Sum ? llvm::ArrayRef(t->coefficients) : llvm::ArrayRef(unit);
    };
    const auto constantOf = [](const Term *t) { return t->op == Op::Sum ? t->value : 0; };
    if (!termsOf(a).equals(termsOf(b))) return std::nullopt;
    for (const int sign : {1, -1})
        if (std::ranges::equal(factorsOf(a), factorsOf(b), [&](Int x, Int y) { return x == sign * y; }))
            return Shift{sign, constantOf(a) - sign * constantOf(b)};
    return std::nullopt;
}

/// The bounds that the guard's comparisons put on `a`.
Interval rangeUnder(const Term *a, const Term *guard) {
    Interval range = a->range;
    for (const Term *fact : guard->op == Op::And ? llvm::ArrayRef(guard->operands) : llvm::ArrayRef(guard)) {
        if (fact->op != Op::IsNegative && fact->op != Op::IsZero) continue;
        const std::optional<Shift> shift = shiftBetween(a, fact->operands[0]);
        if (!shift) continue;
        if (fact->op == Op::IsZero) return {shift->offset, shift->offset};
        if (shift->sign > 0)
            range.high = std::min(range.high, shift->offset - 1);
        else
            range.low = std::max(range.low, shift->offset + 1);
    }
    return range;
}

} // namespace

/// Tests each arm of a choice between constants or pointers, so that a status or a flag turns back into its condition.
const Term *Terms::testChoice(const Term *a, const Term *(Terms::*test)(const Term *)) {
    const Term *choice = a->op == Op::Sum && a->operands.size() == 1 ? a->operands[0] : a;
    if (choice->op != Op::Choice || choice->weight > 200) return nullptr;
    const auto isPlain = [](const Term *arm) { return arm->op == Op::Constant || arm->region; };
    if (!isPlain(choice->operands[1]) && !isPlain(choice->operands[2])) return nullptr;
    const auto arm = [&](size_t index) {
        const Term *value = choice->operands[index];
        return (this->*test)(choice == a ? value : combine(constant(a->value), value, a->coefficients[0]));
    };
    const Term *then = arm(1);
    return choose(choice->operands[0], then, arm(2));
}

const Term *Terms::isNegative(const Term *a) {
    if (a->range.high < 0 || a->range.low >= 0) return a->range.high < 0 ? one_ : zero_;
    if (const Term *split = testChoice(a, &Terms::isNegative)) return split;
    return intern(Op::IsNegative, {a});
}

const Term *Terms::isZero(const Term *a) {
    if (a->range.high < 0 || a->range.low > 0) return zero_;
    if (a->isTruthValue()) return negate(a);
    if (const Term *split = testChoice(a, &Terms::isZero)) return split;
    if (a->op == Op::Sum && a->coefficients[0] < 0) return isZero(scale(a, -1));
    if (a->op == Op::Sum && a->operands.size() == 1 && a->operands[0]->isTruthValue() &&
        a->value == -a->coefficients[0])
        return a->operands[0];
    return intern(Op::IsZero, {a});
}

const Term *Terms::negate(const Term *condition) {
    if (condition->negation) return condition->negation;
    if (condition->op == Op::Constant) return condition == zero_ ? one_ : zero_;
    if (condition->op == Op::Not) return condition->operands[0];
    const Term *negation = condition->op == Op::IsNegative
                               ? isNegative(combine(constant(-1), condition->operands[0], -1))
                               : intern(Op::Not, {condition});
    if (!negation->negation && negation->op != Op::Constant) negation->negation = condition;
    return condition->negation = negation;
}

const Term *Terms::all(llvm::ArrayRef<const Term *> conditions) {
    TermList parts;
    for (const Term *condition : conditions) {
        if (condition == zero_) return zero_;
        llvm::append_range(parts, conjunctsOf(condition));
    }
    if (!std::ranges::is_sorted(parts, {}, &Term::id)) std::ranges::sort(parts, {}, &Term::id);
    parts.erase(llvm::unique(parts), parts.end());
    for (const Term *part : parts)
        // Of a contradiction, the older half is enough to look for.
        if (part->negation && part->negation->id < part->id &&
            std::ranges::binary_search(parts, part->negation->id, {}, &Term::id))
            return zero_;
    if (parts.size() < 2) return parts.empty() ? one_ : parts[0];
    return intern(Op::And, parts);
}

const Term *Terms::both(const Term *a, const Term *b) {
    if (a == one_ || b == one_) return a == one_ ? b : a;
    return all({a, given(b, a)});
}

const Term *Terms::beyond(const Term *guard, const Term *outer) {
    if (guard == outer || outer == one_) return guard == outer ? one_ : guard;
    TermList rest = conjunctsOf(guard);
    llvm::erase_if(rest, [&](const Term *part) { return isAmong(part, outer); });
    return all(rest);
}

const Term *Terms::either(const Term *a, const Term *b) {
    if (a == zero_ || b == zero_) return a == zero_ ? b : a;
    const Term *onlyA = beyond(a, b);
    const Term *common = beyond(a, onlyA);
    // `x || (!x && y)` is `x || y`.
    const Term *notA = negate(onlyA);
    const Term *notB = negate(given(beyond(b, a), notA));
    return all({common, negate(all({given(notA, notB), notB}))});
}

const Term *Terms::choose(const Term *condition, const Term *then, const Term *otherwise) {
    if (condition->op == Op::Constant) return condition == one_ ? then : otherwise;
    then = given(then, condition);
    otherwise = given(otherwise, negate(condition));
    if (then == otherwise) return then;
    if (then->isReal() || otherwise->isReal()) return real(realChoice, {condition, then, otherwise});
    if (then->isTruthValue() && otherwise->isTruthValue()) {
        const Term *whenTrue = both(condition, then);
        return either(whenTrue, both(negate(condition), otherwise));
    }
    if (condition->op == Op::Not) return intern(Op::Choice, {condition->operands[0], otherwise, then});
    return intern(Op::Choice, {condition, then, otherwise});
}

std::optional<bool> Terms::decide(const Term *condition, const Term *guard) {
    if (condition->op == Op::Constant) return condition == one_;
    if (isAmong(condition, guard)) return true;
    if (condition->negation && isAmong(condition->negation, guard)) return false;
    switch (condition->op) {
    case Op::Not:
        if (const std::optional<bool> inner = decide(condition->operands[0], guard)) return !*inner;
        break;
    case Op::And: {
        bool allHold = true;
        for (const Term *part : condition->operands) {
            const std::optional<bool> holds =
                condition->weight < 400 || isAmong(part, guard) ? decide(part, guard) : std::nullopt;
            if (holds == false || (part->negation && isAmong(part->negation, guard))) return false;
            allHold &= holds.has_value();
        }
        if (allHold) return true;
        break;
    }
    case Op::IsNegative:
        if (const Interval range = rangeUnder(condition->operands[0], guard); range.high < 0 || range.low >= 0)
            return range.high < 0;
        break;
    case Op::IsZero:
        if (const Interval range = rangeUnder(condition->operands[0], guard);
            range.high < 0 || range.low > 0 || range.low == range.high)
            return range.within({0, 0});
        break;
    default: break;
    }
    return std::nullopt;
}

const Term *Terms::given(const Term *term, const Term *guard) {
    if (guard == one_ || term->op == Op::Constant) return term;
    while (term->op == Op::Choice) {
        const std::optional<bool> holds = decide(term->operands[0], guard);
        if (!holds) return term;
        term = term->operands[*holds ? 1 : 2];
    }
    if (!term->isTruthValue()) return term;
    if (const std::optional<bool> holds = decide(term, guard)) return *holds ? one_ : zero_;
    if (term->op == Op::Not && term->operands[0]->op == Op::And) return negate(beyond(term->operands[0], guard));
    return term->op == Op::And ? beyond(term, guard) : term;
}

} // namespace cudalint
