#include "analysis/syntax/device_code.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <clang/AST/ASTLambda.h>

#include <set>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Of the C and C++ libraries, the device has only the math functions, `printf`, `assert`, `malloc`, `free`, `memcpy`,
`memset` and `clock`.

```cuda
float r = rand();             // use cuRAND
int m = std::max(a, b);       // use max
double d = fmax(x, 0);        // mixed types pick a host template: write 0.0
```

A `constexpr` function such as `std::max` is allowed with nvcc's `--expt-relaxed-constexpr`. Where the build's flags are
not known, that is a warning, and there is none if the project's build files name that option.

The fix turns `std::min` and `std::max` into CUDA's `min` and `max`.
)";

using namespace clang;

/// A member, a local or something in a namespace may have the name too.
bool mayBeHidden(const Unit &unit, const FunctionDecl *function, StringRef name) {
    const auto hasName = [&](const NamedDecl *other) { return identifierOf(other) == name; };
    const DeclContext *scope = function;
    while (isLambdaCallOperator(scope)) scope = scope->getParent()->getParent();
    return !scope->getParent() || !scope->getParent()->getRedeclContext()->isTranslationUnit() ||
           llvm::any_of(unit.syntax().variables, hasName) ||
           llvm::any_of(unit.syntax().functions,
                        [&](const FunctionDecl *f) { return llvm::any_of(f->parameters(), hasName); });
}

std::optional<Fix> fixFor(const Unit &unit, const Call &use) {
    const auto *call = dyn_cast<CallExpr>(use.node);
    const StringRef name = identifierOf(use.callee);
    if (!call || (name != "min" && name != "max") || call->getNumArgs() != 2 || !call->getType()->isArithmeticType())
        return std::nullopt;
    const auto *callee = dyn_cast<DeclRefExpr>(call->getCallee()->IgnoreParenImpCasts());
    if (!callee || !callee->hasQualifier() || callee->hasExplicitTemplateArgs() || !use.callee->isInStdNamespace())
        return std::nullopt;
    return Rewrite(unit, call)
        .replace(callee->getQualifierLoc().getSourceRange(), mayBeHidden(unit, use.function, name) ? "::" : "")
        .fix(phrase("use CUDA's {0}", name));
}

Findings run(const Unit &unit) {
    Findings findings;
    std::set<Span> lines;
    for (const Call &call : unit.syntax().calls) {
        if (!call.runs || (unit.inProject(call.callee) && !isFromLibrary(call.callee)) ||
            !unit.deviceCode().isRejected(call))
            continue;
        const Span span = unit.span(call.node);
        const std::optional<Fix> fix = fixFor(unit, call);
        // `std::cout << a << b` is one mistake.
        if (!span || (!lines.insert(unit.linesOf(span)).second && !fix)) continue;
        Finding finding{span, phrase("'{0}' exists only on the host, and this code runs on the device",
                                     call.callee->getQualifiedNameAsString())};
        if (call.callee->isConstexpr()) {
            finding.witness = {isMathTemplate(call.callee)
                                   ? "these argument types pick a host template; make them all float or all double"
                                   : "being constexpr is enough only with nvcc's --expt-relaxed-constexpr"};
            if (!unit.target().buildIsKnown) finding.severity = Severity::Warning;
        }
        if (const FunctionDecl *user = call.function;
            (user->isInlined() || !user->isExternallyVisible()) && !user->isReferenced() &&
            executionSpaceOf(user) != ExecutionSpace::Kernel && finding.witness.empty()) {
            finding.witness = {"nvcc rejects it as soon as the function is used"};
            finding.severity = Severity::Warning;
        }
        finding.fix = fix;
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "host-function-in-device",
                             .category = "spaces",
                             .severity = Severity::Error,
                             .summary = "Device code calls a library function that exists only on the host",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
