#include "analysis/trace/tensor.h"

namespace cudalint {
namespace {

using Kind = ir::Type::Kind;

struct ScalarType {
    Int code;
    llvm::StringRef name;
    Kind kind;
    uint64_t size;
    bool isSigned = false;
};

constexpr ScalarType scalarTypes[] = {
    {0, "Byte", Kind::Integer, 1},      {1, "Char", Kind::Integer, 1, true}, {2, "Short", Kind::Integer, 2, true},
    {3, "Int", Kind::Integer, 4, true}, {4, "Long", Kind::Integer, 8, true}, {5, "Half", Kind::Record, 2},
    {6, "Float", Kind::Real, 4},        {7, "Double", Kind::Real, 8},        {11, "Bool", Kind::Bool, 1},
    {15, "BFloat16", Kind::Record, 2},
};

const ScalarType *find(const Term *code) {
    const auto *found = llvm::find_if(scalarTypes, [&](const ScalarType &type) { return code->is(type.code); });
    return found == std::end(scalarTypes) ? nullptr : found;
}

} // namespace

llvm::StringRef nameOfScalarType(const Term *code) { return find(code) ? find(code)->name : ""; }

Int sizeOfScalarType(const Term *code) { return find(code) ? find(code)->size : 0; }

std::optional<Int> scalarTypeOf(const ir::Type *element) {
    for (const ScalarType &type : scalarTypes)
        if (element->is(type.kind) && element->size == type.size &&
            (!element->is(Kind::Integer) || element->isSigned == type.isSigned) &&
            (!element->isRecord() || element->record->name.own == type.name))
            return type.code;
    return std::nullopt;
}

} // namespace cudalint
