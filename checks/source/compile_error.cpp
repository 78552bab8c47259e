#include "analysis/syntax/syntax.h"
#include "analysis/syntax/tokens.h"
#include "analysis/syntax/unknowns.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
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

While the build's flags are not known, these are warnings, since the code may well compile as it is built: an `#error`,
an undeclared name that is in capitals or that stands under a false `#if`, a name that this toolkit's Thrust or CUB
lacks, and any error in a header that is read by itself or in a file whose generated headers were guessed. Each is
reported once, and the errors that follow it are not.

So are errors on which compilers differ, such as an ambiguous overload or arithmetic on a `void *`, and those in a
template that has no instance, which nvcc does not look into.
)";

/// Clang is the stricter in many corners of the language. These kinds are outside them.
bool allCompilersReject(const CompilerError &error) {
    using namespace clang::diag;
    // For GCC a macro ends the literal in `"="PTR`.
    return (error.isOfSyntax && error.id != err_invalid_string_udl) || error.isOfUndeclaredName ||
           llvm::is_contained({err_typecheck_call_too_few_args,
                               err_typecheck_call_too_few_args_one,
                               err_typecheck_call_too_many_args,
                               err_typecheck_call_too_many_args_one,
                               err_typecheck_call_not_function,
                               err_ovl_no_viable_function_in_call,
                               err_ovl_no_viable_member_function_in_call,
                               err_ovl_no_viable_function_in_init,
                               err_typecheck_convert_incompatible,
                               err_init_conversion_failed,
                               err_typecheck_nonviable_condition,
                               err_typecheck_invalid_operands,
                               err_typecheck_subscript_value,
                               err_typecheck_subscript_not_integer,
                               err_typecheck_indirection_requires_pointer,
                               err_typecheck_assign_const,
                               err_typecheck_expression_not_modifiable_lvalue,
                               err_typecheck_array_not_modifiable_lvalue,
                               err_typecheck_member_reference_struct_union,
                               err_typecheck_member_reference_suggestion,
                               err_redefinition,
                               err_redefinition_different_type,
                               err_kern_type_not_void_return,
                               err_global_call_not_config,
                               err_kern_call_not_global_function},
                              error.id);
}

bool isInTemplateWithoutInstance(const Unit &unit, const CompilerError &error) {
    const auto &functions = unit.syntax().functions;
    return llvm::any_of(functions, [&](const clang::FunctionDecl *pattern) {
        const auto isInstance = [&](const clang::FunctionDecl *other) {
            return other != pattern && other->hasBody() && asWritten(other) == pattern;
        };
        return pattern->isDependentContext() && pattern->getBody() &&
               unit.span(pattern->getBody()).contains(error.span) && llvm::none_of(functions, isInstance);
    });
}

bool nvccMayAccept(const Unit &unit, const CompilerError &error) {
    // With Visual C++ as its host compiler, nvcc takes what that does, such as a temporary for a plain reference.
    if (unit.target().builtByMsvc && !error.isOfSyntax && !error.isOfUndeclaredName) return true;
    return !unit.target().builtByClang && (!allCompilersReject(error) || isInTemplateWithoutInstance(unit, error));
}

/// For what the build might define, or another toolkit or an includer declare. Empty if the error is none of these.
std::string cureFor(const Unit &unit, const CompilerError &error) {
    if (unit.target().hasIncluder) return "another file includes this one, and may declare what it needs";
    if (unit.target().hasGeneratedHeader)
        return "a header that the build writes was guessed; configure the build, and pass its folder with -p";
    if (unit.target().buildIsKnown) return "";
    if (error.id == clang::diag::err_pp_hash_error)
        return "if the build sets a macro that avoids this, pass it with -D, or a compile_commands.json with -p";
    static const llvm::Regex inToolkitLibrary("(^|[^_[:alnum:]])(thrust|cub|cuda)(::[_[:alnum:]]+)*::$");
    if (inToolkitLibrary.match(unit.text({error.span.file, unit.linesOf(error.span).begin, error.span.begin})))
        return "if the code is written for another version of CUDA, name that toolkit with --cuda-path";
    const llvm::StringRef name = error.isOfUndeclaredName ? unit.text(error.spelling) : "";
    if (isNamedLikeMacro(name) && error.id != clang::diag::err_no_member)
        return phrase("if the build defines it, pass -D{0}=VALUE, or a compile_commands.json with -p", name);
    const auto hidesIt = [&](const Span &skipped) {
        return llvm::is_contained(
            llvm::map_range(unit.tokens(skipped.file).within(skipped.begin, skipped.end), std::mem_fn(&RawToken::text)),
            name);
    };
    if (!name.empty() && llvm::any_of(unit.record().skipped, hidesIt))
        return "code under a false #if has this name; pass the macros that the build sets with -D";
    if (const RawToken *first = unit.tokens(unit.mainFile()).from(0);
        first && first->kind == clang::tok::string_literal)
        return "this file is one string, which another file includes";
    const bool isHeader = llvm::sys::path::extension(unit.mainFile()).contains('h');
    return isHeader ? "this header is read by itself, and may need what an includer declares first" : "";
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
        if (cure.empty() && !nvccMayAccept(unit, error)) continue;
        finding.witness = {cure.empty() ? "nvcc may accept what Clang rejects here; either way it is not analysed"
                                        : cure};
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
