#include "analysis/engine/launches.h"

#include "analysis/engine/interpreter.h"

#include <llvm/Support/SaveAndRestore.h>

namespace cudalint {
namespace {

/// For a kernel that was not followed to its end, or has code that could not be read.
void touchAllThatItReaches(Interpreter &interpreter, Event &event) {
    Machine &machine = interpreter.machine;
    const llvm::SaveAndRestore inside(machine.launch, &event);
    const llvm::SaveAndRestore into(machine.events, &machine.running()->events);
    for (const Argument &argument : machine.running()->arguments) {
        // An object passed by value is a copy, so only what it points to can change.
        const bool isObject = argument.site->type->isRecord();
        for (const Region *region : isObject ? regionsIn(argument.term) : llvm::SmallVector<Region *, 2>())
            for (const Cell &cell : Contents(machine.memory.of(region)).cells)
                machine.touch(cell.value.term, event.site);
        if (!isObject) machine.touch(argument.term, event.site);
    }
    for (const Region *region : interpreter.globals.variables())
        if (region->space == Space::Device || region->space == Space::Managed || region->space == Space::Constant)
            machine.touch(region->address, event.site, region->space != Space::Constant);
}

/// Makes the symbols for the thread's place, and bounds them in the guard.
void placeThread(Machine &machine, Launch &launch) {
    Terms &terms = machine.terms;
    const auto index = [&](const Term *extent, const char *name, int axis, Int most) {
        // The checks report an empty or oversized launch. Here it is taken as it was meant.
        const Int last = extent->is(0) ? 0 : std::clamp<Int>(extent->range.high - 1, 0, most - 1);
        // With one block along an axis, grid-coverage still asks what another would do.
        const std::string spelled = name + std::string(1, "xyz"[axis]);
        const Term *symbol = most > 1024 ? terms.unfoldedSymbol(Ranging, spelled, {0, last}, /*varies=*/false)
                                         : terms.symbol(Ranging, spelled, {0, last}, /*varies=*/false);
        if (extent->op != Op::Constant) machine.guard = terms.both(machine.guard, terms.less(symbol, extent));
        return symbol;
    };
    for (int axis = 0; axis < 3; ++axis) {
        launch.blockIndex[axis] = index(launch.grid[axis].term, "blockIdx.", axis, axis == 0 ? INT32_MAX : 65535);
        launch.threadIndex[axis] = index(launch.block[axis].term, "threadIdx.", axis, axis == 2 ? 64 : 1024);
    }
}

} // namespace

void runLaunch(Interpreter &interpreter, Event &event, const Term *kernel, const Argument &grid,
               const Argument &block) {
    Machine &machine = interpreter.machine;
    auto &launch = std::get<Launch>(event.what);
    launch.kernel = kernel->region ? kernel->region->function : nullptr;
    launch.gridSite = grid.site;
    launch.blockSite = block.site;
    for (int axis = 0; axis < 3; ++axis) {
        launch.grid[axis] = machine.load(machine.terms.add(grid.term, 4 * axis), &ir::basic::unsigned32);
        launch.block[axis] = machine.load(machine.terms.add(block.term, 4 * axis), &ir::basic::unsigned32);
    }
    launch.dynamicShared = machine.makeRegion(Space::Shared, launch.sharedBytes.term, "", Background::Data);
    launch.isComplete = !machine.memory.inTrial() && runKernel(interpreter, event);
    if (!launch.isComplete || launch.obstacle == obstacles::errors) touchAllThatItReaches(interpreter, event);
}

bool runKernel(Interpreter &interpreter, Event &event) {
    Machine &machine = interpreter.machine;
    Progress &progress = interpreter.progress;
    const llvm::SaveAndRestore inside(machine.launch, &event);
    Launch &launch = *machine.running();
    const ir::Body *body = launch.kernel ? interpreter.calls.bodyToFollow(*launch.kernel) : nullptr;
    if (!body) return false;
    // Each kernel gets one run, whatever has been spent.
    const ir::Function *written = launch.kernel->pattern;
    const unsigned runs = ++progress.kernelRuns[written];
    // One that gives no dynamic shared memory, where an earlier one used some, is worth a look even so.
    const bool isSuspect =
        launch.sharedBytes && launch.sharedBytes.term->is(0) && progress.usersOfDynamicShared.erase(written);
    if (!isSuspect && (runs > budget::runsPerKernel || (runs > 1 && interpreter.kernelSteps > budget::stepsInKernels)))
        return false;
    // Its steps are not taken from those of the host.
    const llvm::SaveAndRestore hostSteps(interpreter.steps, 0U);
    const llvm::SaveAndRestore into(machine.events, &launch.events);
    const llvm::SaveAndRestore hostGuard(machine.guard);
    const llvm::SaveAndRestore hostEnded(interpreter.paths.ended);
    const llvm::SaveAndRestore hostUnrolled(interpreter.paths.unrolled, 1U);
    const llvm::SaveAndRestore limit(interpreter.stepLimit,
                                     runs == 1 ? budget::stepsForFirstRun : budget::stepsForLaterRun);
    interpreter.globals.beginLaunch();
    launch.firstTermId = machine.terms.nextId();
    placeThread(machine, launch);

    Invocation call{event.site, launch.kernel, launch.arguments};
    for (const auto &[parameter, argument] : llvm::zip(body->parameters, call.arguments)) {
        const ir::Type *type = parameter.variable->type;
        if (!type->isRecord()) continue;
        const Term *copy = machine.makeObject(type, parameter.variable->name)->address;
        machine.copyObject(copy, std::exchange(argument.term, copy), type);
    }
    interpreter.calls.follow(call, *body);
    interpreter.kernelSteps += interpreter.steps;
    if (!launch.dynamicShared->name.empty() && launch.sharedBytes && !launch.sharedBytes.term->is(0))
        progress.usersOfDynamicShared.insert(written);
    if (interpreter.isOutOfSteps()) launch.obstacle = obstacles::size;
    return !interpreter.isOutOfSteps();
}

} // namespace cudalint
