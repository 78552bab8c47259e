#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`threadIdx`, `blockIdx`, `blockDim` and `gridDim` are structs with the components `x`, `y` and `z`.

```cuda
int i = blockIdx.x * blockDim.x + threadIdx;
```

The fix appends the component that the rest of the line uses, or `.x`. Passing or copying the whole struct is fine.
)";

using llvm::StringRef;

/// In `blockIdx.y * blockDim.y + threadIdx`, `.y` is meant.
std::string componentFor(StringRef line) {
    for (const char *component : {".x", ".y", ".z"})
        if (line.contains(std::string("Idx") + component) || line.contains(std::string("Dim") + component))
            return component;
    return ".x";
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const BuiltinUse &use : unit.record().builtinUses) {
        const Span line = unit.linesOf(use.span);
        const bool rejected = llvm::any_of(unit.record().errors, [&](const CompilerError &error) {
            const StringRef message = error.message;
            const auto blamesType = [](const Note &note) {
                return StringRef(note.message).contains("from 'const uint3'") ||
                       StringRef(note.message).contains("from 'const dim3'");
            };
            return line.contains(error.span) && !message.contains("member named") &&
                   (llvm::any_of(error.notes, blamesType) || message.contains("uint3'") || message.contains("dim3'") ||
                    message.contains("subscript is not an integer") || message.contains("operator[]"));
        });
        // Next to these the whole struct may be meant, unless it is the only candidate on the line.
        const StringRef before = unit.fileText(use.span.file).take_front(use.span.begin).rtrim();
        const bool isArgument =
            (before.ends_with("(") || before.ends_with(",")) &&
            StringRef(",)").contains(unit.fileText(use.span.file).substr(use.span.end).ltrim().take_front());
        const auto sharesLine = [&](const BuiltinUse &other) { return &other != &use && line.contains(other.span); };
        if (!rejected || (isArgument && llvm::any_of(unit.record().builtinUses, sharesLine))) continue;

        const std::string component = componentFor(unit.text(unit.linesOf(use.spelling ? use.spelling : use.span)));
        Finding finding{use.span, phrase("'{0}' is a struct of x, y and z, not a number", use.name)};
        finding.fix = {phrase("write {0}{1}", use.name, component), false, {insertAfter(use.spelling, component)}};
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "builtin-without-component",
                             .category = "source",
                             .severity = Severity::Error,
                             .stage = Stage::Unblock,
                             .summary = "threadIdx or its kin is used as a number, without .x",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
