#include "driver/frontend/instantiation.h"

#include <clang/Sema/Scope.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cudalint {

using namespace clang;

const FunctionDecl *instantiateQuietly(Sema &sema, const FunctionTemplateDecl *pattern,
                                       ArrayRef<TemplateArgument> arguments) {
    DiagnosticsEngine &diagnostics = sema.getDiagnostics();
    diagnostics.setSuppressAllDiagnostics(true);
    const llvm::scope_exit restore([&] { diagnostics.setSuppressAllDiagnostics(false); });
    const DiagnosticErrorTrap errors(diagnostics);
    // The parser is gone with its scopes, and a built-in function is declared in this one at its first use.
    Scope global(nullptr, Scope::DeclScope, diagnostics);
    global.setEntity(sema.Context.getTranslationUnitDecl());
    const llvm::SaveAndRestore scope(sema.TUScope, &global);
    const SourceLocation place = pattern->getLocation();
    FunctionDecl *instance = sema.InstantiateFunctionDeclaration(
        const_cast<FunctionTemplateDecl *>(pattern), TemplateArgumentList::CreateCopy(sema.Context, arguments), place);
    if (!instance) return nullptr;
    sema.InstantiateFunctionDefinition(place, instance, /*Recursive=*/true);
    return errors.hasErrorOccurred() || instance->isInvalidDecl() || !instance->hasBody() ? nullptr : instance;
}

} // namespace cudalint
