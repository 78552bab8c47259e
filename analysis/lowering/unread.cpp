#include "analysis/lowering/unread.h"

#include "analysis/lowering/expressions.h"
#include "analysis/syntax/qualifiers.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint::lowering {
namespace {

using namespace clang;
using Reason = ir::Unknown::Reason;

/// A call, an operator or a construction of what `builtin/opaque.h` declares.
class OpaqueOperation {
public:
    OpaqueOperation(Builder &builder, const Expr *operation) : builder_(builder), operation_(operation) {}

    Register lower(Register into) {
        if (const auto *construction = dyn_cast<CXXConstructExpr>(operation_)) {
            for (const Expr *argument : construction->arguments()) add(argument, /*mayChange=*/false);
            // It may be a guard or a timer, but a conversion is none.
            if (construction->getParenOrBraceRange().isValid() || construction->getNumArgs() == 0)
                unknown_.reason = Reason::MissingCode;
        } else {
            addOperands(cast<CallExpr>(operation_));
        }
        // An opaque object has no contents, so the object around it keeps its own.
        const QualType type = operation_->getType();
        if (into && !isOpaque(type)) {
            unknown_.into = into;
            unknown_.size = builder_.sizeOf(type);
        } else if (operation_->isPRValue() && !into) {
            unknown_.type = builder_.types.of(type);
        }
        const Register result = builder_.compute(std::move(unknown_), builder_.sites.of(operation_));
        for (const auto &[address, changedType] : changed_)
            builder_.emit(ir::Store{address, builder_.compute(ir::Unknown{.type = changedType}), changedType});
        return into ? into : result;
    }

private:
    void addOperands(const CallExpr *call) {
        const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(call);
        const bool runsCode = overloaded ? overloaded->getOperator() == OO_Call : !isa<CXXMemberCallExpr>(call);
        if (const auto *member = dyn_cast<MemberExpr>(call->getCallee()->IgnoreParenImpCasts()))
            add(member->getBase(), /*mayChange=*/false);
        for (const auto &[index, argument] : llvm::enumerate(call->arguments()))
            add(argument, runsCode || (overloaded && (index == 0 ? overloaded->isAssignmentOp()
                                                                 : overloaded->getOperator() == OO_GreaterGreater)));
        if (!runsCode) return;
        const StringRef name = builder_.file.text(builder_.file.map().spelling(call->getBeginLoc()));
        unknown_.reason = getsTruthValue_ || isNamedLikeMacro(name) ? Reason::MissingCheck : Reason::MissingCode;
    }

    void add(const Expr *argument, bool mayChange) {
        if (isa<CXXDefaultArgExpr>(argument)) return;
        if (const auto *temporary = dyn_cast<MaterializeTemporaryExpr>(argument->IgnoreImpCasts()))
            argument = temporary->getSubExpr();
        const QualType type = argument->getType();
        if (const auto *wrapper = dyn_cast<CXXConstructExpr>(argument->IgnoreImplicit()); wrapper && isOpaque(type)) {
            for (const Expr *wrapped : wrapper->arguments()) add(wrapped, mayChange);
            return;
        }
        Register value = lowerExpression(builder_, argument);
        if (!value || isOpaque(type)) return;
        const ir::Type *lowered = builder_.types.of(type);
        if (argument->isGLValue() && lowered->isScalar() && !argument->refersToBitField()) {
            if (mayChange && !lowered->isConst) changed_.emplace_back(value, lowered);
            value = builder_.compute(ir::Load{value, lowered});
        }
        getsTruthValue_ |= type->isBooleanType();
        // A check of a call's status says nothing of the sizes that the code was given.
        const bool isStatus = type->isEnumeralType() || (type->isIntegerType() && !type->isBooleanType() &&
                                                         isa<CallExpr>(argument->IgnoreParenImpCasts()));
        if (!isStatus) unknown_.operands.push_back(value);
    }

    Builder &builder_;
    const Expr *operation_;
    ir::Unknown unknown_{.reason = Reason::MissingValue};
    /// It may be a macro, or take its arguments by reference.
    std::vector<std::pair<Register, const ir::Type *>> changed_;
    bool getsTruthValue_ = false;
};

bool namesUnknown(const Unknowns &unknowns, const Expr *expression) {
    const auto *reference = dyn_cast<DeclRefExpr>(expression);
    const auto *member = dyn_cast<MemberExpr>(expression);
    if (!reference && !member)
        return isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(expression) && unknowns.affect(expression);
    if (reference && unknowns.affectArgumentsOf(reference)) return true;
    const ValueDecl *named = reference ? reference->getDecl() : member->getMemberDecl();
    // A local variable gets its value when its initializer runs.
    if (const auto *variable = dyn_cast<VarDecl>(named); variable && variable->hasLocalStorage())
        return variable->isInvalidDecl() || unknowns.affectLengthOf(variable);
    return !isa<FunctionDecl>(named) && unknowns.affect(named);
}

bool mentions(StringRef text, StringRef name) {
    const auto isWordCharacter = [](StringRef c) { return !c.empty() && (llvm::isAlnum(c[0]) || c[0] == '_'); };
    for (size_t at = text.find(name); at != StringRef::npos && !name.empty(); at = text.find(name, at + 1))
        if (!isWordCharacter(text.take_front(at).take_back()) && !isWordCharacter(text.substr(at + name.size())))
            return true;
    return false;
}

} // namespace

std::optional<Register> lowerIfUnread(Builder &builder, const Expr *expression, Register into) {
    if (builder.unknowns.hasNone()) return std::nullopt;
    if (opaqueCalleeOf(expression)) return OpaqueOperation(builder, expression).lower(into);
    if (!namesUnknown(builder.unknowns, expression)) return std::nullopt;
    if (const auto *member = dyn_cast<MemberExpr>(expression)) lowerExpression(builder, member->getBase());
    const ir::Type *type = expression->isPRValue() ? builder.types.of(expression->getType()) : nullptr;
    return builder.compute(ir::Unknown{Reason::MissingValue, type}, builder.sites.of(expression));
}

void markGapsIn(Builder &builder, SourceRange range) {
    const ParsedFile &file = builder.file;
    const Span whole = file.map().characters(file.sources().getExpansionRange(range));
    std::vector<StringRef> texts;
    for (const CompilerError &error : file.record().errors) {
        if (!whole.contains(error.span)) continue;
        const StringRef text = file.fileText(error.span.file);
        texts.push_back(text.slice(file.linesOf(error.span).begin, text.find(';', error.span.begin)));
    }
    for (const Span &doubtful : file.record().doubtful)
        if (whole.contains(doubtful) || whole.contains({doubtful.file, doubtful.end - 1}))
            texts.push_back(file.text(doubtful));
    if (texts.empty()) return;
    llvm::SmallSetVector<Register, 8> named;
    for (const auto &[declaration, address] : builder.locals)
        if (llvm::any_of(texts, [&](StringRef text) { return mentions(text, identifierOf(declaration)); }))
            named.insert(address);
    if (builder.self) named.insert(builder.self);
    builder.emit(ir::Gap{{named.begin(), named.end()}});
}

} // namespace cudalint::lowering
