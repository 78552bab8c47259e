#include "analysis/syntax/syntax.h"

#include "analysis/syntax/parsed_file.h"
#include "analysis/syntax/unknowns.h"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprConcepts.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cudalint {
namespace {

using namespace clang;
using llvm::SaveAndRestore;

class Indexer {
public:
    explicit Indexer(const ParsedFile &file) : file_(file) {}

    Syntax run() {
        for (const Decl *declaration : file_.declarations()) visit(declaration);
        return std::move(syntax_);
    }

private:
    void visit(const Decl *declaration) {
        if (!declaration || !seen_.insert(declaration).second) return;
        if (const auto *function = dyn_cast<FunctionDecl>(declaration)) return visitFunction(function);
        if (const auto *variable = dyn_cast<VarDecl>(declaration)) return visitVariable(variable);
        if (const auto *pattern = dyn_cast<FunctionTemplateDecl>(declaration)) return visitTemplate(pattern);
        if (const auto *pattern = dyn_cast<ClassTemplateDecl>(declaration)) return visitTemplate(pattern);
        if (const auto *befriended = dyn_cast<FriendDecl>(declaration)) return visit(befriended->getFriendDecl());
        if (const auto *constant = dyn_cast<EnumConstantDecl>(declaration)) return visitInert(constant->getInitExpr());
        if (const auto *field = dyn_cast<FieldDecl>(declaration)) {
            visitArrayBounds(field);
            return visitInert(field->getInClassInitializer());
        }
        if (const auto *context = dyn_cast<DeclContext>(declaration))
            for (const Decl *member : context->decls())
                if (!member->isImplicit()) visit(member);
    }

    template <class Template> void visitTemplate(const Template *pattern) {
        visit(pattern->getTemplatedDecl());
        if (!seenTemplates_.insert(pattern->getCanonicalDecl()).second) return;
        // A precompiled prefix lists instances in another order, which must not show in the findings.
        std::vector<std::pair<std::string, const Decl *>> instances;
        for (const auto *instance : pattern->specializations()) {
            llvm::raw_string_ostream name(instances.emplace_back("", instance).first);
            instance->getNameForDiagnostic(name, file_.ast().getPrintingPolicy(), /*Qualified=*/false);
        }
        std::ranges::sort(instances, {}, [](const auto &instance) -> auto & { return instance.first; });
        for (const auto &instance : instances) visit(instance.second);
    }

    void visitFunction(const FunctionDecl *function) {
        if (!file_.inProject(function)) return;
        syntax_.functions.push_back(function);
        if (!function->doesThisDeclarationHaveABody()) return;
        const SaveAndRestore inFunction(function_, function);
        const SaveAndRestore running(runs_, !function->isDependentContext());
        const SaveAndRestore instance(inInstance_, function->isTemplateInstantiation());
        if (const auto *constructor = dyn_cast<CXXConstructorDecl>(function))
            for (const CXXCtorInitializer *initializer : constructor->inits())
                if (initializer->isWritten()) visit(initializer->getInit());
        visit(function->getBody());
    }

    void visitVariable(const VarDecl *variable) {
        syntax_.variables.push_back(variable);
        visitArrayBounds(variable);
        if (variable->isConstexpr())
            visitInert(variable->getInit());
        else
            visit(variable->getInit());
    }

    void visitArrayBounds(const DeclaratorDecl *declaration) {
        if (const TypeSourceInfo *type = declaration->getTypeSourceInfo())
            for (TypeLoc part = type->getTypeLoc(); part; part = part.getNextTypeLoc())
                if (const auto array = part.getAs<ArrayTypeLoc>()) visitInert(array.getSizeExpr());
    }

    void visitInert(const Stmt *node) {
        const SaveAndRestore inert(runs_, false);
        visit(node);
    }

