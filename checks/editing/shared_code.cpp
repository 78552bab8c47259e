#include "checks/editing/shared_code.h"

#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

#include <clang/AST/ASTLambda.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

using namespace clang;

namespace {

const std::string &mainFileOf(const Unit &unit) { return unit.map().projectPath(unit.sources().getMainFileID()); }

/// It has no file if another unit defines it.
SharedCode describe(const Unit &unit, const NamedDecl *declaration) {
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    if (function) declaration = function = asWritten(function);
    const Decl *definition = function ? static_cast<const Decl *>(function->getDefinition())
                                      : static_cast<const Decl *>(cast<VarDecl>(declaration)->getDefinition());
    return {function ? SharedCode::Kind::Function : SharedCode::Kind::Variable, declaration->getQualifiedNameAsString(),
            definition ? unit.span(definition).file : ""};
}

/// The patterns and the instances, and the lambdas in them, whose text holds the node.
std::vector<const FunctionDecl *> functionsAround(const Unit &unit, const Stmt *node) {
    const SourceManager &sources = unit.sources();
    const auto [file, offset] = sources.getDecomposedExpansionLoc(node->getBeginLoc());
    std::vector<const FunctionDecl *> functions;
    for (const FunctionDecl *function : unit.syntax().functions) {
        if (!function->doesThisDeclarationHaveABody() || !function->getBody()) continue;
        const CharSourceRange body = sources.getExpansionRange(function->getBody()->getSourceRange());
        const auto [bodyFile, begin] = sources.getDecomposedLoc(body.getBegin());
        if (bodyFile == file && begin <= offset && offset <= sources.getFileOffset(body.getEnd()))
            functions.push_back(function);
    }
    return functions;
}

} // namespace

std::vector<SharedCode> sharedCodeOf(const Unit &unit, const NamedDecl *declaration) {
    const SharedCode code = describe(unit, declaration);
    std::vector<SharedCode> ways;
    if (!code.file.empty() && code.file != mainFileOf(unit)) ways.push_back(code);
    if (declaration->isExternallyVisible()) ways.push_back({code.kind, code.name, ""});
    return ways;
}

std::vector<SharedCode> sharedCodeOf(const Unit &unit, const MacroUse &macro) {
    if (macro.body.file == mainFileOf(unit)) return {};
    return {{SharedCode::Kind::Macro, macro.name, macro.body.file}};
}

std::vector<uint64_t> sharedCodeUsedBy(const Unit &unit) {
    llvm::DenseMap<const Decl *, SmallVector<const NamedDecl *>> usedBy;
    SmallVector<const NamedDecl *> pending;
    const auto note = [&](const FunctionDecl *user, const NamedDecl *declaration) {
        // What a header only holds is the same for each of its includers. A lambda goes with the function around it.
        while (user && isLambdaCallOperator(user)) user = dyn_cast<FunctionDecl>(user->getParent()->getParent());
        const bool isOwn = !user || unit.sources().isInMainFile(user->getLocation());
        (isOwn ? pending : usedBy[user->getCanonicalDecl()]).push_back(declaration);
    };
    for (const Call &call : unit.syntax().calls)
        if (call.runs) note(call.function, call.callee);
    for (const Use<DeclRefExpr> &use : unit.syntax().references)
        if (use.runs) note(use.function, use.node->getDecl());
    llvm::DenseSet<const NamedDecl *> used;
    while (!pending.empty())
        if (const NamedDecl *next = pending.pop_back_val(); used.insert(next).second)
            pending.append(usedBy.lookup(next->getCanonicalDecl()));
    std::set<uint64_t> keys;
    for (const NamedDecl *declaration : used)
        if (!isFromLibrary(declaration))
            if (const SharedCode code = describe(unit, declaration); code.file != mainFileOf(unit))
                keys.insert(code.key());
    for (const MacroUse &macro : unit.record().macros)
        for (const SharedCode &code : macro.isUsedInOtherFiles ? sharedCodeOf(unit, macro) : std::vector<SharedCode>())
            keys.insert(code.key());
    return {keys.begin(), keys.end()};
}

const FunctionDecl *functionHolding(const Unit &unit, const Stmt *node) {
    // A lambda is listed after the function around it.
    const FunctionDecl *innermost = nullptr;
    for (const FunctionDecl *function : functionsAround(unit, node))
        if (!pathTo(function->getBody(), node).empty()) innermost = function;
    return innermost;
}

Instances instancesOf(const Unit &unit, const Stmt *node) {
    Instances instances;
    llvm::SmallPtrSet<const Stmt *, 4> copies;
    for (const FunctionDecl *function : functionsAround(unit, node)) {
        if (!function->isTemplateInstantiation() || function->isDependentContext()) continue;
        if (!instances.function) instances.function = function;
        // An instance may have made another kind of node of it, such as a call of an overloaded operator.
        const Stmt *copy = nullptr;
        forEachNode(function->getBody(), [&](const Stmt *each) {
            if (each->getSourceRange() == node->getSourceRange() && copy != node &&
                (!copy || each->getStmtClass() == node->getStmtClass()))
                copy = each;
        });
        if (copy) copies.insert(copy);
    }
    instances.count = copies.size();
    instances.holdsNode = copies.contains(node);
    return instances;
}

} // namespace cudalint
