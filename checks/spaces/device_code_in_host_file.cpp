#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Only nvcc understands kernels and `<<<...>>>`, and a build picks the compiler by the file's name or item type. In a
`.cpp` file, or a `ClCompile` or `/clr` item in Visual Studio, a launch is a syntax error and `threadIdx` is undeclared.
Including `device_launch_parameters.h` silences the latter, and leaves an unresolved symbol at link time.

Move the kernel and its launch to a `.cu` file, and call a plain function in that file. Or have nvcc compile this one:
`-x cu`, CMake's `LANGUAGE CUDA` property, or the item type `CUDA C/C++`.

This is a warning where no compilation database or project file says which compiler gets the file. Prototypes of kernels
and code under `#ifdef __CUDACC__` are fine.
)";

using namespace clang;

bool projectDeclares(const Unit &unit, StringRef name) {
    const auto hasName = [&](const NamedDecl *declaration) { return identifierOf(declaration) == name; };
    return llvm::any_of(unit.syntax().variables, hasName) ||
           llvm::any_of(unit.syntax().functions,
                        [&](const FunctionDecl *f) { return llvm::any_of(f->parameters(), hasName); });
}

Findings run(const Unit &unit) {
    const std::string &file = unit.record().files.front();
    // A file that includes nothing, and that no build is known to compile, is a fragment for some other file.
    if (!unit.target().buildIsKnown && unit.record().includes.empty()) return {};
    std::map<Span, std::string> pieces;
    for (const Span &span : unit.record().deviceSyntax) {
        const StringRef rest = unit.fileText(span.file).substr(span.begin);
        if (rest.starts_with("<<"))
            pieces[span] = "a kernel launch";
        else if (span.file == file && rest.find('{') < rest.find(';'))
            pieces[span] = "a kernel";
    }
    for (const BuiltinUse &use : unit.record().builtinUses) {
        // In a header it may be in a template or an inline function that this file never uses.
        const bool rejected =
            llvm::any_of(unit.record().errors, [&](const CompilerError &e) { return e.span == use.span; });
        if (use.hasComponent && (use.span.file == file || (rejected && !unit.record().lacksHeader())) &&
            !projectDeclares(unit, use.name))
            pieces[use.span] = "'" + use.name + "'";
    }
    if (pieces.empty()) return {};

    Finding finding{pieces.begin()->first,
                    phrase("{0} is in a file that goes to the host compiler, not to nvcc", pieces.begin()->second)};
    if (finding.span.file != file) finding.notes.push_back({{file}, "compiled as part of this file"});
    for (const Include &include : unit.record().includes)
        if (include.name == "device_launch_parameters.h")
            finding.notes.push_back({include.span, "this puts off the error on 'threadIdx' until link time"});
    if (!unit.target().buildIsKnown) finding.severity = Severity::Warning;
    return {finding};
}

const RegisteredCheck check({.name = "device-code-in-host-file",
                             .category = "spaces",
                             .severity = Severity::Error,
                             .stage = Stage::HostFile,
                             .summary = "A file that goes to the host compiler holds a kernel or a launch",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
