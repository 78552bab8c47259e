#include "analysis/lowering/call_graph.h"

#include "analysis/lowering/symbols.h"
#include "analysis/syntax/fields.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

#include <clang/AST/ASTLambda.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

bool isInitializedAtStart(const VarDecl *variable) {
    const Expr *initializer = variable->getInit();
    return initializer && variable->isFileVarDecl() && !variable->isInvalidDecl() && !variable->isTemplated() &&
           !variable->getType()->isReferenceType() && variableSpaceOf(variable) == VariableSpace::Host &&
           !initializer->isValueDependent() && !initializer->getType().isNull() &&
           !initializer->isConstantInitializer(variable->getASTContext(), /*ForRef=*/false);
}

/// Those of bases and members that the constructor does not name, and so are not among the calls of its text.
void addUnwrittenConstructions(const CXXConstructorDecl *constructor, CallGraph::Node &node) {
    for (const CXXCtorInitializer *initializer : constructor->inits()) {
        const Expr *value = initializer->isWritten() ? nullptr : initializer->getInit();
        const auto *construction = dyn_cast_or_null<CXXConstructExpr>(value ? value->IgnoreImplicit() : nullptr);
        if (construction && !isFromLibrary(construction->getConstructor()))
            node.callees.insert(construction->getConstructor()->getCanonicalDecl());
    }
}

} // namespace

CallGraph::Node *CallGraph::nodeOf(const FunctionDecl *function) {
    auto *found = nodes.find(function ? function->getCanonicalDecl() : nullptr);
    return found == nodes.end() ? nullptr : &found->second;
}

void CallGraph::addCall(const FunctionDecl *caller, const FunctionDecl *callee) {
    Node *from = nodeOf(caller);
    if (from) from->callees.insert(callee->getCanonicalDecl());
    if (Node *to = nodeOf(callee); to && to != from) to->isCalled = true;
}

/// A method is judged after a constructor, and a field is trusted only if all other methods are in sight.
void CallGraph::addClassOf(Node &node) {
    const auto *method = dyn_cast_or_null<CXXMethodDecl>(node.definition);
    if (isa_and_nonnull<CXXDestructorDecl>(method) && llvm::any_of(method->getParent()->fields(), canOwn))
        for (const CXXConstructorDecl *constructor : method->getParent()->ctors())
            if (constructor->isUserProvided()) node.callees.insert(constructor->getCanonicalDecl());
    if (!method || !method->isInstance() || !mayOwnFromConstruction(method->getParent())) return;
    for (const CXXMethodDecl *other : method->getParent()->methods())
        if (!other->isConst() && !other->isPureVirtual() && linkageOf(other) == ir::Linkage::Imported)
            node.alsoNeeds.insert(other);
}

CallGraph::CallGraph(const ParsedFile &file) {
    const Syntax &syntax = file.syntax();
    llvm::copy_if(syntax.variables, std::back_inserter(initializedAtStart), isInitializedAtStart);
    if (!initializedAtStart.empty()) nodes[nullptr] = {};
    for (const FunctionDecl *function : syntax.functions)
        if (function->doesThisDeclarationHaveABody()) nodes.try_emplace(function->getCanonicalDecl(), Node{function});
    for (const Use<CUDAKernelCallExpr> &launch : syntax.launches)
        if (Node *node = nodeOf(launch.function)) node->launches = true;
    for (const Call &call : syntax.calls) {
        addCall(call.function, call.callee);
        const auto *constructor = dyn_cast<CXXConstructorDecl>(call.callee);
        const CXXDestructorDecl *destructor = constructor ? constructor->getParent()->getDestructor() : nullptr;
        // It stays an entry, since the object may outlive the function.
        if (Node *node = nodeOf(call.function); node && destructor && !isFromLibrary(destructor))
            node->callees.insert(destructor->getCanonicalDecl());
    }
    for (const Use<DeclRefExpr> &use : syntax.references) {
        Node *node = use.runs ? nodeOf(use.function) : nullptr;
        if (!node) continue;
        if (const auto *function = dyn_cast<FunctionDecl>(use.node->getDecl()))
            node->callees.insert(function->getCanonicalDecl());
        else if (const auto *variable = cast<VarDecl>(use.node->getDecl());
                 linkageOf(variable) == ir::Linkage::Imported)
            node->alsoNeeds.insert(variable->getCanonicalDecl());
    }
    for (auto &[function, node] : nodes) {
        addClassOf(node);
        if (const auto *constructor = dyn_cast_or_null<CXXConstructorDecl>(node.definition))
            addUnwrittenConstructions(constructor, node);
        if (!function) continue;
        if (isLambdaCallOperator(function))
            if (Node *around = nodeOf(dyn_cast<FunctionDecl>(function->getParent()->getParent())))
                around->callees.insert(function);
    }
}

} // namespace cudalint::lowering
