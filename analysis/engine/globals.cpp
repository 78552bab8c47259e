#include "analysis/engine/globals.h"

#include "analysis/engine/interpreter.h"

#include <llvm/Support/SaveAndRestore.h>

namespace cudalint {

using Storage = ir::Variable::Storage;

const Term *Globals::addressOf(const ir::Function &declared) {
    // Any other function is looked up when it is called.
    const ir::Function &function =
        declared.space == ExecutionSpace::Kernel ? interpreter_.program.definitionOf(declared) : declared;
    const Term *&address = functions_[&function];
    if (!address) {
        Region *region = interpreter_.machine.makeRegion(Space::Handle, nullptr, function.name.own, Background::Unset);
        region->function = &function;
        address = region->address;
    }
    return address;
}

const Term *Globals::addressOf(const ir::Variable &variable) {
    Machine &machine = interpreter_.machine;
    if (variable.storage == Storage::Static && variable.space != Space::Shared)
        return addressOfStatic(interpreter_.program.definitionOf(variable));
    if (!machine.onDevice()) return machine.terms.opaque();
    if (variable.storage == Storage::DynamicShared) {
        Region *dynamic = machine.running()->dynamicShared->address->region;
        if (dynamic->name.empty()) dynamic->name = variable.name;
        return dynamic->address;
    }
    const Term *&address = ofLaunch_[&variable];
    if (!address)
        address = variable.storage == Storage::Static ? addressOfShared(variable) : addressOfBuiltin(variable);
    return address;
}

const Term *Globals::addressOfShared(const ir::Variable &variable) {
    Machine &machine = interpreter_.machine;
    Region *region =
        machine.makeRegion(Space::Shared, machine.terms.constant(variable.type->size), variable.name, Background::Data);
    region->variable = &variable;
    return region->address;
}

const Term *Globals::addressOfBuiltin(const ir::Variable &variable) {
    Machine &machine = interpreter_.machine;
    const Launch &launch = *machine.running();
    const llvm::SaveAndRestore always(machine.guard, machine.terms.one());
    const auto valueAlong = [&](int axis) -> Value {
        switch (variable.storage) {
        case Storage::ThreadIndex: return {.term = launch.threadIndex[axis], .isGeometry = true};
        case Storage::BlockIndex: return {.term = launch.blockIndex[axis], .isGeometry = true};
        case Storage::BlockShape: return {.term = launch.block[axis].term, .isGeometry = true};
        case Storage::GridShape: return {.term = launch.grid[axis].term, .isGeometry = true};
        default: return {machine.terms.constant(32)};
        }
    };
    Region *region = machine.makeObject(variable.type);
    for (int axis = 0; axis < (variable.storage == Storage::WarpSize ? 1 : 3); ++axis)
        machine.storeCell(region, machine.terms.constant(4 * axis), 4, valueAlong(axis));
    machine.memory.settle(region);
    return region->address;
}

const Term *Globals::addressOfStatic(const ir::Variable &variable) {
    if (const Region *known = statics_.lookup(&variable)) return known->address;
    Machine &machine = interpreter_.machine;
    const llvm::SaveAndRestore always(machine.guard, machine.terms.one());
    const llvm::SaveAndRestore<Event *> onHost(machine.launch, nullptr);
    const ir::Type *type = variable.type;
    const bool isConstant = variable.isConstant && variable.space == Space::Host;
    const bool isKnown = (isConstant || areKnown) && variable.hasKnownStart;
    // Device code reads a constant by its value, and names a texture reference, so these are in no space.
    const Space space =
        (isConstant && !type->isArray()) || variable.isTextureReference ? Space::Unknown : variable.space;
    Region *region = machine.makeRegion(space, type->size == 0 ? nullptr : machine.terms.constant(type->size),
                                        variable.name, isKnown ? Background::Zero : Background::Supplied);
    statics_[&variable] = region;
    region->variable = &variable;
    region->isSupplied = true;
    region->isWatched = type->isArray() || variable.space != Space::Host;
    machine.outerRegions.push_back(region);
    if (const ir::Body *initializer = isKnown ? interpreter_.program.initializerOf(variable) : nullptr) {
        interpreter_.paths.enter(interpreter_.paths.frame().function, *initializer, region->address);
        interpreter_.run(initializer->code);
        interpreter_.paths.leave();
        machine.memory.settle(region);
    }
    return region->address;
}

std::vector<const Region *> Globals::variables() const {
    const auto regions = llvm::make_second_range(statics_);
    return {regions.begin(), regions.end()};
}

void Globals::forget() {
    areKnown = false;
    for (const Region *region : variables())
        if (!region->variable->isConstant) interpreter_.machine.escape(region->address);
    interpreter_.machine.forgetEscaped();
}

} // namespace cudalint
