#include "analysis/syntax/arch_branches.h"
#include "analysis/syntax/device_code.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
On the host, the name of a `__device__` or `__constant__` variable stands for a placeholder. Reading or writing it
compiles with at most a warning, and never touches the GPU's copy.

```cuda
__device__ int limit;
limit = 10;   // the kernel still sees 0
```

Use `cudaMemcpyToSymbol` and `cudaMemcpyFromSymbol`, or `cudaGetSymbolAddress` for a pointer that can be given to
`cudaMemcpy` or a kernel. The fix rewrites a plain assignment from or to a variable of the same type.
)";

using namespace clang;

enum class Touch { None, Read, Write, Address };

/// Follows the variable out through members, elements and casts to what is done with it.
Touch touchOf(const Use<DeclRefExpr> &use) {
    const Stmt *inner = use.node;
    bool isAddress = false;
    for (const Nesting *around = use.around; around; inner = around->node, around = around->outer) {
        const Stmt *node = around->node;
        if (const auto *cast = dyn_cast<CastExpr>(node)) {
            if (cast->getCastKind() == CK_LValueToRValue) return Touch::Read;
            isAddress |= cast->getCastKind() == CK_ArrayToPointerDecay;
        } else if (const auto *unary = dyn_cast<UnaryOperator>(node)) {
            if (unary->isIncrementDecrementOp()) return Touch::Write;
            isAddress = unary->getOpcode() == UO_AddrOf;
        } else if (const auto *binary = dyn_cast<BinaryOperator>(node)) {
            if (binary->isAssignmentOp() && binary->getLHS() == inner) return Touch::Write;
            if (!binary->isAdditiveOp()) return Touch::None;
        } else if (isa<ArraySubscriptExpr, MemberExpr>(node)) {
            isAddress = false;
        } else if (const auto *assignment = dyn_cast<CXXOperatorCallExpr>(node);
                   assignment && assignment->isAssignmentOp()) {
            return assignment->getArg(0) == inner ? Touch::Write : Touch::Read;
        } else if (const auto *copy = dyn_cast<CXXConstructExpr>(node)) {
            return copy->getConstructor()->isCopyConstructor() ? Touch::Read : Touch::None;
        } else if (const auto *call = dyn_cast<CallExpr>(node)) {
            const StringRef callee = call->getDirectCallee() ? identifierOf(call->getDirectCallee()) : "";
            const bool usesMemory = isa<CUDAKernelCallExpr>(call) || callee == "memcpy" || callee == "memset" ||
                                    callee.starts_with("cudaMalloc") || callee.starts_with("cudaMemset") ||
                                    (callee.starts_with("cudaMemcpy") && !callee.contains("Symbol"));
            return isAddress && usesMemory ? Touch::Address : Touch::None;
        } else if (!isa<ParenExpr>(node)) {
            break;
        }
    }
    return Touch::None;
}

std::optional<Fix> fixFor(const Unit &unit, const Use<DeclRefExpr> &use) {
    const Nesting *around = skipImplicit(use.around);
    const auto *assignment = around ? dyn_cast<BinaryOperator>(around->node) : nullptr;
    if (!assignment || assignment->getOpcode() != BO_Assign || !around->outer ||
        !isa<CompoundStmt>(around->outer->node))
        return std::nullopt;
    const bool writes = assignment->getLHS() == use.node;
    const auto *other = dyn_cast<DeclRefExpr>((writes ? assignment->getRHS() : assignment->getLHS())->IgnoreImpCasts());
    const auto *variable = other ? dyn_cast<VarDecl>(other->getDecl()) : nullptr;
    if (!variable || variableSpaceOf(variable) != VariableSpace::Host ||
        !unit.ast().hasSameUnqualifiedType(other->getType(), use.node->getType()))
        return std::nullopt;
    Rewrite rewrite(unit, assignment);
    const Place place = rewrite.placeOf(assignment->getSourceRange());
    const std::string call =
        phrase(writes ? "cudaMemcpyToSymbol({0}, &{1}, sizeof({0}))" : "cudaMemcpyFromSymbol(&{1}, {0}, sizeof({0}))",
               rewrite.quote(use.node, place), rewrite.quote(other, place));
    return rewrite.replace(assignment->getSourceRange(), call).fix("write " + call);
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Use<DeclRefExpr> &use : unit.syntax().references) {
        const auto *variable = dyn_cast<VarDecl>(use.node->getDecl());
        if (!variable || !use.runs || !use.function || use.node->isNonOdrUse()) continue;
        const VariableSpace space = variableSpaceOf(variable);
        const DeviceCode &device = unit.deviceCode();
        if ((space != VariableSpace::Device && space != VariableSpace::Constant) || isFromLibrary(variable) ||
            variable->isStaticLocal() || executionSpaceOf(use.function) != ExecutionSpace::Host ||
            device.runsOnDevice(use.function) || device.hasDoubtfulQualifiers(use.function) ||
            device.isInArchBranch(use.function) || mayDifferOnHost(unit, variable))
            continue;
        const Touch touch = touchOf(use);
        // The placeholder of a constant has the same value.
        if (touch == Touch::None || (touch == Touch::Read && variable->getType().isConstant(unit.ast()))) continue;
        const char *verb = touch == Touch::Write ? "writes" : "reads";
        Finding finding{unit.span(use.node),
                        phrase("host code {0} the {1} variable '{2}', and gets only its placeholder on the host",
                               touch == Touch::Address ? "takes the address of" : verb, spellingOf(space),
                               variable->getName())};
        finding.notes = {{unit.span(variable), "declared here"}};
        finding.fix = fixFor(unit, use);
        finding.causes = {causeOf(variable->getCanonicalDecl())};
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "device-variable-on-host",
                             .category = "spaces",
                             .severity = Severity::Error,
                             .summary = "Host code reads or writes a __device__ or __constant__ variable directly",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
