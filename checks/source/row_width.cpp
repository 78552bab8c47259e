#include "checks/source/row_width.h"

#include "analysis/syntax/caller_inputs.h"
#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/qualifiers.h"
#include "checks/unit.h"

namespace cudalint {
namespace {

using namespace clang;

const VarDecl *variableOf(const Expr *expression) {
    const auto *reference = dyn_cast<DeclRefExpr>(expression->IgnoreParenCasts());
    return reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
}

/// `bound` in `column < bound` among the tests that `joiner` links, or in `column >= bound` for `||`.
const Expr *boundIn(const Expr *condition, const VarDecl *column, BinaryOperatorKind joiner) {
    const auto *test = dyn_cast_or_null<BinaryOperator>(condition ? condition->IgnoreParenImpCasts() : nullptr);
    if (!test) return nullptr;
    if (test->getOpcode() == joiner) {
        const Expr *left = boundIn(test->getLHS(), column, joiner);
        return left ? left : boundIn(test->getRHS(), column, joiner);
    }
    const bool bounds =
        test->getOpcode() == (joiner == BO_LAnd ? BO_LT : BO_GE) && variableOf(test->getLHS()) == column;
    return bounds ? test->getRHS() : nullptr;
}

const Expr *boundAround(const Nesting *around, const VarDecl *column) {
    for (const Stmt *inner = nullptr; around; inner = around->node, around = around->outer) {
        const Expr *bound = nullptr;
        if (const auto *loop = dyn_cast<ForStmt>(around->node)) bound = boundIn(loop->getCond(), column, BO_LAnd);
        if (const auto *guard = dyn_cast<IfStmt>(around->node); guard && guard->getThen() == inner)
            bound = boundIn(guard->getCond(), column, BO_LAnd);
        if (const auto *block = dyn_cast<CompoundStmt>(around->node))
            for (const Stmt *earlier : ArrayRef(block->body_begin(), llvm::find(block->body(), inner)))
                if (const auto *exit = dyn_cast<IfStmt>(earlier); exit && !bound && isa<ReturnStmt>(exit->getThen()))
                    bound = boundIn(exit->getCond(), column, BO_LOr);
        // `column < width - 1` skips a border, and is not the width.
        if (const auto *sum = dyn_cast_or_null<BinaryOperator>(bound ? bound->IgnoreImpCasts() : nullptr);
            sum && sum->isAdditiveOp())
            return nullptr;
        if (bound) return bound;
    }
    return nullptr;
}

/// Not so the end of a triangle's row, or anything else that differs from thread to thread or comes from a table.
bool isSameForAllRows(const FunctionDecl *function, const Expr *bound, const Expr *row) {
    bool isSame = !changesSomething(bound);
    forEachInput(function, bound, [&](const ValueDecl *input) {
        if (!input) return;
        const bool isIndex = isBuiltinVariable(input) && input->getName().ends_with("Idx");
        const bool isTable = input->getType()->isArrayType() ||
                             (input->getType()->isPointerType() && input->getType()->getPointeeType()->isScalarType());
        isSame &= !isIndex && !isTable && !isReassigned(function, input) && input != variableOf(row);
    });
    return isSame;
}

/// `blockDim.x` for `threadIdx.x`, directly or through a variable.
std::string extentOfBuiltin(const Expr *column) {
    if (const VarDecl *variable = variableOf(column); variable && variable->getInit()) column = variable->getInit();
    const auto *member = dyn_cast<MemberExpr>(column->IgnoreParenCasts());
    const VarDecl *builtin = member ? variableOf(member->getBase()) : nullptr;
    if (!builtin || !isBuiltinVariable(builtin) || !builtin->getName().ends_with("Idx")) return "";
    return (builtin->getName() == "threadIdx" ? "blockDim." : "gridDim.") + member->getMemberDecl()->getNameAsString();
}

/// The inner extent of the two-dimensional host array that is copied to or from the kernel's argument.
std::string widthOfHostArray(const Unit &unit, const FunctionDecl *kernel, const ParmVarDecl *parameter) {
    std::set<std::string> widths;
    for (const Use<CUDAKernelCallExpr> &launch : unit.syntax().launches) {
        const FunctionDecl *launched = launch.node->getDirectCallee();
        if (!launched || asWritten(launched)->getCanonicalDecl() != asWritten(kernel)->getCanonicalDecl() ||
            parameter->getFunctionScopeIndex() >= launch.node->getNumArgs())
            continue;
        const VarDecl *buffer = variableOf(launch.node->getArg(parameter->getFunctionScopeIndex()));
        for (const Call &use : buffer ? ArrayRef(unit.syntax().calls) : ArrayRef<Call>()) {
            const auto *copy = dyn_cast<CallExpr>(use.node);
            if (!copy || !identifierOf(use.callee).starts_with("cudaMemcpy") ||
                llvm::none_of(copy->arguments(), [&](const Expr *argument) { return variableOf(argument) == buffer; }))
                continue;
            for (const Expr *argument : copy->arguments()) {
                const ArrayType *rows = argument->IgnoreParenCasts()->getType()->getAsArrayTypeUnsafe();
                if (const auto *row = rows ? unit.ast().getAsConstantArrayType(rows->getElementType()) : nullptr)
                    widths.insert(std::to_string(row->getZExtSize()));
            }
        }
    }
    return widths.size() == 1 ? *widths.begin() : "";
}

} // namespace

RowWidth evidentRowWidth(const Unit &unit, const Use<BinaryOperator> &comma, const Expr *array) {
    const Expr *column = comma.node->getRHS();
    if (const VarDecl *variable = variableOf(column))
        if (const Expr *bound = comma.function ? boundAround(comma.around, variable) : nullptr;
            bound && isSameForAllRows(comma.function, bound, comma.node->getLHS()))
            return {bound};
    const auto *parameter = dyn_cast_or_null<ParmVarDecl>(variableOf(array));
    const std::string copied = parameter && comma.function ? widthOfHostArray(unit, comma.function, parameter) : "";
    if (!copied.empty()) return {.text = copied};
    const VarDecl *variable = variableOf(column);
    return {.text =
                variable && comma.function && isReassigned(comma.function, variable) ? "" : extentOfBuiltin(column)};
}

} // namespace cudalint
