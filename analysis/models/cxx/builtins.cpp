#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/name_table.h"

// What the compiler builds in, and the functions of the standard library that are as good as part of the language.

namespace cudalint {
namespace {

enum class Builtin { Identity, Swap, SameType, OtherType, Assume, Trap };

std::optional<Builtin> builtinOf(const Invocation &call) {
    using enum Builtin;
    static const NameTable<Builtin> builtins = {
        {"std cuda thrust", "move forward addressof __addressof as_const", "_", Identity},
        {"::", "__builtin_expect __builtin_assume_aligned", "__*", Identity},
        {"std cuda thrust", "swap", "__", Swap},
        {"std::type_info", "operator==", "_", SameType},
        {"std::type_info", "operator!=", "_", OtherType},
        {"::", "__builtin_assume __assume", "_", Assume},
        {"::", "__trap", "", Trap},
    };
    return builtins.find(call);
}

void swapObjects(const Argument &a, const Argument &b, MemoryEffects &memory) {
    const ir::Type *type = typeOf(a);
    const Term *spare = memory.makeObject(type);
    memory.copyObject(spare, a.term, type);
    memory.copyObject(a.term, b.term, type);
    memory.copyObject(b.term, spare, type);
}

std::optional<Value> callBuiltin(const Invocation &call, Effects &effects) {
    const std::optional<Builtin> builtin = builtinOf(call);
    if (!builtin) return std::nullopt;
    Terms &terms = effects.terms;
    switch (*builtin) {
    case Builtin::Identity: return call.arguments[0];
    case Builtin::SameType: return Value{terms.equal(call.object.term, call.arguments[0].term)};
    case Builtin::OtherType: return Value{terms.negate(terms.equal(call.object.term, call.arguments[0].term))};
    case Builtin::Trap: effects.assume(terms.zero()); return Value{terms.opaque()};
    case Builtin::Swap: swapObjects(call.arguments[0], call.arguments[1], effects.memory); break;
    case Builtin::Assume:
        if (!effects.onDevice()) return std::nullopt;
        effects.assume(terms.isTrue(call.arguments[0].term));
        break;
    }
    return Value{terms.zero()};
}

} // namespace

const Model &models::builtins() { return modelOf<CalledFrom::Both, callBuiltin>(); }

} // namespace cudalint
