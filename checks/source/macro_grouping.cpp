#include "checks/source/macro_grouping.h"

#include "analysis/syntax/expression_text.h"
#include "checks/unit.h"

#include <clang/Lex/Lexer.h>

#include <cmath>
#include <random>

namespace cudalint {
namespace {

using namespace clang;

bool isLinking(const Stmt *node) {
    if (const auto *binary = dyn_cast<BinaryOperator>(node))
        return !binary->isAssignmentOp() && !binary->isCommaOp() && !binary->isPtrMemOp();
    const auto *unary = dyn_cast<UnaryOperator>(node);
    return isa<ConditionalOperator>(node) ||
           (unary && llvm::is_contained({UO_Minus, UO_Not, UO_LNot}, unary->getOpcode()));
}

/// An expression without parentheses, as the row of operands and operators that the parser saw.
struct Item {
    enum Kind { Operand, Prefix, Infix, Question, Colon } kind;
    const Expr *node;
    SourceLocation location;
};

void flatten(const Expr *expression, std::vector<Item> &items) {
    const Expr *bare = expression->IgnoreImpCasts();
    if (!isLinking(bare)) {
        // By its end, since a cast in front of a macro applies to that macro's first operand.
        items.push_back({Item::Operand, bare, bare->getEndLoc()});
    } else if (const auto *binary = dyn_cast<BinaryOperator>(bare)) {
        flatten(binary->getLHS(), items);
        items.push_back({Item::Infix, binary, binary->getOperatorLoc()});
        flatten(binary->getRHS(), items);
    } else if (const auto *unary = dyn_cast<UnaryOperator>(bare)) {
        items.push_back({Item::Prefix, unary, unary->getOperatorLoc()});
        flatten(unary->getSubExpr(), items);
    } else {
        const auto *choice = cast<ConditionalOperator>(bare);
        flatten(choice->getCond(), items);
        items.push_back({Item::Question, choice, choice->getQuestionLoc()});
        flatten(choice->getTrueExpr(), items);
        items.push_back({Item::Colon, choice, choice->getColonLoc()});
        flatten(choice->getFalseExpr(), items);
    }
}

struct Number {
    double value;
    bool isInteger;
};

double applyInfix(BinaryOperatorKind operation, double a, double b, bool integers) {
    const auto bits = [](double value) { return std::abs(value) < 9e18 ? static_cast<int64_t>(value) : 0; };
    switch (operation) {
    case BO_Add: return a + b;
    case BO_Sub: return a - b;
    case BO_Mul: return a * b;
    case BO_Div: return integers ? std::trunc(a / b) : a / b;
    case BO_Rem: return std::fmod(a, b);
    case BO_Shl: return a * std::exp2(b);
    case BO_Shr: return std::floor(a / std::exp2(b));
    case BO_And: return static_cast<double>(bits(a) & bits(b));
    case BO_Or: return static_cast<double>(bits(a) | bits(b));
    case BO_Xor: return static_cast<double>(bits(a) ^ bits(b));
    case BO_LT: return a < b;
    case BO_GT: return a > b;
    case BO_LE: return a <= b;
    case BO_GE: return a >= b;
    case BO_EQ: return a == b;
    case BO_NE: return a != b;
    case BO_LAnd: return a != 0 && b != 0;
    default: return a != 0 || b != 0;
    }
}

/// Computes a row of items by precedence, as though the items from `open` to `close` were in parentheses.
struct Calculator {
    Number operand() {
        if (at == open && !std::exchange(opened, true)) return expression(prec::Unknown, close + 1);
        const Item &item = items[at++];
        if (item.kind == Item::Operand) return operands[at - 1];
        const Number inner = operand();
        switch (cast<UnaryOperator>(item.node)->getOpcode()) {
        case UO_Minus: return {-inner.value, inner.isInteger};
        case UO_Not: return {-inner.value - 1, true};
        default: return {inner.value == 0 ? 1.0 : 0.0, true};
        }
    }

