#include "driver/frontend/instantiation.h"

#include <clang/Sema/Sema.h>
#include <llvm/ADT/ScopeExit.h>

namespace cudalint {

using namespace clang;

const FunctionDecl *instantiateQuietly(Sema &sema, const FunctionTemplateDecl *pattern,
                                       ArrayRef<TemplateArgument> arguments) {
    DiagnosticsEngine &diagnostics = sema.getDiagnostics();
    diagnostics.setSuppressAllDiagnostics(true);
    const llvm::scope_exit restore([&] { diagnostics.setSuppressAllDiagnostics(false); });
    const DiagnosticErrorTrap errors(diagnostics);
    const SourceLocation place = pattern->getLocation();
    FunctionDecl *instance = sema.InstantiateFunctionDeclaration(
        const_cast<FunctionTemplateDecl *>(pattern), TemplateArgumentList::CreateCopy(sema.Context, arguments), place);
    if (!instance) return nullptr;
    sema.InstantiateFunctionDefinition(place, instance, /*Recursive=*/true);
    return errors.hasErrorOccurred() || instance->isInvalidDecl() || !instance->hasBody() ? nullptr : instance;
}

} // namespace cudalint
