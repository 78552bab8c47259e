#include "analysis/syntax/device_code.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/spaces/misspelled_qualifier.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <clang/Basic/DiagnosticSema.h>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Only a `__global__` function can be launched. Forums and Markdown eat the underscores, which leaves `global` or
`_global_`.

```cuda
global void scale(float *data);
void shift(float *data);
shift<<<blocks, threads>>>(data);
```

The fix writes `__global__` in every declaration. It is unsafe if the function is also called without a launch, or has
another qualifier, and there is none if the function returns a value.
)";

using namespace clang;

/// Declarations of one function. Clang does not link those whose qualifiers disagree.
std::vector<const FunctionDecl *> declarationsLike(const Unit &unit, const FunctionDecl *function) {
    std::vector<const FunctionDecl *> all;
    for (const FunctionDecl *other : unit.syntax().functions)
        if (!other->isTemplateInstantiation() && other->getDeclName() == function->getDeclName() &&
            other->getDeclContext()->getRedeclContext()->Equals(function->getDeclContext()->getRedeclContext()) &&
            unit.ast().hasSameType(other->getType(), function->getType()))
            all.push_back(other);
    return all;
}

bool saysGlobal(const FunctionDecl *declaration) {
    const auto *global = declaration->getAttr<CUDAGlobalAttr>();
    return global && !global->isInherited();
}

Finding findingFor(const Unit &unit, const FunctionDecl *function, const std::string &reason) {
    Finding finding{unit.span(function),
                    phrase("'{0}' {1}, but is not marked __global__", function->getNameAsString(), reason)};
    const auto callsIt = [&](const Call &call) {
        return asWritten(call.callee)->getCanonicalDecl() == function->getCanonicalDecl() &&
               !isa<CUDAKernelCallExpr>(call.node);
    };
    bool isSafe = llvm::none_of(unit.syntax().calls, callsIt);
    Rewrite rewrite(unit, function);
    for (const FunctionDecl *declaration : declarationsLike(unit, function)) {
        if (declaration->doesThisDeclarationHaveABody()) finding.span = unit.span(declaration);
        if (saysGlobal(declaration)) continue;
        bool isRespelled = false;
        for (const auto *annotation : declaration->specific_attrs<AnnotateAttr>())
            if (!annotation->isInherited() &&
                (annotation->getAnnotation() == "device" || annotation->getAnnotation() == "host")) {
                const Span word = unit.map().span(annotation->getLocation());
                if (unit.text(word) != "__device__" && unit.text(word) != "__host__") rewrite.giveUp();
                rewrite.add({word}, replace(word, std::exchange(isRespelled, true) ? "" : "__global__"));
            }
        isSafe &= !isRespelled;
        if (!isRespelled) rewrite.qualify(declaration, "__global__");
    }
    if (function->getReturnType()->isVoidType() && !isa<CXXMethodDecl>(function))
        finding.fix =
            rewrite.unlessUsedElsewhere(function).fix("mark it __global__", isSafe ? Safety::Safe : Safety::Unsafe);
    return finding;
}

Findings misspelledKernels(const Unit &unit) {
    std::map<std::string, Finding> byName;
    for (const MisspelledQualifier &word : findMisspelled(unit, "global")) {
        Finding &finding = byName[word.declaredName];
        finding.span = word.span;
        finding.message = phrase("'{0}' is not a qualifier; a kernel is marked __global__", unit.text(word.span));
        if (!finding.fix) finding.fix = {"write __global__", true};
        finding.fix->edits.push_back(replace(word.span, "__global__"));
    }
    const auto findings = llvm::make_second_range(byName);
    return {findings.begin(), findings.end()};
}

Findings run(const Unit &unit) {
    Findings findings = misspelledKernels(unit);
    if (!findings.empty()) return findings;
    std::map<Span, Finding> byFunction;
    for (const CompilerError &error : unit.record().errors) {
        const bool launched = error.id == diag::err_kern_call_not_global_function;
        if (!launched && error.id != diag::err_cuda_ovl_target) continue;
        const auto isMeant = [&](const FunctionDecl *f) {
            return unit.span(f) == (launched ? error.subject : error.span);
        };
        const auto function = llvm::find_if(unit.syntax().functions, isMeant);
        // An unknown macro in front of it may well be the qualifier.
        if (function == unit.syntax().functions.end() ||
            (launched && unit.record().lacksHeader() &&
             ((*function)->isInvalidDecl() || !(*function)->getReturnType()->isVoidType() ||
              unit.deviceCode().hasDoubtfulQualifiers(*function))))
            continue;
        const Finding found =
            findingFor(unit, asWritten(*function), launched ? "is launched" : "is a kernel in another declaration");
        Finding &finding = byFunction.try_emplace(found.span, found).first->second;
        if (launched) finding.notes.push_back({error.span, "launched here"});
        finding.causes.push_back(causeAt(error.span));
    }
    llvm::append_range(findings, llvm::make_second_range(byFunction));
    return findings;
}

const RegisteredCheck check({.name = "unmarked-kernel",
                             .category = "spaces",
                             .severity = Severity::Error,
                             .stage = Stage::Unblock,
                             .summary = "A function is launched but is not marked __global__",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