    Number expression(int lowest, size_t end) {
        Number left = operand();
        while (at < end && items[at].kind != Item::Colon) {
            const auto *binary = dyn_cast<BinaryOperator>(items[at].node);
            const prec::Level level = binary ? precedenceOf(binary->getOpcode()) : prec::Conditional;
            if (level < lowest) break;
            ++at;
            const Number right = expression(binary ? level + 1 : prec::Unknown, end);
            if (binary) {
                const bool integers = left.isInteger && right.isInteger;
                left = {applyInfix(binary->getOpcode(), left.value, right.value, integers),
                        integers || level < prec::Additive};
            } else {
                ++at;
                const Number otherwise = expression(prec::Conditional, end);
                left = left.value != 0 ? right : otherwise;
            }
        }
        return left;
    }

    const std::vector<Item> &items;
    const std::vector<Number> &operands;
    size_t open = SIZE_MAX;
    size_t close = 0;
    size_t at = 0;
    bool opened = false;
};

/// One pasting of a macro's body, or of an argument into it, within the pastings of arguments around it.
using Pasting = std::vector<SourceLocation>;

void pastingsOf(const SourceManager &sources, SourceLocation location, const Pasting &within, std::set<Pasting> &all) {
    while (location.isMacroID()) {
        const SourceLocation use = sources.getImmediateExpansionRange(location).getBegin();
        Pasting pasting = within;
        const bool isArgument = sources.isMacroArgExpansion(location);
        pasting.push_back(isArgument ? use
                                     : location.getLocWithOffset(-static_cast<int>(sources.getFileOffset(location))));
        // The first token of a body and a parameter there have one location.
        pasting.push_back(isArgument ? use : SourceLocation());
        if (isArgument) pastingsOf(sources, sources.getImmediateSpellingLoc(location), pasting, all);
        all.insert(std::move(pasting));
        location = use;
    }
}

class Analysis {
public:
    Analysis(const Unit &unit, const Expr *expression) : unit_(unit) { flatten(expression, items_); }

    std::vector<Regrouping> run() {
        std::map<Pasting, std::pair<size_t, size_t>> extents;
        for (size_t i = 0; i < items_.size(); ++i) {
            std::set<Pasting> pastings;
            pastingsOf(unit_.sources(), items_[i].location, {}, pastings);
            for (const Pasting &pasting : pastings) extents.try_emplace(pasting, i, i).first->second.second = i;
        }
        std::vector<Regrouping> found;
        for (const auto &[pasting, extent] : extents)
            if (isExpression(extent.first, extent.second) && !sharesExtentWithInner(pasting, extents))
                if (std::optional<Regrouping> regrouping = compare(pasting, extent.first, extent.second))
                    found.push_back(std::move(*regrouping));
        return found;
    }

private:
    /// A macro such as `#define PLUS_ONE + 1` is meant to join its surroundings.
    bool isExpression(size_t first, size_t last) const {
        const auto count = [&](Item::Kind kind) {
            return std::count_if(&items_[first], &items_[last] + 1,
                                 [&](const Item &item) { return item.kind == kind; });
        };
        return last > first && last - first + 1 < items_.size() && items_[first].kind <= Item::Prefix &&
               items_[last].kind == Item::Operand && count(Item::Question) == count(Item::Colon) &&
               (first == 0 || items_[first - 1].kind != Item::Operand);
    }

    /// In `#define B A` and in `F(A)`, the parentheses belong in A.
    bool sharesExtentWithInner(const Pasting &pasting,
                               const std::map<Pasting, std::pair<size_t, size_t>> &extents) const {
        const auto extent = extents.at(pasting);
        const auto depth = [&](const Pasting &p) {
            size_t levels = p.size() * 100;
            for (SourceLocation at = p[p.size() - 2]; at.isMacroID(); ++levels)
                at = unit_.sources().getImmediateExpansionRange(at).getBegin();
            return levels + (p.back().isValid() ? 1 : 0);
        };
        const auto holdsOperator = [&](const Pasting &p) {
            return p.back().isValid() || p.size() == 2 || isOwnBody(p);
        };
        return !holdsOperator(pasting) || llvm::any_of(extents, [&](const auto &other) {
            return other.second == extent && holdsOperator(other.first) && depth(other.first) > depth(pasting);
        });
    }

