#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"
#include "analysis/models/name_table.h"

// `dim3`, and the functions that make CUDA's small structs.

namespace cudalint {
namespace {

/// A constructor, or the conversion to `uint3`.
Value callDim3(const Invocation &call, Effects &effects) {
    const ir::Type *shape = call.callee->owner;
    const Term *object = call.object.term;
    if (!constructs(call))
        effects.memory.copyObject(call.into, object, shape);
    else if (!call.arguments.empty() && typeOf(call.arguments[0])->isRecord())
        effects.memory.copyObject(object, call.arguments[0].term, shape);
    else
        for (const auto &[axis, extent] : llvm::enumerate(call.arguments))
            effects.memory.store(effects.terms.add(object, 4 * static_cast<Int>(axis)), &ir::basic::unsigned32, extent);
    return {call.into ? call.into : effects.terms.zero()};
}

/// `make_float2`, `make_cudaExtent` and their kin have the name of what they make, or of an alias of that.
bool isMaker(const Invocation &call, const ir::Record &made) {
    static const NameSet ofAliases = {
        {"::", "make_cuComplex make_cuFloatComplex make_cuDoubleComplex make_half2 make_bfloat162", "__"}};
    return call.callee->name.whole() == "make_" + made.name.own || ofAliases.find(call);
}

std::optional<Value> callVectorType(const Invocation &call, Effects &effects) {
    if (isLibraryClass(call.callee->owner, "", {"dim3"}) && call.object && (constructs(call) || call.into))
        return callDim3(call, effects);
    const ir::Type *made = typeOf(call.site);
    if (!call.into || !made->isRecord() || !isMaker(call, *made->record)) return std::nullopt;
    const ir::Layout *layout = effects.memory.layoutOf(made);
    if (!layout || layout->fields.size() != call.arguments.size()) return std::nullopt;
    // They take their fields in order.
    for (const auto &[field, argument] : llvm::zip(layout->fields, call.arguments))
        if (field.type->isScalar())
            effects.memory.store(effects.terms.add(call.into, static_cast<Int>(field.offset)), field.type, argument);
    return Value{call.into};
}

} // namespace

const Model &models::vectorTypes() { return modelOf<CalledFrom::Both, callVectorType>(); }

} // namespace cudalint
