#include "analysis/syntax/qualifiers.h"
#include "checks/api/error_checking.h"
#include "checks/check.h"
#include "checks/editing/statements.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A launch returns nothing. If its shape or its resources are refused, only `cudaGetLastError` or `cudaPeekAtLastError`
tells: a later copy or `cudaDeviceSynchronize` succeeds.

```cuda
kernel<<<grid, block>>>(d);
CHECK(cudaGetLastError());
```

One such call later in the function, in a helper that it calls later, or in a caller, counts for all launches before
it. The fix adds one in the macro that the file already uses.
)";

using namespace clang;

class Checker {
public:
    explicit Checker(const Unit &unit) : unit_(unit) {
        for (bool grew = true; std::exchange(grew, false);)
            for (const Call &call : unit.syntax().calls)
                if (call.function && asks(call)) grew |= asking_.insert(call.function->getCanonicalDecl()).second;
    }

    /// Something after this place asks, here or in a function that calls this one.
    bool isCheckedAfter(const Expr *place, const FunctionDecl *function, int depth = 0) const {
        const Span span = unit_.span(place);
        return function && depth < 4 &&
               llvm::any_of(
                   unit_.syntax().calls,
                   [&](const Call &call) {
                       if (call.function == function && call.node != place && asks(call) &&
                           unit_.span(call.node).begin >= span.begin)
                           return true;
                       return call.callee->getCanonicalDecl() == function->getCanonicalDecl() &&
                              isCheckedAfter(call.node, call.function, depth + 1);
                   });
    }

private:
    bool asks(const Call &call) const {
        const StringRef name = identifierOf(call.callee);
        return ((name == "cudaGetLastError" || name == "cudaPeekAtLastError") && !isDiscarded(call)) ||
               asking_.contains(call.callee->getCanonicalDecl());
    }

    const Unit &unit_;
    llvm::DenseSet<const FunctionDecl *> asking_;
};

Findings run(const Unit &unit) {
    Findings findings;
    const Checker checker(unit);
    const auto isRuntimeCall = [&](const Call &call) {
        return identifierOf(call.callee).starts_with("cuda") && returnsStatus(unit, call.callee);
    };
    const auto runtimeCall = llvm::find_if(unit.syntax().calls, isRuntimeCall);
    const std::string wrapper =
        runtimeCall == unit.syntax().calls.end() ? "" : checkingMacroFor(unit, runtimeCall->callee->getReturnType());
    for (const Use<CUDAKernelCallExpr> &launch : unit.syntax().launches) {
        if (!launch.runs || checker.isCheckedAfter(launch.node, launch.function)) continue;
        Finding finding{unit.span(launch.node), "nothing calls cudaGetLastError after this launch"};
        const std::string check = wrapper + "(cudaGetLastError())";
        if (Rewrite rewrite(unit, launch.node); !wrapper.empty() && launch.function)
            finding.fix = addStatementAfter(rewrite, launch.function, launch.node, check + ";").fix("add " + check);
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "unchecked-launch",
                             .category = "api",
                             .severity = Severity::Warning,
                             .profile = Profile::Strict,
                             .summary = "Nothing asks whether a launch was refused",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
