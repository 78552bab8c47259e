#include "checks/api/error_checking.h"

#include "analysis/models/api_table.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/tokens.h"
#include "checks/unit.h"

namespace cudalint {

using namespace clang;

bool returnsStatus(const Unit &unit, const FunctionDecl *function) {
    // Asking the model lowers the declaration, and most functions are ruled out without that.
    return function->getReturnType()->getAsEnumDecl() && isFromLibrary(function) &&
           returnsCudaStatus(unit.functionOf(function));
}

bool isDiscarded(const Use<Expr> &call) {
    const Nesting *around = call.around;
    const Stmt *inner = call.node;
    for (; around && isa<ParenExpr, FullExpr>(around->node); around = around->outer) inner = around->node;
    if (!around) return false;
    if (const auto *branch = dyn_cast<IfStmt>(around->node)) return branch->getCond() != inner;
    if (const auto *loop = dyn_cast<ForStmt>(around->node)) return loop->getCond() != inner;
    if (const auto *loop = dyn_cast<WhileStmt>(around->node)) return loop->getCond() != inner;
    const bool endsStatementExpression = around->outer && isa<StmtExpr>(around->outer->node);
    return isa<CompoundStmt, SwitchCase, LabelStmt, CXXForRangeStmt>(around->node) && !endsStatementExpression;
}

std::string checkingMacroFor(const Unit &unit, QualType status) {
    // The configured macro is for the runtime, and each library has a status of its own.
    if (const EnumDecl *kind = status->getAsEnumDecl();
        kind && kind->getName() == "cudaError" && !unit.conventions().checkingMacro.empty())
        return unit.conventions().checkingMacro;
    std::map<std::string, int> uses;
    for (const Call &call : unit.syntax().calls) {
        if (!returnsStatus(unit, call.callee) || !unit.ast().hasSameType(call.callee->getReturnType(), status) ||
            isDiscarded(call))
            continue;
        const Span span = unit.editable(call.node);
        if (!span) continue;
        // A whole statement of the form `NAME(call);`.
        const Tokens &tokens = unit.tokens(span.file);
        const ArrayRef<RawToken> before = tokens.within(0, span.begin);
        const ArrayRef<RawToken> after = tokens.within(span.end, UINT_MAX);
        if (before.size() > 2 && after.size() > 1 && before.back().text == "(" && after[0].text == ")" &&
            after[1].text == ";" && before.end()[-2].kind == tok::raw_identifier &&
            (before.end()[-2].startsLine || llvm::is_contained({";", "{", "}"}, before.end()[-3].text)))
            ++uses[before.end()[-2].text.str()];
    }
    const auto commonest = std::ranges::max_element(uses, {}, [](const auto &use) { return use.second; });
    return commonest == uses.end() ? "" : commonest->first;
}

} // namespace cudalint
