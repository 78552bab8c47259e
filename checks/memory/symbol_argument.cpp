#include "analysis/queries/buffers.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/editing/callers.h"
#include "checks/flow_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`cudaMemcpyToSymbol` and `cudaMemcpyFromSymbol` take a `__device__` or `__constant__` variable by reference. Anything else
compiles too, and fails with "invalid device symbol".

```cuda
cudaMemcpyToSymbol(&settings, &host, sizeof host);     // a temporary that holds an address
cudaMemcpyToSymbol("settings", &host, sizeof host);    // names went in CUDA 5.0
```

The fix writes the bare variable. A cast to `const void *` picks the C function, and is right.
)";

using namespace clang;

/// Writes the device variable that the argument names in some wrong way.
std::optional<Fix> fixFor(const Unit &unit, const Event &event, const Expr *whole) {
    const Expr *argument = whole->IgnoreImplicit()->IgnoreParenCasts();
    if (const auto *address = dyn_cast<UnaryOperator>(argument); address && address->getOpcode() == UO_AddrOf)
        argument = address->getSubExpr()->IgnoreParens();
    const auto *reference = dyn_cast<DeclRefExpr>(argument);
    const auto *name = dyn_cast<StringLiteral>(argument);
    for (const VarDecl *variable : unit.syntax().variables)
        if (variable->isFileVarDecl() && variableSpaceOf(variable) != VariableSpace::Host &&
            (reference ? reference->getDecl() == variable
                       : name && name->isOrdinary() && name->getString() == variable->getQualifiedNameAsString())) {
            Rewrite rewrite = rewriteFor(unit, event, whole);
            const std::string meant = reference ? rewrite.quote(reference, rewrite.placeOf(whole->getSourceRange()))
                                                : name->getString().str();
            return rewrite.replace(whole->getSourceRange(), meant).fix("write " + meant, Safety::Safe);
        }
    return std::nullopt;
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &, const Event &event) {
        for (const Buffer *buffer : event.buffers()) {
            const Region *region = buffer->region;
            if (!buffer->isSymbol || !region || region->space == Space::Unknown ||
                (region->isDeclared() && region->space != Space::Host))
                continue;
            Finding finding =
                findingAt(unit, event,
                          phrase("{0} needs a __device__ or __constant__ variable itself, and '{1}' is none",
                                 nameOf(event), unit.text(buffer->site)),
                          {region});
            if (const Expr *written = unit.expressionAt(buffer->site)) finding.fix = fixFor(unit, event, written);
            findings.push_back(std::move(finding));
        }
    });
    return findings;
}

const RegisteredCheck check({.name = "symbol-argument",
                             .category = "memory",
                             .severity = Severity::Error,
                             .summary = "A copy to or from a symbol is not given the variable itself",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
