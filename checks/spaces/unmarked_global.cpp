#include "checks/analysis/device_code.h"
#include "checks/check.h"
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
one that both sides use. For a pointer or a class with a constructor, pass it to the kernel as an argument instead.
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

std::optional<Fix> fixFor(const Unit &unit, const VarDecl *variable) {
    const bool hostUsesIt = llvm::any_of(unit.syntax().references, [&](const Use<DeclRefExpr> &use) {
        return use.runs && use.node->getDecl()->getCanonicalDecl() == variable->getCanonicalDecl() &&
               (!use.function || executionSpaceOf(use.function) == ExecutionSpace::Host ||
                executionSpaceOf(use.function) == ExecutionSpace::HostAndDevice);
    });
    const QualType element = unit.ast().getBaseElementType(variable->getType());
    const bool constant = variable->getType().isConstant(unit.ast());
    const bool sharesDeclaration = llvm::any_of(unit.syntax().variables, [&](const VarDecl *other) {
        return other != variable && other->getBeginLoc() == variable->getBeginLoc();
    });
    if (!variable->isFileVarDecl() || variable->isStaticDataMember() || !variable->getDefinition() ||
        sharesDeclaration || element->isPointerType() || !element.isTrivialType(unit.ast()) ||
        (constant && hostUsesIt) || (variable->hasInit() && !variable->hasConstantInitialization()))
        return std::nullopt;
    const VariableSpace mutableSpace = hostUsesIt ? VariableSpace::Managed : VariableSpace::Device;
    const std::string_view qualifier = spellingOf(constant ? VariableSpace::Constant : mutableSpace);
    Fix fix{phrase("mark it {0}", qualifier), false};
    for (const VarDecl *declaration : variable->redecls())
        fix.edits.push_back(addQualifier(unit, declaration, qualifier));
    return fix;
}

Findings run(const Unit &unit) {
    Findings findings;
    llvm::DenseSet<const VarDecl *> reported;
    for (const Use<DeclRefExpr> &use : unit.syntax().references) {
        const auto *variable = dyn_cast<VarDecl>(use.node->getDecl());
        if (!variable || !use.runs || !unit.deviceCode().runsOnDevice(use.function) ||
            !isOutOfReach(unit, use, variable) || !reported.insert(variable->getCanonicalDecl()).second)
            continue;
        Finding finding{unit.span(use.node),
                        phrase("device code uses '{0}', which lives on the host", variable->getNameAsString())};
        finding.notes = {{unit.span(variable), "declared here"}};
        finding.fix = fixFor(unit, variable);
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
