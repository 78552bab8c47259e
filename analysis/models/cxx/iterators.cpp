#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"
#include "analysis/models/name_table.h"

// The operators, members or not, of an iterator over contiguous elements. Its first word is taken to hold its pointer.

namespace cudalint {
namespace {

enum class Operator { Other, Get, Dereference, Increment, Decrement, Plus, Minus, Equal, Unequal, Less };

Operator operatorOf(const Invocation &call) {
    using enum Operator;
    constexpr llvm::StringLiteral scopes = "__gnu_cxx __gnu_cxx::__normal_iterator thrust thrust::device_ptr "
                                           "thrust::pointer thrust::iterator_facade thrust::iterator_adaptor";
    static const NameTable<Operator> operators = {
        {scopes, "get", "", Get},
        {scopes, "operator* operator->", "", Dereference},
        {scopes, "operator++", "*", Increment},
        {scopes, "operator--", "*", Decrement},
        {scopes, "operator+", "_*", Plus},
        {scopes, "operator-", "_*", Minus},
        {scopes, "operator==", "_*", Equal},
        {scopes, "operator!=", "_*", Unequal},
        {scopes, "operator<", "_*", Less},
    };
    return operators.find(call).value_or(Other);
}

/// Null if the call is none on an iterator.
const ir::Type *elementOf(const Invocation &call) {
    if (call.callee->isMember()) return call.object ? pointeeOfIterator(call.callee->owner) : nullptr;
    return call.callee->isOperator && call.arguments.size() == 2 ? pointeeOfIterator(typeOf(call.arguments[0]))
                                                                 : nullptr;
}

std::optional<Value> callIterator(const Invocation &call, Effects &effects) {
    using enum Operator;
    const ir::Type *element = elementOf(call);
    if (!element) return std::nullopt;
    Terms &terms = effects.terms;
    const Term *other = call.arguments.empty() ? nullptr : heldPointer(call.arguments.back(), effects);
    const Term *self = call.callee->isMember() ? call.object.term : call.arguments[0].term;
    if (constructs(call)) {
        storePointer(self, other ? other : terms.opaque(), effects);
        return Value{self};
    }
    const Term *pointer = loadPointer(self, effects);
    const auto moved = [&](const Term *by, Int sign) {
        return terms.add(pointer, terms.multiply(terms.scale(by, sign), effects.sizeOf(element)));
    };
    switch (const Operator operation = operatorOf(call)) {
    case Get: return Value{pointer};
    case Dereference:
        if (!call.into) return Value{pointer};
        break;
    case Increment:
    case Decrement:
        storePointer(self, moved(terms.one(), operation == Increment ? 1 : -1), effects);
        return call.into ? pointerResult(call, pointer, effects) : Value{self};
    case Plus:
    case Minus:
        if (other) return Value{terms.divide(terms.subtract(pointer, other), effects.sizeOf(element))};
        return pointerResult(call, moved(scalarOf(call.arguments.back(), effects), operation == Plus ? 1 : -1),
                             effects);
    case Equal:
        if (other) return Value{terms.equal(pointer, other)};
        break;
    case Unequal:
        if (other) return Value{terms.negate(terms.equal(pointer, other))};
        break;
    case Less:
        if (other) return Value{terms.less(pointer, other)};
        break;
    case Other: break;
    }
    effects.memory.retain(pointer);
    return std::nullopt;
}

} // namespace

const Model &models::iterators() { return modelOf<CalledFrom::Both, callIterator>(); }

} // namespace cudalint
