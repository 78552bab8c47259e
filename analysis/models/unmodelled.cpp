#include "analysis/models/unmodelled.h"

#include "analysis/models/api_table.h"
#include "analysis/models/c_functions.h"
#include "analysis/models/calls.h"
#include "analysis/models/device/hidden_waits.h"
#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"
#include "analysis/models/name_table.h"

#include <llvm/ADT/Sequence.h>

namespace cudalint {
namespace {

using Mode = event::Access::Mode;

/// A library may call the project back through this.
bool isCallable(const ir::Type *type) {
    type = type->withoutReference();
    return (type->isPointer() ? type->element : type)->is(ir::Type::Kind::Function) || type->isCallable ||
           (type->isRecord() && type->record->isHostLambda) || isLibraryClass(type, "std", {"function"});
}

/// Such as `std::endl`.
bool isLibraryFunction(const Term *value) {
    return value->region && value->region->function && value->region->function->isLibrary;
}

bool assigns(const ir::Function &method) {
    return llvm::is_contained({"operator=", "operator+=", "operator-=", "operator*=", "operator/=", "operator%=",
                               "operator&=", "operator|=", "operator^=", "operator<<=", "operator>>="},
                              llvm::StringRef(method.name.own));
}

/// Where the half types of CUDA and of PyTorch are declared.
bool isHomeOfHalves(const ir::Name &name) { return name.library.empty() || name.library == "c10"; }

/// The half types are classes, whose operators take their operands by reference. Returns false for any other type.
bool accessOperand(const Invocation &call, const Term *address, const ir::Type *parameter, Effects &effects) {
    const ir::Type *type = parameter->withoutReference();
    if (!call.site || !parameter->isReference() || !type->isRecord() || !type->record->isLibrary ||
        !isHomeOfHalves(type->record->name) || !isHomeOfHalves(call.callee->name))
        return false;
    const bool onlyReads = type->isConst || parameter->isRvalueReference;
    if (!onlyReads && !call.callee->isOperator) return false;
    effects.memory.accessObject(Mode::Read, address, type, nullptr, call.site);
    if (onlyReads) return true;
    effects.memory.accessObject(Mode::Write, address, type, nullptr, call.site);
    effects.memory.overwrite(address, effects.sizeOf(type), Background::Data);
    return true;
}

/// In a kernel. The operators of the half types are the loads and stores of a kernel that uses them.
void accessOwnObject(const Invocation &call, Effects &effects) {
    const ir::Function &method = *call.callee;
    const bool isNumber = isHomeOfHalves(method.name) && call.site;
    if (isNumber && (method.kind == ir::Function::Kind::Conversion || assigns(method)))
        return effects.memory.accessObject(assigns(method) ? Mode::Write : Mode::Read, call.object.term, method.owner,
                                           nullptr, call.site);
    for (const Region *region : regionsIn(call.object.term))
        if (region->space != Space::Local) effects.emit(event::Touch{region}, call.site);
}

const ir::Type *parameterFor(const Invocation &call, size_t index) {
    const std::vector<const ir::Type *> &parameters = call.callee->parameters;
    return index < parameters.size() ? parameters[index] : typeOf(call.arguments[index]);
}

void useArguments(const Invocation &call, Effects &effects) {
    const ir::Function &callee = *call.callee;
    const bool keepsNothing = !callee.isMember() && (effects.onDevice() || callee.isExternC) && !mayKeepOrFree(call);
    for (const auto &[index, argument] : llvm::enumerate(call.arguments)) {
        const ir::Type *type = parameterFor(call, index);
        const bool isConstant = (type->isPointer() || type->isReference()) && type->element->isConst;
        if (type->isReference() && isConstant && type->element->isArithmetic()) {
            // The handle of a texture is such a number, and a container may keep it.
            if (!effects.onDevice() && type->element->size == ir::basic::pointer.size)
                if (const Term *value = effects.memory.load(argument.term, type->element).term; value->region)
                    effects.memory.retain(value);
            continue;
        }
        // CUDA's own functions destroy no handle that they are given, unless their row says so.
        if (argument.term->region && argument.term->region->space == Space::Handle && returnsCudaStatus(callee))
            continue;
        if (effects.onDevice() && accessOperand(call, argument.term, type, effects)) continue;
        keepsNothing ? effects.memory.touch(argument.term, call.site, !isConstant)
                     : effects.memory.retain(argument.term, !isConstant);
    }
    // A library's object changes itself, and not the object that it is a member of.
    if (call.object && callee.owner && callee.owner->size > 0 && !callee.isConst)
        effects.memory.overwrite(call.object.term, effects.terms.constant(callee.owner->size),
                                 effects.onDevice() ? Background::Data : Background::Supplied);
}

bool readsTexture(const Invocation &call) {
    static const NameTable<bool> fetches = {
        {"::", "tex1Dfetch tex1D tex2D tex3D tex1DLayered tex2DLayered tex1DLod tex2DLod tex3DLod texCubemap", "_*",
         true},
        {"::", "surf1Dread surf2Dread surf3Dread surf1DLayeredread surf2DLayeredread", "_*", true},
    };
    return fetches.find(call).has_value();
}

Value finishOnDevice(const Invocation &call, Effects &effects) {
    emitHiddenWaits(call, effects);
    if (call.callee->isMember() && call.object) accessOwnObject(call, effects);
    unsigned origins = 0;
    for (const Argument &argument : call.arguments) origins |= argument.term->origins;
    return unknownResult(call, (origins & (Data | Opaque)) == Data || readsTexture(call) ? Data : Opaque, effects);
}

Value finishOnHost(const Invocation &call, Effects &effects) {
    const ir::Function &callee = *call.callee;
    if (returnsCudaStatus(callee) || callee.name.library == "thrust" || callee.name.library == "cub") {
        if (!onlyAsks(callee)) effects.emit(event::UnseenCall{}, call.site);
    } else if (llvm::any_of(llvm::seq(call.arguments.size()), [&](size_t index) {
                   return isCallable(parameterFor(call, index)) && !isLibraryFunction(call.arguments[index].term);
               })) {
        effects.callBack(call.site);
    }
    return unknownResult(call, Supplied, effects);
}

std::optional<Value> answerAny(const Invocation &call, Effects &effects) { return callUnmodelled(call, effects); }

} // namespace

Value callUnmodelled(const Invocation &call, Effects &effects) {
    useArguments(call, effects);
    return effects.onDevice() ? finishOnDevice(call, effects) : finishOnHost(call, effects);
}

const Model &models::unmodelled() { return modelOf<CalledFrom::Both, answerAny>(); }

} // namespace cudalint
