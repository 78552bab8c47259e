#include "analysis/models/api_table.h"
#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"
#include "analysis/models/name_table.h"

// Smart pointers are modelled, not followed. The first word of one is taken to hold its pointer.

namespace cudalint {
namespace {

enum class Method { Other, Get, At, Test, Release, Replace };

Method methodOf(const Invocation &call) {
    using enum Method;
    constexpr llvm::StringLiteral classes =
        "std::unique_ptr std::shared_ptr std::__shared_ptr std::__shared_ptr_access";
    static const NameTable<Method> methods = {
        {classes, "get operator* operator->", "", Get},
        {classes, "operator[]", "n", At},
        {classes, "operator", "", Test},
        {classes, "release", "", Release},
        {classes, "reset operator=", "*", Replace},
    };
    return constructs(call) || destroys(call) ? Replace : methods.find(call).value_or(Other);
}

/// Null unless it is a `unique_ptr`.
const ir::Type *deleterOf(const ir::Type *owner) {
    return isLibraryClass(owner, "std", {"unique_ptr"}) ? typeArgumentOf(owner, 1) : nullptr;
}

/// The call operator of a deleter of the project that has no state, and so can be followed.
const ir::Function *statelessCallOf(const ir::Type *deleter, Effects &effects) {
    const bool isOwnClass = deleter && deleter->isRecord() && !deleter->record->isLibrary;
    const ir::Layout *layout = isOwnClass ? effects.memory.layoutOf(deleter) : nullptr;
    const ir::Function *call = layout ? layout->statelessCall : nullptr;
    return call && call->parameters.size() == 1 && call->parameters[0]->isPointer() ? call : nullptr;
}

/// The pointer that the call hands over.
const Term *takePointer(const Invocation &call, Effects &effects) {
    if (call.arguments.empty()) return effects.terms.zero();
    const Argument &given = call.arguments[0];
    if (const Term *pointer = heldPointer(given, effects)) return pointer;
    if (!isSmartPointer(typeOf(given)))
        return typeOf(given)->is(ir::Type::Kind::NullPointer) ? effects.terms.zero() : effects.terms.opaque();
    const Term *pointer = loadPointer(given.term, effects);
    if (isMovedFrom(given)) storePointer(given.term, effects.terms.zero(), effects);
    return pointer;
}

void replace(const Invocation &call, const Term *held, Effects &effects) {
    const Term *next = takePointer(call, effects);
    const ir::Type *deleter = deleterOf(call.callee->owner);
    if (const ir::Function *release = statelessCallOf(deleter, effects)) {
        effects.when(effects.terms.isTrue(held), [&] {
            const Argument pointer{{effects.onThisPath(held)}, call.site};
            effects.invoke(
                {.site = call.site, .callee = release, .arguments = {pointer}, .object = {{call.object.term}}});
        });
    } else if (!isLibraryClass(deleter, "std", {"default_delete"})) {
        // Other owners, or a deleter that is not known, decide when and how it ends.
        effects.memory.retain(next, /*mayWrite=*/false);
    } else if (!held->is(0)) {
        const ir::Type *deleted = typeArgumentOf(call.callee->owner, 0);
        effects.when(effects.terms.isTrue(held),
                     [&] { effects.destroy(effects.onThisPath(held), deleted, call.site); });
        effects.memory.release({{held}}, call.site, findApiFunction("operator delete"));
    }
    storePointer(call.object.term, next, effects);
}

std::optional<Value> callSmartPointer(const Invocation &call, Effects &effects) {
    if (!call.object || !isSmartPointer(call.callee->owner)) return std::nullopt;
    Terms &terms = effects.terms;
    const Term *held = constructs(call) ? terms.zero() : loadPointer(call.object.term, effects);
    switch (methodOf(call)) {
    case Method::Get: return Value{held};
    case Method::At:
        return Value{terms.add(held, terms.multiply(call.arguments[0].term, effects.sizeOf(typeOf(call.site))))};
    case Method::Test: return Value{terms.isTrue(held)};
    case Method::Release: storePointer(call.object.term, terms.zero(), effects); return Value{held};
    case Method::Replace: replace(call, held, effects); return Value{call.object.term};
    case Method::Other: break;
    }
    return std::nullopt;
}

} // namespace

const Model &models::smartPointers() { return modelOf<CalledFrom::Both, callSmartPointer>(); }

} // namespace cudalint
