#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/name_table.h"

#include <llvm/Support/xxhash.h>

// Functions from numbers to a number. A few are worked out, and any other is an operation that is not modelled.

namespace cudalint {
namespace {

enum class Exact { Minimum, Maximum, Magnitude, Product, Ceiling, Floor };

std::optional<Exact> exactOf(const Invocation &call) {
    using enum Exact;
    constexpr llvm::StringLiteral scopes = ":: std cuda thrust";
    static const NameTable<Exact> functions = {
        {scopes, "min umin llmin ullmin", "nn", Minimum},
        {scopes, "max umax llmax ullmax", "nn", Maximum},
        {scopes, "abs labs llabs", "n", Magnitude},
        {"::", "__mul24 __umul24", "nn", Product},
        {scopes, "ceil ceilf", "n", Ceiling},
        {scopes, "floor floorf", "n", Floor},
    };
    return functions.find(call);
}

/// Null if the result has no exact form.
const Term *calculate(Exact function, const Term *a, const Term *b, const ir::Type *type, Effects &effects) {
    Terms &terms = effects.terms;
    if (function == Exact::Ceiling || function == Exact::Floor) {
        if (!a->isReal()) return terms.ratio(a, terms.one());
        if (a->op != Op::Ratio || !a->operands[0]->isNatural) return nullptr;
        return terms.ratio(function == Exact::Ceiling ? terms.divideUp(a->operands[0], a->operands[1])
                                                      : terms.divide(a->operands[0], a->operands[1]),
                           terms.one());
    }
    if (a->isReal() || b->isReal() || !type->isIntegral()) return nullptr;
    switch (function) {
    case Exact::Minimum: return terms.minimum(effects.observe(a, type), effects.observe(b, type));
    case Exact::Maximum: return terms.maximum(effects.observe(a, type), effects.observe(b, type));
    case Exact::Magnitude: return terms.maximum(a, terms.scale(a, -1));
    default: return terms.multiply(a, b);
    }
}

/// The same in every run, and above the numbers of the language's operators. `std::sqrt` is C's `sqrt`, so the library
/// is no part of it.
Int operationNumberOf(const ir::Function &function) {
    return firstRealFunction + (llvm::xxh3_64bits(function.name.own) >> 16);
}

bool isFunctionOfNumbers(const Invocation &call, Effects &effects) {
    const ir::Function &callee = *call.callee;
    const bool mayBeCollective =
        effects.onDevice() && (callee.name.library == "cooperative_groups" || callee.name.library == "cub");
    return !callee.isMember() && !callee.isOperator && !mayBeCollective && typeOf(call.site)->isArithmetic() &&
           !call.arguments.empty() &&
           llvm::all_of(call.arguments, [](const Argument &argument) { return typeOf(argument)->isArithmetic(); });
}

std::optional<Value> callMath(const Invocation &call, Effects &effects) {
    if (!isFunctionOfNumbers(call, effects)) return std::nullopt;
    const ir::Type *type = typeOf(call.site);
    const Term *a = scalarOf(call.arguments.front(), effects);
    const Term *b = scalarOf(call.arguments.back(), effects);
    const std::optional<Exact> exact = exactOf(call);
    const Term *result = exact ? calculate(*exact, a, b, type, effects) : nullptr;
    if (!result) {
        TermList operands;
        for (const Argument &argument : call.arguments) operands.push_back(scalarOf(argument, effects));
        if (!effects.onDevice() && !type->isReal() && !call.callee->isConstexpr) return std::nullopt;
        result = effects.derived(type, operationNumberOf(*call.callee), operands);
    }
    if (!isPlace(call.site)) return Value{result, call.arguments[0].sizeOf};
    const Term *holder = effects.memory.makeObject(type);
    effects.memory.store(holder, type, {result});
    return Value{holder};
}

} // namespace

const Model &models::math() { return modelOf<CalledFrom::Both, callMath>(); }

} // namespace cudalint
