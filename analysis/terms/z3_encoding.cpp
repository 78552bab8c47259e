#include "analysis/terms/z3_encoding.h"

namespace cudalint {
namespace {

/// In Z3's own units of work: some tens of milliseconds.
constexpr unsigned effortPerQuery = 200000;

Int parse(std::string_view digits) {
    if (digits.starts_with('-')) return -parse(digits.substr(1));
    Int value = 0;
    for (const char digit : digits) value = value * 10 + (digit - '0');
    return value;
}

} // namespace

z3::expr Z3Encoding::truth(const Term *term) {
    switch (term->op) {
    case Op::IsNegative: return integer(term->operands[0]) < 0;
    case Op::IsZero: return integer(term->operands[0]) == 0;
    case Op::Not: return !truth(term->operands[0]);
    case Op::And: {
        z3::expr_vector parts(context_);
        for (const Term *part : term->operands) parts.push_back(truth(part));
        return z3::mk_and(parts);
    }
    default: return integer(term) != 0;
    }
}

z3::expr Z3Encoding::integer(const Term *term) {
    const auto known = integers_.find(term->id);
    return known != integers_.end() ? known->second : integers_.emplace(term->id, encode(term)).first->second;
}

/// Bit by bit where the operands are small, as lane numbers are. Otherwise it is one more unknown.
z3::expr Z3Encoding::bitwise(const Term *term) {
    const Term *a = term->operands[0];
    const Term *b = term->operands[1];
    const Interval small{0, 2047};
    if (term->op == Op::ShiftRight && b->op == Op::Constant) return integer(a) / number(Int{1} << b->value);
    if (term->op >= Op::ShiftLeft || !a->range.within(small) || !b->range.within(small))
        return context_.int_const(("unknown" + std::to_string(term->id)).c_str());
    z3::expr sum = number(0);
    for (int bit = 1; bit <= std::max(a->range.high, b->range.high); bit *= 2) {
        const z3::expr x = z3::mod(integer(a) / bit, 2) == 1;
        const z3::expr y = z3::mod(integer(b) / bit, 2) == 1;
        const z3::expr orOrXor = term->op == Op::BitOr ? x || y : x != y;
        sum = sum + z3::ite(term->op == Op::BitAnd ? x && y : orOrXor, number(bit), number(0));
    }
    return sum;
}

z3::expr Z3Encoding::encode(const Term *term) {
    const auto operand = [&](size_t index) { return integer(term->operands[index]); };
    z3::expr result = number(term->op == Op::Product ? 1 : term->value);
    switch (term->op) {
    case Op::Constant: return result;
    case Op::Sum:
        for (size_t i = 0; i < term->operands.size(); ++i) result = result + number(term->coefficients[i]) * operand(i);
        return result;
    case Op::Product:
        for (size_t i = 0; i < term->operands.size(); ++i) result = result * operand(i);
        return result;
    case Op::Quotient:
    case Op::Remainder: {
        const auto divided = [&](const z3::expr &a) {
            return term->op == Op::Quotient ? a / operand(1) : z3::mod(a, operand(1));
        };
        if (term->operands[0]->range.low >= 0) return divided(operand(0));
        return z3::ite(operand(0) >= 0, divided(operand(0)), -divided(-operand(0)));
    }
    case Op::Wrap: return z3::mod(operand(0), result);
    case Op::Choice: return z3::ite(truth(term->operands[0]), operand(1), operand(2));
    case Op::Symbol:
    case Op::Ratio:
    case Op::Real: return context_.int_const(("unknown" + std::to_string(term->id)).c_str());
    case Op::IsNegative:
    case Op::IsZero:
    case Op::Not:
    case Op::And: return z3::ite(truth(term), number(1), number(0));
    default: return bitwise(term);
    }
}

std::optional<bool> Z3Encoding::solve(const Term *condition, std::vector<std::pair<const Term *, Int>> &model) {
    z3::solver solver(context_, z3::solver::simple());
    solver.set("rlimit", effortPerQuery);
    solver.add(truth(condition));
    const TermList unknowns = symbolsOf(condition);
    for (const Term *unknown : unknowns)
        solver.add(integer(unknown) >= number(unknown->range.low) && integer(unknown) <= number(unknown->range.high));
    const z3::check_result result = solver.check();
    if (result != z3::sat) return result == z3::unsat ? std::optional(false) : std::nullopt;
    const z3::model found = solver.get_model();
    for (const Term *unknown : unknowns)
        model.emplace_back(unknown,
                           parse(found.eval(integer(unknown), /*model_completion=*/true).get_decimal_string(0)));
    return true;
}

} // namespace cudalint
