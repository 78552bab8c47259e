#include "analysis/syntax/device_code.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A global or static variable without a qualifier is in host memory, which a kernel cannot reach. Device code may use only
the value of a constant scalar: not its address, not a reference to it, and no element of a constant array at an index
that is not itself constant.

```cuda
const int weights[3] = {1, -2, 1};
__global__ void kernel(int *a) { a[0] = weights[threadIdx.x]; }
```

The fix adds `__constant__` to a constant, `__device__` to a variable that only the device uses, and `__managed__` to
one that both sides use. A table that constant memory has no room for gets `__device__`. There is no fix if another file
uses the variable. For a pointer or a class with a constructor, pass it to the kernel as an argument instead.
)";

using namespace clang;

bool isOutOfReach(const Unit &unit, const Use<DeclRefExpr> &use, const VarDecl *variable) {
    if (variableSpaceOf(variable) != VariableSpace::Host || isFromLibrary(variable)) return false;
    // Clang can read a constant array at any index without the array being there. nvcc cannot.
    if (use.node->isNonOdrUse() && !variable->getType()->isArrayType()) return false;
    if (unit.hasErrorIn(variable->getSourceRange()) || variable->isInvalidDecl()) return false;
    const QualType type = variable->getType();
    // A texture reference needs no qualifier.
    if (const CXXRecordDecl *record = type->getAsCXXRecordDecl(); record && isTextureReference(record)) return false;
    if (!type.isConstant(unit.ast())) return true;
    // A tag or a function object has nothing to read.
    if (const CXXRecordDecl *record = type->getAsCXXRecordDecl(); record && record->isEmpty()) return false;
    if (isFolded(unit.ast(), use.node, use.around)) return false;
    // The constraint "C" pastes a constant string into the instruction.
    if (const Nesting *operand = skipImplicit(use.around); operand && isa<AsmStmt>(operand->node)) return false;
    const Nesting *user = use.around;
    while (user && isa<ParenExpr, ConditionalOperator>(user->node)) user = user->outer;
    const auto *cast = user ? dyn_cast<CastExpr>(user->node) : nullptr;
    const bool onlyRead = cast && (cast->getCastKind() == CK_LValueToRValue || cast->getCastKind() == CK_ToVoid);
    const VarDecl *initialized = nullptr;
    const Expr *value = variable->getAnyInitializer(initialized);
    return !(onlyRead && type->isScalarType() && value && !value->isValueDependent() &&
             value->isEvaluatable(unit.ast()));
}

/// Of all `__constant__` variables of a file together.
constexpr int64_t constantMemoryBytes = 64 * 1024;

int64_t bytesOf(const Unit &unit, const VarDecl *variable) {
    const QualType type = variable->getType();
    if (variable->isInvalidDecl() || type->isDependentType() || type->isIncompleteType() || !type->isConstantSizeType())
        return 0;
    return unit.ast().getTypeSizeInChars(type).getQuantity();
}

/// By nvcc's rules for variables in device memory.
bool canLiveOnDevice(const Unit &unit, const VarDecl *variable) {
    const QualType element = unit.ast().getBaseElementType(variable->getType());
    const CXXRecordDecl *record = element->getAsCXXRecordDecl();
    const bool isPlain = record ? record->hasTrivialDestructor() && !record->isPolymorphic() &&
                                      (record->isTrivial() || variable->hasConstantInitialization())
                                : !element->isPointerType() && !element->isReferenceType();
    // Unless device code is linked, an `extern` declaration is a second definition.
    const bool needsLinker =
        variable->getMostRecentDecl()->getPreviousDecl() || (variable->isInline() && variable->isExternallyVisible());
    return variable->isFileVarDecl() && !variable->isStaticDataMember() && variable->getDefinition() && isPlain &&
           variable->getTLSKind() == VarDecl::TLS_None && (!needsLinker || unit.target().relocatableDeviceCode) &&
           (!variable->hasInit() || variable->hasConstantInitialization());
}

class Marker {
public:
    explicit Marker(const Unit &unit) : unit_(unit) {
        for (const VarDecl *variable : unit.syntax().variables)
            if (variableSpaceOf(variable) == VariableSpace::Constant && variable->isThisDeclarationADefinition())
                constantBytes_ += bytesOf(unit, variable);
    }

    std::optional<Fix> fixFor(const VarDecl *variable) {
        if (variable->getDefinition()) variable = variable->getDefinition();
        const bool sharesDeclaration = llvm::any_of(unit_.syntax().variables, [&](const VarDecl *other) {
            return other != variable && other->getBeginLoc() == variable->getBeginLoc();
        });
        const VariableSpace space =
            sharesDeclaration || !canLiveOnDevice(unit_, variable) ? VariableSpace::Host : spaceFor(variable);
        if (space == VariableSpace::Host) return std::nullopt;
        Rewrite rewrite(unit_, variable);
        for (const VarDecl *declaration : variable->redecls()) rewrite.qualify(declaration, spellingOf(space));
        return rewrite.unlessUsedElsewhere(variable).fix(phrase("mark it {0}", spellingOf(space)));
    }

private:
    /// `Host` if none will do.
    VariableSpace spaceFor(const VarDecl *variable) {
        bool hostUsesIt = false;
        bool isUsedAtStart = false;
        for (const Use<DeclRefExpr> &use : unit_.syntax().references) {
            if (!use.runs || use.node->getDecl()->getCanonicalDecl() != variable->getCanonicalDecl()) continue;
            isUsedAtStart |= !use.function;
            hostUsesIt |= !use.function || executionSpaceOf(use.function) == ExecutionSpace::Host ||
                          executionSpaceOf(use.function) == ExecutionSpace::HostAndDevice;
        }
        const bool isConstant = variable->getType().isConstant(unit_.ast());
        // Managed memory is not there yet when globals are initialized.
        if (hostUsesIt) return isConstant || isUsedAtStart ? VariableSpace::Host : VariableSpace::Managed;
        if (!isConstant || constantBytes_ + bytesOf(unit_, variable) > constantMemoryBytes)
            return VariableSpace::Device;
        constantBytes_ += bytesOf(unit_, variable);
        return VariableSpace::Constant;
    }

    const Unit &unit_;
    int64_t constantBytes_ = 0;
};

Findings run(const Unit &unit) {
    Findings findings;
    llvm::DenseSet<const VarDecl *> reported;
    Marker marker(unit);
    for (const Use<DeclRefExpr> &use : unit.syntax().references) {
        const auto *variable = dyn_cast<VarDecl>(use.node->getDecl());
        if (!variable || !use.runs || !unit.deviceCode().runsOnDevice(use.function) ||
            !isOutOfReach(unit, use, variable) || !reported.insert(variable->getCanonicalDecl()).second)
            continue;
        Finding finding{unit.span(use.node),
                        phrase("device code uses '{0}', which lives on the host", variable->getNameAsString())};
        finding.notes = {{unit.span(variable), "declared here"}};
        finding.fix = marker.fixFor(variable);
        finding.causes = {causeOf(variable->getCanonicalDecl())};
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "unmarked-global",
                             .category = "spaces",
                             .severity = Severity::Error,
                             .summary = "Device code uses a variable that lives on the host",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
