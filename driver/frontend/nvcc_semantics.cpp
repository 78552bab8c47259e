#include "driver/frontend/nvcc_semantics.h"

#include "analysis/syntax/tokens.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/Cuda.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/ParsedAttrInfo.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>

namespace cudalint {
namespace {

using namespace clang;

/// `__shared__` without Clang's rules on constructors and `extern`: an annotation that implies static storage.
struct SharedAttribute : ParsedAttrInfo {
    SharedAttribute() {
        static constexpr Spelling spellings[] = {{ParsedAttr::AS_GNU, "cudalint_shared"}};
        Spellings = spellings;
    }

    AttrHandling handleDeclAttribute(Sema &sema, Decl *declaration, const ParsedAttr &attribute) const override {
        auto *variable = dyn_cast<VarDecl>(declaration);
        if (!variable) return AttributeNotApplied;
        if (variable->isLocalVarDecl() && variable->getStorageClass() == SC_None) variable->setStorageClass(SC_Static);
        variable->addAttr(AnnotateAttr::Create(sema.Context, "shared", nullptr, 0, attribute.getRange()));
        return AttributeApplied;
    }
};

const ParsedAttrInfoRegistry::Add<SharedAttribute> sharedAttribute("cudalint_shared", "");

bool isOnPragmaLine(const Diagnostic &error) {
    if (!error.hasSourceManager() || error.getLocation().isInvalid()) return false;
    const SourceManager &sources = error.getSourceManager();
    const auto [file, offset] = sources.getDecomposedExpansionLoc(error.getLocation());
    const StringRef before = sources.getBufferData(file).take_front(offset);
    StringRef line = before.substr(startOfLine(before, offset)).ltrim();
    return line.consume_front("#") && line.ltrim().starts_with("pragma");
}

bool namesKernel(const Diagnostic &error, unsigned argument) {
    return error.getRawArg(argument) == static_cast<uint64_t>(CUDAFunctionTarget::Global);
}

} // namespace

void adoptNvccSemantics(Sema &sema) {
    // For CUDA, Clang declares a host and a device `operator new`, and those of <new> would clash with both.
    auto &language = const_cast<LangOptions &>(sema.getLangOpts());
    if (!language.CUDA) return;
    language.CUDA = false;
    sema.DeclareGlobalNewDelete();
    language.CUDA = true;
}

void adoptNvccConstants(CompilerInstance &compiler, LangOptions &language) {
    // Clang evaluates so for MSVC. The parser and the preprocessor, which would take on all of its quirks, are not
    // told.
    language = compiler.getLangOpts();
    language.MSVCCompat = true;
    Preprocessor &preprocessor = compiler.getPreprocessor();
    auto ast = llvm::makeIntrusiveRefCnt<ASTContext>(language, compiler.getSourceManager(),
                                                     preprocessor.getIdentifierTable(), preprocessor.getSelectorTable(),
                                                     preprocessor.getBuiltinInfo(), preprocessor.TUKind);
    ast->InitBuiltinTypes(compiler.getTarget(), compiler.getAuxTarget());
    compiler.setASTContext(std::move(ast));
}

bool nvccTolerates(const Diagnostic &error) {
    switch (error.getID()) {
    case diag::err_pragma_loop_precedes_nonloop:
    case diag::err_pragma_loop_compatibility:
    case diag::err_attribute_not_type_attr:
    case diag::err_attributes_not_allowed:
    case diag::err_alignas_underaligned: return true;
    // GCC takes `int a[n] = {0}`. The array stays, with contents that are not known.
    case diag::err_variable_object_no_init: return true;
    // Of a kernel that is declared twice, and the execution spaces that the prelude forces on it.
    case diag::err_attributes_are_not_compatible: return true;
    // nvcc takes these in device code at least, and Clang goes on with what was meant.
    case diag::err_switch_into_protected_scope:
    case diag::err_found_in_dependent_base:
    case diag::err_missing_dependent_template_keyword:
    case diag::err_template_param_shadow:
    case diag::err_param_default_argument_template_redecl:
    case diag::err_param_default_argument_member_template_redecl: return true;
    // nvcc passes over it in `float __restrict__ *p`.
    case diag::err_typecheck_invalid_restrict_not_pointer:
    // A project may define what only Clang has built in, such as `__rdtsc`.
    case diag::err_builtin_definition:
    case diag::err_builtin_redeclare: return true;
    // nvcc does not tell functions apart by their side, so only a kernel clashes with one that is none.
    case diag::err_cuda_ovl_target: return !namesKernel(error, 0) && !namesKernel(error, 2);
    default: break;
    }
    // PTX is not the host's assembly language.
    const StringRef category =
        DiagnosticIDs::getCategoryNameFromID(DiagnosticIDs::getCategoryNumberForDiag(error.getID()));
    return category == "Inline Assembly Issue" || isOnPragmaLine(error);
}

} // namespace cudalint
