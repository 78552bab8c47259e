#include "analysis/queries/costs/frequency.h"
#include "analysis/syntax/device_code.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/wording.h"

#include <llvm/ADT/SetVector.h>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A literal such as `0.1` is a `double`, and turns the arithmetic around it into double precision. That runs at half the
speed on GPUs for data centres and at a 32nd or a 64th on the others, and each conversion costs as well.

```cuda
float y = 0.5 * x * (1.0 + t);       // 0.5f * x * (1.0f + t)
```

The fix adds the `f`, so the result is rounded otherwise. It is reported where floats and such literals alone make
a result that goes back into a float, in a kernel with many threads. One operation with a literal that a float holds
exactly is not, since the compiler does that in single precision.
)";

using namespace clang;

bool isDouble(QualType type) { return type->isSpecificBuiltinType(BuiltinType::Double); }
bool isFloat(QualType type) { return type->isSpecificBuiltinType(BuiltinType::Float); }

/// An expression of type double, taken apart.
struct Promotion {
    const ASTContext &ast;
    const Expr *whole = nullptr;
    /// Literals, and what is computed from them alone.
    std::vector<std::pair<const Expr *, double>> constants;
    unsigned operations = 0;
    bool hasFloat = false;
    /// It has a double of its own or a cast to one, so the precision is meant.
    bool isMeant = false;

    /// Returns whether it is known only at run time.
    bool add(const Expr *part) {
        part = part->IgnoreParens();
        const auto *cast = dyn_cast<ImplicitCastExpr>(part);
        const auto *call = dyn_cast<CallExpr>(part);
        if (cast && !isDouble(cast->getSubExpr()->getType())) {
            const QualType from = cast->getSubExpr()->getType();
            hasFloat |= isFloat(from);
            // A float holds less of such a number than a double does.
            isMeant |= from->isIntegerType() && ast.getTypeSize(from) > 32;
            return !isa<IntegerLiteral, FloatingLiteral>(cast->getSubExpr()->IgnoreParens());
        }
        if (llvm::APFloat value(0.0); !cast && !isa<UnaryOperator, ExplicitCastExpr>(part) &&
                                      !part->isValueDependent() && part->EvaluateAsFloat(value, ast)) {
            constants.emplace_back(part, value.convertToDouble());
            return false;
        }
        if (const auto *sign = dyn_cast<UnaryOperator>(part);
            sign && (sign->getOpcode() == UO_Minus || sign->getOpcode() == UO_Plus))
            return add(sign->getSubExpr());
        if (const auto *binary = dyn_cast<BinaryOperator>(part);
            binary && (binary->isAdditiveOp() || binary->isMultiplicativeOp()))
            return addOperation({binary->getLHS(), binary->getRHS()});
        // The functions of <cmath> have overloads for floats.
        if (const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
            callee && call->getNumArgs() > 0 && callee->getIdentifier() && !callee->getName().starts_with("__") &&
            callee->getASTContext().getSourceManager().isInSystemHeader(callee->getLocation()) &&
            llvm::all_of(call->arguments(),
                         [](const Expr *argument) { return argument->getType()->isRealFloatingType(); }))
            return addOperation({call->getArgs(), call->getNumArgs()});
        isMeant = true;
        return true;
    }

    bool addOperation(llvm::ArrayRef<const Expr *> operands) {
        bool varies = false;
        for (const Expr *operand : operands) {
            hasFloat |= isFloat(operand->getType());
            varies |= isFloat(operand->getType()) || add(operand);
        }
        operations += varies ? 1 : 0;
        return varies;
    }
};

/// A float would lose it, or the units beside it.
bool needsDouble(double value) {
    constexpr double largestWithUnits = 1 << 24;
    return value != 0 &&
           (std::abs(value) < std::numeric_limits<float>::min() || !(std::abs(value) <= largestWithUnits));
}

