#include "checks/spaces/misspelled_qualifier.h"

#include "checks/unit.h"

#include <clang/Basic/DiagnosticSema.h>
#include <llvm/Support/Regex.h>

namespace cudalint {

std::vector<MisspelledQualifier> findMisspelled(const Unit &unit, llvm::StringRef word) {
    std::vector<MisspelledQualifier> found;
    if (unit.record().errors.empty()) return found;
    // The word, a type, and the name of a function.
    const llvm::Regex declaration("^((_+ ?)*" + word.str() +
                                      "( ?_+)*)[[:space:]]+[a-z_][^(;=]*[[:space:]*&]([a-z_0-9]+)[[:space:]]*[(<]",
                                  llvm::Regex::IgnoreCase);
    for (const CompilerError &error : unit.record().errors) {
        if (error.id != clang::diag::err_unknown_typename || !error.spelling) continue;
        const llvm::StringRef rest = unit.fileText(error.span.file).substr(error.span.begin, 400);
        llvm::SmallVector<llvm::StringRef> parts;
        // A plain word may be a macro of a missing header.
        if (error.span == error.spelling && declaration.match(rest, &parts) &&
            (parts[1].contains('_') || !unit.record().lacksHeader()))
            found.push_back(
                {{error.span.file, error.span.begin, static_cast<unsigned>(error.span.begin + parts[1].size())},
                 parts[4].str()});
    }
    return found;
}

} // namespace cudalint
