#include "analysis/syntax/unknowns.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <clang/Basic/DiagnosticLex.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <set>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
The compiler rejects this, and no other check has a better account of why. The rest of the file is still analysed.

cudalint reads code with Clang, in nvcc's dialect. If nvcc accepts the file, a macro or an include path is probably
missing: pass it with `-D` or `-I`, or pass the build's `compile_commands.json` with `-p`. `--timings` shows the flags
that were used.

While the build's flags are not known, an undeclared name in capitals and an `#error` are warnings, since a macro may be
all that is missing. So is a name that this toolkit's Thrust or CUB lacks. Each such name is reported once, and the
errors that follow it are not.
)";

/// For what the build might define, or another toolkit or an includer declare. Empty if the error is none of these.
std::string cureFor(const Unit &unit, const CompilerError &error) {
    if (unit.target().buildIsKnown) return "";
    if (error.id == clang::diag::err_pp_hash_error)
        return "if the build sets a macro that avoids this, pass it with -D, or a compile_commands.json with -p";
    static const llvm::Regex inToolkitLibrary("(^|[^_[:alnum:]])(thrust|cub|cuda)(::[_[:alnum:]]+)*::$");
    if (inToolkitLibrary.match(unit.text({error.span.file, unit.linesOf(error.span).begin, error.span.begin})))
        return "if the code is written for another version of CUDA, name that toolkit with --cuda-path";
    const llvm::StringRef name = error.isOfUndeclaredName ? unit.text(error.spelling) : "";
    if (isNamedLikeMacro(name))
        return phrase("if the build defines it, pass -D{0}=VALUE, or a compile_commands.json with -p", name);
    const bool isHeader = llvm::sys::path::extension(unit.mainFile()).contains('h');
    return isHeader && !name.empty() ? "no file here includes this header; lint it together with one that does" : "";
}

Findings run(const Unit &unit) {
    Findings findings;
    if (unit.record().mayLackDeclarations()) return findings;
    std::set<Span> lines;
    std::set<std::string> missing;
    for (const CompilerError &error : unit.record().errors) {
        const std::string cure = cureFor(unit, error);
        // Other errors may well follow from what is missing.
        if (cure.empty() ? !missing.empty() : !missing.insert(unit.text(error.spelling).str()).second) continue;
        if (lines.size() == mostErrorsReported || !lines.insert(unit.linesOf(error.span)).second) continue;
        Finding &finding = findings.emplace_back(Finding{error.span, error.message, {}, error.notes});
        finding.causes = {causeAt(error.span)};
        if (cure.empty()) continue;
        finding.witness = {cure};
        finding.severity = Severity::Warning;
    }
    return findings;
}

const RegisteredCheck check({.name = "compile-error",
                             .category = "source",
                             .severity = Severity::Error,
                             .summary = "The code does not compile, so it is analysed only in part",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