std::optional<Promotion> needlessPromotionAt(const Unit &unit, const Stmt *node) {
    Promotion promotion{unit.ast()};
    if (const auto *cast = dyn_cast<ImplicitCastExpr>(node);
        cast && isFloat(cast->getType()) && isDouble(cast->getSubExpr()->getType())) {
        promotion.whole = cast->getSubExpr();
        promotion.add(promotion.whole);
    } else if (const auto *update = dyn_cast<CompoundAssignOperator>(node);
               update && isFloat(update->getType()) && isDouble(update->getComputationResultType())) {
        promotion.whole = update;
        promotion.addOperation({update->getLHS(), update->getRHS()});
    }
    const auto values = llvm::make_second_range(promotion.constants);
    const auto isExact = [](double value) { return static_cast<float>(value) == value; };
    if (promotion.isMeant || !promotion.hasFloat || values.empty() || llvm::any_of(values, needsDouble) ||
        promotion.operations < (llvm::all_of(values, isExact) ? 2 : 1))
        return std::nullopt;
    return promotion;
}

/// One finding for a function, at its longest expression: code that has one such literal tends to have hundreds.
Finding describe(const Unit &unit, const FunctionDecl *function, const std::vector<Promotion> &promotions) {
    constexpr size_t mostNotes = 3;
    const Promotion &longest = *std::ranges::max_element(promotions, {}, &Promotion::operations);
    Finding finding{unit.span(longest.whole), "", {phrase("{0} is a double", unit.text(longest.constants[0].first))}};
    Rewrite rewrite(unit, promotions.size() == 1 ? static_cast<const Stmt *>(longest.whole) : function->getBody());
    unsigned operations = 0;
    for (const Promotion &promotion : promotions) {
        operations += promotion.operations;
        if (&promotion != &longest && finding.notes.size() < mostNotes)
            finding.notes.push_back({unit.span(promotion.whole), "here too"});
        for (const Expr *literal : llvm::make_first_range(promotion.constants)) {
            // A macro such as M_PI has other users, and a computed constant keeps its precision.
            const std::string spelling = unit.text(literal);
            const bool isNamed = literal->getBeginLoc().isMacroID() && !spelling.empty() &&
                                 !llvm::isDigit(spelling[0]) && spelling[0] != '.';
            llvm::SmallString<32> buffer;
            const StringRef token = Lexer::getSpelling(unit.sources().getSpellingLoc(literal->getBeginLoc()), buffer,
                                                       unit.sources(), unit.ast().getLangOpts());
            if (isNamed || !isa<FloatingLiteral>(literal))
                rewrite.surround(literal->getSourceRange(), "float(", ")");
            else
                rewrite.replace(literal->getSourceRange(), token.str() + "f");
        }
    }
    finding.message = phrase("'{0}' does {1} in double precision, where floats would do", function->getNameAsString(),
                             counted(operations, "operation"));
    finding.fix = rewrite.fix("make the literals floats");
    return finding;
}

/// The kernels with many threads, and what they call.
llvm::SetVector<const FunctionDecl *> busyFunctionsOf(const Unit &unit) {
    llvm::DenseMap<const FunctionDecl *, std::vector<const FunctionDecl *>> callees;
    for (const Call &call : unit.syntax().calls)
        if (const FunctionDecl *callee = call.callee->getDefinition(); callee && call.runs && unit.inProject(callee))
            callees[call.function].push_back(callee);
    llvm::SetVector<const FunctionDecl *> busy;
    for (const KernelRun &kernel : unit.kernels().runs())
        if (const FunctionDecl *function = unit.declarationOf(kernel.launch.kernel);
            function && function->getDefinition() && !kernel.isGuessed && isPaidOften(kernel))
            busy.insert(function->getDefinition());
    for (size_t next = 0; next < busy.size(); ++next) busy.insert_range(callees.lookup(busy[next]));
    return busy;
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const FunctionDecl *function : busyFunctionsOf(unit)) {
        std::vector<Promotion> promotions;
        forEachNode(function->getBody(), [&](const Stmt *node) {
            if (std::optional<Promotion> promotion = needlessPromotionAt(unit, node))
                promotions.push_back(std::move(*promotion));
        });
        if (!promotions.empty()) findings.push_back(describe(unit, function, promotions));
    }
    return findings;
}

const RegisteredCheck check({.name = "double-arithmetic",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "A literal without its f makes a kernel compute floats in double precision",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
