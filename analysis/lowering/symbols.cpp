#include "analysis/lowering/symbols.h"

#include "analysis/syntax/device_code.h"

#include "analysis/syntax/fields.h"
#include <clang/AST/Attr.h>
#include <llvm/ADT/StringSwitch.h>

namespace cudalint::lowering {
namespace {

using namespace clang;
using Kind = ir::Function::Kind;
using Storage = ir::Variable::Storage;

Kind kindOf(const FunctionDecl *function) {
    const auto *method = dyn_cast<CXXMethodDecl>(function);
    if (!method) return Kind::Free;
    if (isa<CXXConstructorDecl>(method)) return Kind::Constructor;
    if (isa<CXXDestructorDecl>(method)) return Kind::Destructor;
    if (isa<CXXConversionDecl>(method)) return Kind::Conversion;
    return method->isStatic() ? Kind::StaticMethod : Kind::Method;
}

ir::Name nameOf(const FunctionDecl *function, bool isLibrary) {
    const auto *method = dyn_cast<CXXMethodDecl>(function);
    ir::Name name{.library = outerNamespaceOf(function).str(),
                  .owner = method ? identifierOf(method->getParent()).str() : ""};
    if (function->getIdentifier())
        name.own = function->getName();
    else if (isLibrary && isa<CXXConstructorDecl, CXXDestructorDecl>(function))
        name.own = (isa<CXXDestructorDecl>(function) ? "~" : "") + name.owner;
    else
        name.own = isLibrary && isa<CXXConversionDecl>(function) ? "operator" : function->getNameAsString();
    return name;
}

/// Without template arguments, so that one name stands for all instances.
std::string qualifiedNameOf(const FunctionDecl *function) {
    if (!function->getIdentifier()) return "";
    std::string name = function->getName().str();
    for (const DeclContext *scope = function->getParent(); scope; scope = scope->getParent())
        if (const auto *named = dyn_cast<NamedDecl>(scope);
            named && named->getIdentifier() && !scope->isInlineNamespace())
            name.insert(0, named->getName().str() + "::");
    return name;
}

/// The arguments of the annotation, as far as they are positive constants.
std::vector<unsigned> numbersOf(const FunctionDecl *kernel, llvm::StringRef name) {
    std::vector<unsigned> numbers;
    for (const auto *annotation : kernel->getMostRecentDecl()->specific_attrs<AnnotateAttr>()) {
        if (annotation->getAnnotation() != name || !numbers.empty()) continue;
        for (const Expr *argument : annotation->args()) {
            const auto number =
                argument->isValueDependent() ? std::nullopt : argument->getIntegerConstantExpr(kernel->getASTContext());
            if (!number || !number->isStrictlyPositive()) break;
            numbers.push_back(number->getLimitedValue(UINT32_MAX));
        }
    }
    return numbers;
}

void readLaunchAttributes(const FunctionDecl *kernel, ir::Function &function) {
    if (const std::vector<unsigned> bounds = numbersOf(kernel, "launch_bounds"); !bounds.empty())
        function.mostThreads = bounds[0];
    function.blockShape = numbersOf(kernel, "block_size");
    function.clusterShape = numbersOf(kernel, "cluster_of_blocks");
    function.gridCountsClusters = !function.clusterShape.empty();
    if (!function.gridCountsClusters) function.clusterShape = numbersOf(kernel, "cluster_dims");
    for (std::vector<unsigned> *shape : {&function.blockShape, &function.clusterShape})
        if (!shape->empty()) shape->resize(3, 1);
}

Space spaceOf(VariableSpace space) {
    switch (space) {
    case VariableSpace::Device: return Space::Device;
    case VariableSpace::Constant: return Space::Constant;
    case VariableSpace::Shared: return Space::Shared;
    case VariableSpace::Managed: return Space::Managed;
    case VariableSpace::Host: break;
    }
    return Space::Host;
}

Storage storageOf(const VarDecl *variable, Space space) {
    if (!isBuiltinVariable(variable))
        return space == Space::Shared && variable->hasExternalStorage() ? Storage::DynamicShared : Storage::Static;
    return llvm::StringSwitch<Storage>(variable->getName())
        .Case("threadIdx", Storage::ThreadIndex)
        .Case("blockIdx", Storage::BlockIndex)
        .Case("blockDim", Storage::BlockShape)
        .Case("gridDim", Storage::GridShape)
        .Default(Storage::WarpSize);
}

bool hasKnownStart(const VarDecl *variable) {
    const Expr *initializer = variable->getAnyInitializer();
    if (!initializer) return variable->getDefinition() != nullptr;
    return !initializer->isValueDependent() && !initializer->getType().isNull() &&
           initializer->isConstantInitializer(variable->getASTContext(), variable->getType()->isReferenceType());
}

} // namespace

ir::Linkage linkageOf(const FunctionDecl *function) {
    if (function->isInvalidDecl() || isFromLibrary(function) || !function->isExternallyVisible())
        return ir::Linkage::Internal;
    const FunctionDecl *definition = function->getDefinition();
    if (!definition) {
        // An instance that nothing needed has no body yet, and no other unit is to supply one.
        // Nor is an `extern template` sought: its instances are split off because they are slow to compile.
        const FunctionDecl *pattern = function->getTemplateInstantiationPattern();
        const bool hasText = pattern && pattern->isDefined() && function->isTemplateInstantiation();
        return hasText || function->isImplicit() ? ir::Linkage::Inline : ir::Linkage::Imported;
    }
    const bool isEverywhere = definition->isInlined() || definition->isDependentContext() ||
                              definition->getTemplateSpecializationKind() == TSK_ImplicitInstantiation;
    return isEverywhere ? ir::Linkage::Inline : ir::Linkage::Exported;
}

ir::Linkage linkageOf(const VarDecl *variable) {
    if (variable->isInvalidDecl() || !variable->hasGlobalStorage() || isFromLibrary(variable) ||
        !variable->isExternallyVisible() || variableSpaceOf(variable) == VariableSpace::Shared)
        return ir::Linkage::Internal;
    if (variable->isInline() || variable->isStaticLocal() || variable->getTemplateInstantiationPattern() ||
        (variable->isStaticDataMember() && variable->getCanonicalDecl()->hasInit()))
        return ir::Linkage::Inline;
    return variable->hasDefinition() == VarDecl::DeclarationOnly ? ir::Linkage::Imported : ir::Linkage::Exported;
}

ir::Place Symbols::placeOf(const Span &span) {
    if (!span) return {};
    const ir::File *&file = files_[span.file];
    if (!file) file = &module_.files.emplace_back(ir::File{static_cast<unsigned>(module_.files.size()), span.file});
    return {file, span.begin, span.end};
}

ir::Function &Symbols::addFunction(const FunctionDecl *origin) {
    ir::Function &function = module_.functions.emplace_back();
    function.id = functionOrigins_.size();
    function.pattern = &function;
    functionOrigins_.push_back(origin);
    return function;
}

const ir::Function *Symbols::of(const FunctionDecl *declaration) {
    if (!declaration) return nullptr;
    const FunctionDecl *canonical = declaration->getCanonicalDecl();
    if (const ir::Function *known = functions_.lookup(canonical)) return known;
    const FunctionDecl *definition = canonical->getDefinition();
    ir::Function &function = addFunction(definition ? definition : canonical);
    functions_[canonical] = &function;

    // A declaration inherits the attributes of those before it.
    const FunctionDecl *fullest = definition ? definition : canonical->getMostRecentDecl();
    const auto *method = dyn_cast<CXXMethodDecl>(fullest);
    function.isLibrary = isFromLibrary(fullest);
    function.name = nameOf(fullest, function.isLibrary);
    function.kind = kindOf(fullest);
    function.space = executionSpaceOf(fullest);
    function.isOperator = fullest->isOverloadedOperator();
    function.isConst = method && method->isConst();
    function.isVirtual = method && method->isVirtual();
    function.isConstexpr = fullest->isConstexpr();
    function.isExternC = fullest->isExternC();
    function.isNoReturn = fullest->isNoReturn();
    function.isMain = fullest->isMain();
    function.isInvalid = fullest->isInvalidDecl();
    if (function.space == ExecutionSpace::Kernel) readLaunchAttributes(fullest, function);
    if (!function.isLibrary) {
        function.qualifiedName = qualifiedNameOf(fullest);
        function.linkage = linkageOf(fullest);
        function.isInArchBranch = definition && file_.deviceCode().isInArchBranch(definition);
    }

    if (method) function.owner = types_.of(file_.ast().getCanonicalTagType(method->getParent()));
    // Without typedefs, whose alignment in a pattern may be unknown.
    function.parameters.reserve(fullest->getNumParams());
    for (const ParmVarDecl *parameter : fullest->parameters())
        function.parameters.push_back(types_.of(parameter->getType().getCanonicalType()));
    function.result = types_.of(fullest->getReturnType().getCanonicalType());
    if (const TemplateArgumentList *arguments = fullest->getTemplateSpecializationArgs())
        function.arguments = types_.argumentsOf(*arguments);
    function.pattern = of(asWritten(fullest));
    return &function;
}

const ir::Function *Symbols::addOperator(const char *name, QualType parameter, QualType result) {
    ir::Function &function = addFunction(nullptr);
    function.name.own = name;
    function.space = ExecutionSpace::HostAndDevice;
    function.parameters = {types_.of(parameter)};
    function.result = types_.of(result);
    function.isLibrary = true;
    function.isOperator = true;
    return &function;
}

const ir::Function *Symbols::allocator() {
    if (!allocator_) allocator_ = addOperator("operator new", file_.ast().getSizeType(), file_.ast().VoidPtrTy);
    return allocator_;
}

const ir::Function *Symbols::releaser() {
    if (!releaser_) releaser_ = addOperator("operator delete", file_.ast().VoidPtrTy, file_.ast().VoidTy);
    return releaser_;
}

const ir::Function *Symbols::addInitializers() {
    ir::Function &function = addFunction(nullptr);
    function.name.own = "initializers of globals";
    function.result = types_.of(file_.ast().VoidTy);
    return &function;
}

const ir::Variable *Symbols::fieldOf(const FieldDecl *declaration) {
    const auto [known, isNew] = statics_.try_emplace(declaration);
    if (!isNew || !canOwn(declaration)) return known->second;
    variableOrigins_.push_back(nullptr);
    return known->second =
               &module_.variables.emplace_back(ir::Variable{.id = static_cast<unsigned>(module_.variables.size()),
                                                            .name = cudalint::qualifiedNameOf(declaration),
                                                            .type = types_.of(declaration->getType()),
                                                            .storage = Storage::Field,
                                                            .place = placeOf(file_.span(declaration))});
}

ir::Variable &Symbols::addVariable(const VarDecl *origin, Storage storage) {
    ir::Variable &variable = module_.variables.emplace_back();
    variable.id = variableOrigins_.size();
    variable.name = origin->getIdentifier() ? origin->getName().str() : origin->getNameAsString();
    variable.type = types_.of(origin->getType());
    variable.storage = storage;
    variableOrigins_.push_back(origin);
    return variable;
}

const ir::Variable *Symbols::addLocal(const VarDecl *declaration) {
    return &addVariable(declaration, isa<ParmVarDecl>(declaration) ? Storage::Parameter : Storage::Local);
}

const ir::Variable *Symbols::staticOf(const VarDecl *declaration) {
    if (const ir::Variable *known = statics_.lookup(declaration->getCanonicalDecl())) return known;
    const VarDecl *origin = declaration->getDefinition() ? declaration->getDefinition() : declaration;
    // A kernel reads its own `static constexpr` number by its value, as it does one outside.
    const bool isNamedNumber = origin->isStaticLocal() && origin->getType()->isScalarType() &&
                               origin->isUsableInConstantExpressions(file_.ast());
    const Space space = isNamedNumber ? Space::Host : spaceOf(variableSpaceOf(declaration));
    ir::Variable &variable = addVariable(origin, storageOf(declaration, space));
    const CXXRecordDecl *record = origin->getType()->getAsCXXRecordDecl();
    variable.space = space;
    variable.linkage = linkageOf(origin);
    variable.isConstant = origin->getType().isConstant(file_.ast());
    variable.isTextureReference = record && isTextureReference(record);
    variable.hasKnownStart = variable.storage == Storage::Static && space != Space::Shared && hasKnownStart(origin);
    return statics_[declaration->getCanonicalDecl()] = &variable;
}

} // namespace cudalint::lowering
