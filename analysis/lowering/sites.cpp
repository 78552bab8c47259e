#include "analysis/lowering/sites.h"

#include "analysis/syntax/expression_text.h"

#include <clang/AST/ExprCXX.h>

namespace cudalint::lowering {
namespace {

using namespace clang;
using Form = ir::Site::Form;
using Category = ir::Site::Category;

Form formOf(const Expr *expression) {
    if (isa<MemberExpr>(expression)) return Form::Member;
    if (isa<ArraySubscriptExpr, UnaryOperator>(expression)) return Form::Element;
    if (isa<CallExpr>(expression)) return Form::Call;
    return isa<CXXDefaultArgExpr>(expression) ? Form::DefaultArgument : Form::Other;
}

std::string nameOf(const ValueDecl *declaration) {
    return declaration->getIdentifier() ? declaration->getName().str() : declaration->getNameAsString();
}

/// For a witness: `n`, `config.rows`.
std::string nameAt(const Expr *place) {
    place = place->IgnoreParenCasts();
    if (const auto *reference = dyn_cast<DeclRefExpr>(place)) return nameOf(reference->getDecl());
    const auto *member = dyn_cast<MemberExpr>(place);
    if (!member) return "";
    const std::string owner = nameAt(member->getBase());
    return (owner.empty() ? "" : owner + (member->isArrow() ? "->" : ".")) + nameOf(member->getMemberDecl());
}

std::string textOf(const ParsedFile &file, const Expr *place) {
    // Most are one word, which needs no lexer.
    const auto *reference = dyn_cast<DeclRefExpr>(place);
    if (reference && reference->getBeginLoc() == reference->getEndLoc() && reference->getLocation().isFileID())
        return nameOf(reference->getDecl());
    return file.text(place);
}

} // namespace

ir::Site &Sites::find(const Expr *expression) {
    ir::Site *&site = sites_[expression];
    if (site) return *site;
    site = &module_.sites.emplace_back();
    site->id = origins_.size();
    site->form = formOf(expression);
    if (expression->isGLValue()) site->category = expression->isXValue() ? Category::Xvalue : Category::Lvalue;
    site->type = types_.of(expression->getType());
    origins_.push_back(expression);
    return *site;
}

const ir::Site *Sites::ofLoad(const Expr *place) {
    ir::Site &site = find(place);
    if (site.name.empty()) site.name = nameAt(place);
    return &site;
}

const ir::Site *Sites::ofOperand(const Expr *operand) {
    ir::Site &site = find(operand);
    site.writtenType = types_.of(operand->IgnoreParenImpCasts()->getType());
    // A variable that is returned has no region of its own to be named by.
    if (const auto *reference = dyn_cast<DeclRefExpr>(operand->IgnoreParenImpCasts());
        reference && site.type->isRecord())
        if (const auto *variable = dyn_cast<VarDecl>(reference->getDecl()); variable && variable->isNRVOVariable())
            site.name = nameOf(variable);
    return &site;
}

const ir::Site *Sites::ofArgument(const Expr *argument) {
    if (const UnaryOperator *address = addressIn(argument)) find(argument).name = textOf(file_, address->getSubExpr());
    find(argument).bareType = types_.of(barePointer(argument)->getType());
    return ofOperand(argument);
}

} // namespace cudalint::lowering