    void visit(const Stmt *node) {
        if (!node) return;
        note(node);
        if (node->children().empty() && !isa<DeclStmt>(node)) return;
        const SaveAndRestore<const Nesting *> inside(around_, &syntax_.nestings.emplace_back(Nesting{node, around_}));
        if (const auto *declarations = dyn_cast<DeclStmt>(node)) {
            for (const Decl *declaration : declarations->decls()) visit(declaration);
        } else if (const auto *lambda = dyn_cast<LambdaExpr>(node)) {
            for (const Expr *capture : lambda->capture_inits()) visit(capture);
            if (const FunctionTemplateDecl *generic = lambda->getDependentCallOperator())
                visit(generic);
            else
                visit(lambda->getCallOperator());
        } else if (const auto *branch = dyn_cast<IfStmt>(node); branch && branch->isConstexpr() && runs_) {
            const Stmt *taken = branch->getNondiscardedCase(file_.ast()).value_or(nullptr);
            for (const Stmt *child : node->children()) child == taken ? visit(child) : visitInert(child);
        } else if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, ConstantExpr, RequiresExpr, RecoveryExpr>(node) ||
                   (!file_.unknowns().hasNone() && opaqueCalleeOf(node))) {
            // What is unknown may be a macro that does anything with its arguments.
            for (const Stmt *child : node->children()) visitInert(child);
        } else {
            for (const Stmt *child : node->children()) visit(child);
        }
    }

    template <class Node> Use<Node> use(const Node *node) const { return {node, around_, function_, runs_}; }

    void note(const Stmt *node) {
        if (!file_.unknowns().hasNone() && opaqueCalleeOf(node)) return;
        if (const auto *reference = dyn_cast<DeclRefExpr>(node)) {
            const auto *variable = dyn_cast<VarDecl>(reference->getDecl());
            if (variable ? variable->hasGlobalStorage() && !isOpaque(variable->getType())
                         : isa<FunctionDecl>(reference->getDecl()))
                syntax_.references.push_back(use(reference));
        } else if (const auto *call = dyn_cast<CallExpr>(node)) {
            if (const FunctionDecl *callee = call->getDirectCallee())
                syntax_.calls.push_back({use<Expr>(call), callee});
            if (const auto *launch = dyn_cast<CUDAKernelCallExpr>(call)) syntax_.launches.push_back(use(launch));
        } else if (const auto *construction = dyn_cast<CXXConstructExpr>(node)) {
            syntax_.calls.push_back({use<Expr>(construction), construction->getConstructor()});
        } else if (const auto *member = dyn_cast<MemberExpr>(node)) {
            if (!inInstance_ && isa<FieldDecl>(member->getMemberDecl()) && !file_.inProject(member->getMemberDecl()))
                syntax_.libraryFields.push_back(use(member));
        } else if (const auto *binary = dyn_cast<BinaryOperator>(node)) {
            if (binary->isCommaOp()) syntax_.commas.push_back(use(binary));
            if (!inInstance_ && binary->getOperatorLoc().isMacroID())
                syntax_.macroOperators.push_back(use<Expr>(binary));
        } else if (const auto *choice = dyn_cast<ConditionalOperator>(node)) {
            if (!inInstance_ && choice->getQuestionLoc().isMacroID())
                syntax_.macroOperators.push_back(use<Expr>(choice));
        }
    }

    const ParsedFile &file_;
    Syntax syntax_;
    llvm::DenseSet<const Decl *> seen_;
    llvm::DenseSet<const Decl *> seenTemplates_;
    const FunctionDecl *function_ = nullptr;
    const Nesting *around_ = nullptr;
    bool runs_ = true;
    bool inInstance_ = false;
};

} // namespace

Syntax indexSyntax(const ParsedFile &file) { return Indexer(file).run(); }

const Nesting *skipImplicit(const Nesting *around) {
    while (around &&
           isa<ParenExpr, ImplicitCastExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(around->node))
        around = around->outer;
    return around;
}

const FunctionDecl *asWritten(const FunctionDecl *function) {
    const FunctionDecl *pattern = function->getTemplateInstantiationPattern();
    return pattern ? pattern : function;
}

std::vector<const Stmt *> pathTo(const Stmt *root, const Stmt *node) {
    if (!root || root == node) return root ? std::vector{root} : std::vector<const Stmt *>();
    for (const Stmt *child : root->children())
        if (std::vector<const Stmt *> path = pathTo(child, node); !path.empty()) {
            path.insert(path.begin(), root);
            return path;
        }
    return {};
}

void forEachNode(const Stmt *root, llvm::function_ref<void(const Stmt *)> visit) {
    if (!root) return;
    visit(root);
    for (const Stmt *child : root->children()) forEachNode(child, visit);
}

} // namespace cudalint
