#include "analysis/models/calls.h"
#include "analysis/models/library_types.h"
#include "analysis/models/pytorch/pytorch.h"

// An `optional<Tensor>` is its tensor, and then a flag that says whether that is there.

namespace cudalint::pytorch {
namespace {

bool isOptionalTensor(const ir::Type *type) {
    return isLibraryClass(type, "std", {"optional"}) && isTensor(typeArgumentOf(type, 0));
}

const Term *placeOfFlag(const Term *object, Effects &effects) {
    return effects.terms.add(object, ir::basic::pointer.size);
}

const Term *isSet(const Term *object, Effects &effects) {
    return effects.memory.load(placeOfFlag(object, effects), &ir::basic::boolean).term;
}

/// A constructor or an assignment.
std::optional<Value> set(const Invocation &call, Effects &effects) {
    const Term *object = call.object.term;
    const Term *flag = effects.terms.zero();
    if (!call.arguments.empty() && !isLibraryClass(typeOf(call.arguments[0]), "std", {"nullopt_t"})) {
        const Argument &source = call.arguments[0];
        if (!isTensor(typeOf(source)) && !isOptionalTensor(typeOf(source))) return std::nullopt;
        flag = isTensor(typeOf(source)) ? effects.terms.one() : isSet(source.term, effects);
        tensorAt(source, effects).soleOwner = nullptr;
        storePointer(object, loadPointer(source.term, effects), effects);
    } else {
        makeTensor(object, effects);
    }
    effects.memory.store(placeOfFlag(object, effects), &ir::basic::boolean, {flag});
    return Value{object};
}

} // namespace

std::optional<Value> callOptionalTensor(const Invocation &call, Effects &effects) {
    if (!call.object || !isOptionalTensor(call.callee->owner)) return std::nullopt;
    const llvm::StringRef name = call.callee->name.own;
    if (constructs(call) || name == "operator=") return set(call, effects);
    if (name == "has_value" || name == "operator") return Value{isSet(call.object.term, effects)};
    const bool givesTensor = name == "value" || name == "operator*" || name == "operator->";
    return givesTensor || destroys(call) ? std::optional(Value{call.object.term}) : std::nullopt;
}

} // namespace cudalint::pytorch
