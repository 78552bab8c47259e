#include "analysis/syntax/device_code.h"
#include "checks/api/error_checking.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A call that fails only says so in its result, and the error then surfaces at some later call, or never.

```cuda
cudaMalloc(&d, bytes);
```

The fix wraps the call in the macro or function that the file already uses most for that kind of status. A cast to
`void`, and a bare `cudaGetLastError()` that clears the error, are taken to be meant.
)";

Findings run(const Unit &unit) {
    Findings findings;
    std::map<const clang::Type *, std::string> wrappers;
    for (const Call &call : unit.syntax().calls) {
        if (!returnsStatus(unit, call.callee) || !isDiscarded(call) ||
            identifierOf(call.callee) == "cudaGetLastError" || unit.deviceCode().runsOnDevice(call.function))
            continue;
        const clang::QualType status = call.callee->getReturnType().getCanonicalType();
        const auto [wrapper, isNew] = wrappers.try_emplace(status.getTypePtr());
        if (isNew) wrapper->second = checkingMacroFor(unit, status);
        Finding finding{unit.span(call.node),
                        phrase("the status of {0} is thrown away", identifierOf(call.callee).split("_v2").first)};
        // A destructor must not throw, and the wrapper may.
        if (!wrapper->second.empty() && !llvm::isa_and_nonnull<clang::CXXDestructorDecl>(call.function))
            finding.fix = Rewrite(unit, call.node)
                              .surround(call.node->getSourceRange(), wrapper->second + "(", ")")
                              .fix("wrap it in " + wrapper->second);
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "unchecked-call",
                             .category = "api",
                             .severity = Severity::Warning,
                             .profile = Profile::Strict,
                             .summary = "The status of a CUDA call is thrown away",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
