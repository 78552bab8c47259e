#include "checks/analysis/buffers.h"
#include "checks/analysis/qualifiers.h"
#include "checks/analysis/syntax.h"
#include "checks/check.h"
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

/// The device variable that the argument names in some wrong way.
std::string meantSymbol(const Unit &unit, const Expr *argument) {
    argument = argument->IgnoreImplicit()->IgnoreParenCasts();
    if (const auto *address = dyn_cast<UnaryOperator>(argument); address && address->getOpcode() == UO_AddrOf)
        argument = address->getSubExpr()->IgnoreParens();
    const auto *reference = dyn_cast<DeclRefExpr>(argument);
    const auto *name = dyn_cast<StringLiteral>(argument);
    for (const VarDecl *variable : unit.syntax().variables)
        if (variable->isFileVarDecl() && variableSpaceOf(variable) != VariableSpace::Host &&
            (reference ? reference->getDecl() == variable
                       : name && name->isOrdinary() && name->getString() == variable->getQualifiedNameAsString()))
            return reference ? unit.text(reference) : name->getString().str();
    return "";
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit, [&](const Run &, const Event &event) {
        for (const Buffer *buffer : buffersOf(event)) {
            const Region *region = buffer->region;
            if (!buffer->isSymbol || !region || region->space == Space::Unknown ||
                (region->declaration && region->space != Space::Host))
                continue;
            const std::string meant = meantSymbol(unit, buffer->expression);
            Finding finding =
                findingAt(unit, event,
                          phrase("{0} needs a __device__ or __constant__ variable itself, and '{1}' is none",
                                 nameOf(event), unit.text(buffer->expression)),
                          {region});
            if (!meant.empty())
                finding.fix = {"write " + meant, true, {replace(unit.editable(buffer->expression), meant)}};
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
