#include "analysis/lowering/builder.h"

#include "analysis/lowering/layouts.h"
#include <llvm/Support/SaveAndRestore.h>

namespace cudalint::lowering {

using namespace clang;

Register Builder::compute(ir::Operation operation, const ir::Site *site) {
    body.code.push_back({std::move(operation), newRegister(), site});
    return body.code.back().result;
}

void Builder::emit(ir::Operation operation, const ir::Site *site) {
    body.code.push_back({std::move(operation), 0, site});
}

Register Builder::offset(Register base, std::optional<int64_t> bytes) {
    return bytes == 0 ? base : compute(ir::Offset{base, bytes.value_or(0), bytes.has_value()});
}

Register Builder::member(Register object, const ValueDecl *member, const Expr *use) {
    const std::optional<int64_t> bytes = offsetOfField(member);
    const ir::Variable *field = bytes && !mayRunOnDevice ? symbols.fieldOf(cast<FieldDecl>(member)) : nullptr;
    return field ? compute(ir::Offset{.base = object, .bytes = *bytes, .field = field}, sites.of(use))
                 : offset(object, bytes);
}

Register Builder::multiple(Register count, const ir::Size &size) {
    return compute(ir::Offset{.base = constant(0), .index = count, .stride = size});
}

ir::Size Builder::sizeOf(QualType type) {
    if (unknowns.affectSizeOf(type)) return {};
    // The arguments of a construction that did not compile are left with no type.
    const VariableArrayType *array = type.isNull() ? nullptr : ast.getAsVariableArrayType(type);
    if (!array) return ir::Size::of(types.of(type));
    const Register count = sharedOperands.lookup(array->getSizeExpr());
    if (!count) return {};
    ir::Size size = sizeOf(array->getElementType());
    if (size.isKnown) size.count = size.count ? multiple(count, {true, 1, size.count}) : count;
    return size;
}

void Builder::escape(Register pointer) {
    if (pointer) emit(ir::Escape{pointer});
}

void Builder::defer(Register address, QualType type, bool isTemporary, const Expr *site) {
    (isTemporary ? defersTemporary_ : defersVariable_) = true;
    emit(ir::Defer{address, types.of(type), isTemporary}, sites.of(site));
}

ir::Block Builder::block(llvm::function_ref<void()> lower) {
    ir::Block outer = std::exchange(body.code, {});
    lower();
    return std::exchange(body.code, std::move(outer));
}

ir::Block Builder::partOfIteration(llvm::function_ref<void()> lower) {
    const llvm::SaveAndRestore outer(defersVariable_);
    return block(lower);
}

void Builder::enclose(bool isFullExpression, llvm::function_ref<void()> lower) {
    bool &defers = isFullExpression ? defersTemporary_ : defersVariable_;
    const llvm::SaveAndRestore outer(defers, false);
    const auto before = std::ssize(body.code);
    lower();
    if (!defers) return;
    const auto first = body.code.begin() + before;
    ir::Block inner(std::make_move_iterator(first), std::make_move_iterator(body.code.end()));
    body.code.erase(first, body.code.end());
    emit(ir::Scope{std::move(inner), isFullExpression});
}

} // namespace cudalint::lowering
