#include "analysis/terms/printer.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint {
namespace {

/// Terms share their parts, so as a tree one may be exponentially large.
constexpr size_t longestText = 240;

const char *wordForOrigin(const Term *term) {
    if (term->has(Unset)) return "unset";
    if (term->has(Opaque)) return "opaque";
    if (term->has(Data)) return "data";
    if (term->has(Address)) return "address";
    return term->has(Ranging) ? "any" : "supplied";
}

bool isComparison(const Term *term) {
    if (term->op == Op::Not) term = term->operands[0];
    return term->op == Op::IsNegative || term->op == Op::IsZero;
}

class Printer {
public:
    explicit Printer(llvm::function_ref<std::string(const Region &)> nameOfRegion) : nameOfRegion_(nameOfRegion) {}

    std::string run(const Term *term) {
        print(term);
        return text_.size() > longestText ? text_.substr(0, longestText) + "..." : text_;
    }

private:
    void print(const Term *term) {
        if (text_.size() > longestText) return;
        switch (term->op) {
        case Op::Constant: text_ += toString(term->value); return;
        case Op::Symbol: return printSymbol(term);
        case Op::Sum: return printSum(term, 0);
        case Op::Product: return printInfix(term, "*");
        case Op::Quotient: return printInfix(term, " / ");
        case Op::Remainder: return printInfix(term, " % ");
        case Op::BitAnd: return printInfix(term, " & ");
        case Op::BitOr: return printInfix(term, " | ");
        case Op::BitXor: return printInfix(term, " ^ ");
        case Op::ShiftLeft: return printInfix(term, " << ");
        case Op::ShiftRight: return printInfix(term, " >> ");
        case Op::Wrap:
            printOperand(term->operands[0]);
            text_ += " mod " + toString(term->value);
            return;
        case Op::Choice: return printChoice(term);
        case Op::IsNegative: return printComparison(term->operands[0], " < ");
        case Op::IsZero: return printComparison(term->operands[0], " == ");
        case Op::Not: return printNegation(term->operands[0]);
        case Op::And: return printInfix(term, " && ");
        case Op::Ratio:
            text_ += "real(";
            printInfix(term, " / ");
            text_ += ")";
            return;
        case Op::Real: text_ += "real#" + toString(term->id); return;
        }
    }

    void printSymbol(const Term *term) {
        if (term->region && nameOfRegion_)
            text_ += "&" + nameOfRegion_(*term->region);
        else
            text_ += term->name.empty() ? wordForOrigin(term) + ("#" + toString(term->id)) : term->name;
    }

    void printOperand(const Term *term, bool bindsTighter = false) {
        const bool isBare = bindsTighter || term->operands.empty() || term->isReal();
        if (!isBare) text_ += '(';
        print(term);
        if (!isBare) text_ += ')';
    }

    void printInfix(const Term *term, const char *sign) {
        for (const auto &[index, operand] : llvm::enumerate(term->operands)) {
            if (index > 0) text_ += sign;
            printOperand(operand, term->op == Op::And && (isComparison(operand) || operand->op == Op::Not));
        }
    }

    /// With a `side` of 1 or -1: only the parts of that sign, and without it.
    void printSum(const Term *sum, int side) {
        bool isFirst = true;
        const auto printPart = [&](Int coefficient, const Term *factor) {
            if (side != 0) coefficient = std::max<Int>(coefficient * side, 0);
            if (coefficient == 0) return;
            text_ += coefficient < 0 ? (isFirst ? "-" : " - ") : (isFirst ? "" : " + ");
            isFirst = false;
            const Int size = coefficient < 0 ? -coefficient : coefficient;
            if (size != 1 || !factor) text_ += toString(size) + (factor ? "*" : "");
            if (factor) printOperand(factor, factor->op == Op::Product);
        };
        for (const auto &[coefficient, factor] : llvm::zip(sum->coefficients, sum->operands))
            printPart(coefficient, factor);
        printPart(sum->value, nullptr);
        if (isFirst) text_ += '0';
    }

    /// Of a difference with 0.
    void printComparison(const Term *difference, const char *sign) {
        if (difference->op != Op::Sum) {
            printOperand(difference, difference->op == Op::Product);
            (text_ += sign) += '0';
            return;
        }
        printSum(difference, 1);
        text_ += sign;
        printSum(difference, -1);
    }

    void printNegation(const Term *condition) {
        if (condition->op == Op::IsZero) return printComparison(condition->operands[0], " != ");
        if (condition->op == Op::IsNegative) return printComparison(condition->operands[0], " >= ");
        text_ += '!';
        printOperand(condition);
    }

    void printChoice(const Term *choice) {
        printOperand(choice->operands[0], isComparison(choice->operands[0]));
        text_ += " ? ";
        printOperand(choice->operands[1]);
        text_ += " : ";
        printOperand(choice->operands[2]);
    }

    llvm::function_ref<std::string(const Region &)> nameOfRegion_;
    std::string text_;
};

} // namespace

std::string formatTerm(const Term *term, llvm::function_ref<std::string(const Region &)> nameOfRegion) {
    return Printer(nameOfRegion).run(term);
}

} // namespace cudalint
