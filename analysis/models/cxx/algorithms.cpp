#include "analysis/models/api_table.h"
#include "analysis/models/calls.h"
#include "analysis/models/library_model.h"
#include "analysis/models/library_types.h"
#include "analysis/models/name_table.h"

// The algorithms of the standard library and of Thrust, Thrust's pointer casts, and `make_unique` of an array.

namespace cudalint {
namespace {

enum class Algorithm { Cast, MakeUnique, Reads, WritesFirst, WritesThird };

std::optional<Algorithm> algorithmOf(const Invocation &call) {
    using enum Algorithm;
    static const NameTable<Algorithm> algorithms = {
        {"thrust", "raw_pointer_cast device_pointer_cast", "_", Cast},
        {"std", "make_unique", "_", MakeUnique},
        {"std thrust", "accumulate reduce count equal find max_element min_element inner_product", "__*", Reads},
        {"std thrust", "fill fill_n iota sequence sort stable_sort reverse", "__*", WritesFirst},
        {"std thrust", "copy copy_n inclusive_scan exclusive_scan partial_sum", "___*", WritesThird},
    };
    return algorithms.find(call);
}

std::optional<Value> makeUniqueArray(const Invocation &call, Effects &effects) {
    const ir::Type *made = call.callee->arguments.empty() ? nullptr : call.callee->arguments[0].type;
    if (!made || !made->isArray()) return std::nullopt;
    const Term *bytes = effects.terms.multiply(scalarOf(call.arguments[0], effects), effects.sizeOf(made->element));
    const Term *storage = effects.memory.allocate(call.site, bytes, Space::Host, findApiFunction("operator new"));
    effects.memory.overwrite(storage, nullptr, Background::Data);
    return pointerResult(call, storage, effects);
}

/// Given a policy or a device iterator, Thrust works on the device. Given raw pointers alone, it does not.
bool isPlain(const Argument &argument) {
    return typeOf(argument)->isScalar() || isLibraryClass(typeOf(argument), "__gnu_cxx", {"__normal_iterator"});
}

class Algorithms : public LibraryModel {
public:
    Algorithms() : LibraryModel(CalledFrom::Host) {}

    bool isWork(const ir::Function &callee) const override { return callee.name.library == "thrust"; }

private:
    std::optional<Value> answer(const Invocation &call, Effects &effects) const override {
        using Mode = event::Access::Mode;
        const std::optional<Algorithm> algorithm = algorithmOf(call);
        if (!algorithm) return std::nullopt;
        if (algorithm == Algorithm::MakeUnique) return makeUniqueArray(call, effects);
        const auto pointerAt = [&](size_t i) { return heldPointer(call.arguments[i], effects); };
        if (algorithm == Algorithm::Cast)
            return pointerAt(0) ? std::optional(pointerResult(call, pointerAt(0), effects)) : std::nullopt;

        if (!llvm::all_of(call.arguments, isPlain) || !pointerAt(0)) return std::nullopt;
        MemoryEffects &memory = effects.memory;
        const bool writesFirst = algorithm == Algorithm::WritesFirst;
        memory.access(writesFirst ? Mode::Write : Mode::Read, pointerAt(0), nullptr, call.site);
        if (writesFirst) memory.overwrite(pointerAt(0), nullptr, Background::Data);
        if (const Term *result = algorithm == Algorithm::WritesThird ? pointerAt(2) : nullptr) {
            memory.access(Mode::Write, result, nullptr, call.site);
            memory.touch(pointerAt(0), call.site, /*mayWrite=*/false);
            memory.overwrite(result, nullptr, Background::Data);
        }
        return unknownResult(call, typeOf(call.site)->isArithmetic() ? Data : Opaque, effects);
    }
};

} // namespace

const Model &models::algorithms() {
    static const Algorithms model;
    return model;
}

} // namespace cudalint
