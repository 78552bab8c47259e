#include "analysis/syntax/device_code.h"
#include "analysis/syntax/expression_text.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using namespace clang;

constexpr std::string_view explanation = R"(
`threadIdx`, `blockIdx` and the fields of `uint2` or `dim3` are unsigned. So `threadIdx.x - 1` is never negative: in the
first thread it is 4294967295, and the test or the clamp that was to keep the index in range does nothing.

```cuda
if (threadIdx.x - d >= 0) sum += s[threadIdx.x - d];     // always true
float left = row[max(pixel.x - 1, 0)];                   // never clamps
```

The fix subtracts in `int`. A test that is joined with one against an upper limit is no finding, since that one catches
the wrapped value too.
)";

/// Null unless the operand is a subtraction in an unsigned type of 32 bits, and stays unsigned.
const BinaryOperator *unsignedDifferenceIn(const ASTContext &ast, const Expr *operand) {
    const auto *difference = dyn_cast<BinaryOperator>(operand->IgnoreParenImpCasts());
    return difference && difference->getOpcode() == BO_Sub && !difference->isInstantiationDependent() &&
                   !difference->containsErrors() &&
                   ast.hasSameUnqualifiedType(difference->getType(), ast.UnsignedIntTy) &&
                   operand->getType()->isUnsignedIntegerType() && !difference->isEvaluatable(ast)
               ? difference
               : nullptr;
}

bool isZero(const Expr *operand) {
    const auto *literal = dyn_cast<IntegerLiteral>(operand->IgnoreParenImpCasts());
    return literal && literal->getValue().isZero();
}

/// What the node tests or clamps against 0; null if it does neither.
const Expr *borderedBy(const Stmt *node) {
    if (const auto *test = dyn_cast<BinaryOperator>(node)) {
        if (llvm::is_contained({BO_GE, BO_LT}, test->getOpcode()) && isZero(test->getRHS())) return test->getLHS();
        if (llvm::is_contained({BO_LE, BO_GT}, test->getOpcode()) && isZero(test->getLHS())) return test->getRHS();
    }
    const auto *call = dyn_cast<CallExpr>(node);
    const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    if (!callee || call->getNumArgs() != 2 || identifierOf(callee) != "max" ||
        !call->getType()->isUnsignedIntegerType())
        return nullptr;
    return isZero(call->getArg(1)) ? call->getArg(0) : isZero(call->getArg(0)) ? call->getArg(1) : nullptr;
}

/// The same condition compares the difference with something else too.
bool hasUpperLimit(const Unit &unit, const Stmt *body, const Stmt *test, const Expr *difference) {
    const std::vector<const Stmt *> path = pathTo(body, test);
    const Stmt *whole = *llvm::find_if(path, [](const Stmt *node) { return isa<Expr>(node); });
    bool isLimited = false;
    forEachNode(whole, [&](const Stmt *node) {
        const auto *other = dyn_cast<BinaryOperator>(node);
        if (!other || !other->isRelationalOp() || borderedBy(other)) return;
        for (const Expr *side : {other->getLHS(), other->getRHS()})
            isLimited |= unit.text(side->IgnoreParenImpCasts()) == unit.text(difference);
    });
    return isLimited;
}

std::optional<Fix> subtractInInt(const Unit &unit, const Stmt *subject, const BinaryOperator *difference) {
    return Rewrite(unit, subject)
        .surround(difference->getSourceRange(), "static_cast<int>(", ")")
        .fix("take the difference as an int");
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const FunctionDecl *function : unit.syntax().functions) {
        // What an instance's arguments make unsigned, the template may be written to allow.
        if (!function->doesThisDeclarationHaveABody() || function->isTemplateInstantiation() ||
            !unit.deviceCode().runsOnDevice(function))
            continue;
        forEachNode(function->getBody(), [&](const Stmt *node) {
            const Expr *operand = borderedBy(node);
            const BinaryOperator *difference = operand ? unsignedDifferenceIn(unit.ast(), operand) : nullptr;
            const bool isClamp = isa<CallExpr>(node);
            if (!difference || (!isClamp && (node->getEndLoc().isMacroID() ||
                                             hasUpperLimit(unit, function->getBody(), node, difference))))
                return;
            Finding finding{unit.span(node), phrase("'{0}' is unsigned, so this {1} never finds it below 0",
                                                    unit.text(difference), isClamp ? "clamp" : "test")};
            finding.witness = {"where it should be -1, it is 4294967295"};
            finding.fix = subtractInInt(unit, node, difference);
            findings.push_back(std::move(finding));
        });
    }
    return findings;
}

const RegisteredCheck check({.name = "unsigned-border",
                             .category = "source",
                             .severity = Severity::Warning,
                             .summary = "An unsigned index is tested or clamped against 0 after a subtraction",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