    /// An argument's tokens also lie in the body of the macro that passes them on, which is not pasted here.
    bool isOwnBody(const Pasting &pasting) const {
        const SourceManager &sources = unit_.sources();
        const FileID body = sources.getFileID(pasting[pasting.size() - 2]);
        for (SourceLocation at = pasting[pasting.size() - 3]; at.isMacroID();
             at = sources.getImmediateExpansionRange(at).getBegin())
            if (sources.getFileID(at) == body) return false;
        return true;
    }

    std::optional<Regrouping> compare(const Pasting &pasting, size_t first, size_t last) const {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): results must be the same on every run.
        for (int attempt = 0; attempt < 16; ++attempt) {
            bool constant = true;
            std::map<std::string, double> samples;
            std::vector<Number> operands;
            for (const Item &item : items_) {
                const std::optional<double> value = item.kind == Item::Operand ? constantOf(item.node) : 0;
                constant &= value.has_value();
                const double sample =
                    value ? *value
                          : samples.try_emplace(printed(item.node), attempt % 4 == 3 ? random() % 3 : 2 + random() % 40)
                                .first->second;
                operands.push_back({sample, !item.node->getType()->isRealFloatingType()});
            }
            const double actual = Calculator{items_, operands}.expression(prec::Unknown, items_.size()).value;
            const double meant =
                Calculator{items_, operands, first, last}.expression(prec::Unknown, items_.size()).value;
            if (std::isfinite(meant) && std::abs(actual - meant) > 1e-9 * std::abs(meant))
                return describe(pasting, constant ? std::optional(std::pair(actual, meant)) : std::nullopt);
            if (constant) break;
        }
        return std::nullopt;
    }

    Regrouping describe(const Pasting &pasting, std::optional<std::pair<double, double>> values) const {
        const SourceManager &sources = unit_.sources();
        const SourceLocation start = pasting[pasting.size() - 2];
        const bool isArgument = pasting.back().isValid();
        const SourceLocation begin = sources.getSpellingLoc(start);
        const SourceLocation lastCharacter =
            begin.getLocWithOffset(static_cast<int>(sources.getFileIDSize(sources.getFileID(start))) - 1);
        return {
            Lexer::getImmediateMacroName(start, sources, unit_.ast().getLangOpts()).str(),
            isArgument,
            {begin, isArgument ? begin : Lexer::GetBeginningOfToken(lastCharacter, sources, unit_.ast().getLangOpts())},
            values};
    }

    std::optional<double> constantOf(const Expr *operand) const {
        Expr::EvalResult result;
        if (operand->isValueDependent() || !operand->EvaluateAsRValue(result, unit_.ast())) return std::nullopt;
        if (result.Val.isInt()) return result.Val.getInt().roundToDouble(result.Val.getInt().isSigned());
        if (!result.Val.isFloat()) return std::nullopt;
        llvm::APFloat number = result.Val.getFloat();
        bool inexact = false;
        number.convert(llvm::APFloat::IEEEdouble(), llvm::RoundingMode::NearestTiesToEven, &inexact);
        return number.convertToDouble();
    }

    std::string printed(const Expr *operand) const {
        std::string text;
        llvm::raw_string_ostream out(text);
        operand->printPretty(out, nullptr, unit_.ast().getPrintingPolicy());
        return text;
    }

    const Unit &unit_;
    std::vector<Item> items_;
};

} // namespace

const Expr *outermostOperatorAround(const Use<Expr> &use) {
    const Expr *whole = use.node;
    for (const Nesting *around = use.around; around && (isLinking(around->node) || isa<ImplicitCastExpr>(around->node));
         around = around->outer)
        whole = cast<Expr>(around->node);
    return whole;
}

std::vector<Regrouping> findRegroupings(const Unit &unit, const Expr *expression) {
    return expression->containsErrors() ? std::vector<Regrouping>() : Analysis(unit, expression).run();
}

} // namespace cudalint
