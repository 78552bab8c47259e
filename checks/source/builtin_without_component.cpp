#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/tokens.h"
#include "checks/check.h"
#include "checks/editing/shared_code.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`threadIdx`, `blockIdx`, `blockDim` and `gridDim` are structs with the components `x`, `y` and `z`.

```cuda
int i = blockIdx.x * blockDim.x + threadIdx;
```

The fix appends the component that the rest of the statement uses, or `.x`. Passing or copying the whole struct is fine.
)";

using llvm::StringRef;

/// In `blockIdx.y * blockDim.y + threadIdx`, `.y` is meant. The nearest in the statement decides.
std::string componentFor(const Tokens &tokens, const Span &use) {
    const auto endsStatement = [](const RawToken &token) {
        return llvm::is_contained({";", "{", "}", ","}, token.text);
    };
    const llvm::ArrayRef<RawToken> all = tokens.all();
    const size_t own = tokens.within(0, use.begin).size();
    for (const int step : {-1, 1})
        for (size_t i = own + step; i < all.size() && i + 2 < all.size() && !endsStatement(all[i]) &&
                                    all[i].inDirective == all[own].inDirective;
             i += step)
            if (isBuiltinVectorName(all[i].text) && all[i + 1].text == ".") return "." + all[i + 2].text.str();
    return ".x";
}

std::optional<Fix> fixFor(const Unit &unit, const BuiltinUse &use) {
    if (!use.written) return std::nullopt;
    const std::string component = componentFor(unit.tokens(use.written.file), use.written);
    Fix fix{phrase("write {0}{1}", use.name, component), false, {insertAfter(use.written, component)}};
    for (const MacroUse &macro : unit.record().macros)
        if (macro.body.contains(use.written)) {
            fix.votes = {{fix.edits.front(), "expansions", causeOf(&use), macro.expansions}};
            fix.sharedCode = sharedCodeOf(unit, macro);
        }
    return fix;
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
        const Tokens &tokens = unit.tokens(use.span.file);
        const RawToken *before = tokens.before(use.span.begin);
        const RawToken *after = tokens.from(use.span.end);
        const bool isArgument = before && after && llvm::is_contained({"(", ","}, before->text) &&
                                llvm::is_contained({",", ")"}, after->text);
        const auto sharesLine = [&](const BuiltinUse &other) { return &other != &use && line.contains(other.span); };
        if (!rejected || (isArgument && llvm::any_of(unit.record().builtinUses, sharesLine))) continue;

        Finding finding{use.span, phrase("'{0}' is a struct of x, y and z, not a number", use.name)};
        finding.fix = fixFor(unit, use);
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
