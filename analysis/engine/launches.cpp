#include "analysis/engine/launches.h"

#include "analysis/engine/interpreter.h"
#include "analysis/engine/launch_signature.h"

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
    launch.threadExists = machine.guard;
}

enum class Admission { Refused, First, Distinct, Repeat };

/// Each kernel gets one run, whatever has been spent. Then come the launches that differ, and last those that do not,
/// which only the checks on the host look at.
Admission admit(Interpreter &interpreter, Event &event) {
    Progress &progress = interpreter.progress;
    auto &launch = std::get<Launch>(event.what);
    const ir::Function *written = launch.kernel->pattern;
    launch.signature = signatureOf(interpreter, event);
    if (Links *links = interpreter.program.links(); links && event.stack)
        launch.isJudgedAlone = links->hasJudged(*event.stack->function, launch.signature);
    const bool isNewPlace = progress.launchSites.insert({event.site, event.stack ? event.stack->site : nullptr}).second;
    const bool hasSteps = interpreter.kernelSteps <= budget::stepsInKernels;
    if (launch.isJudgedAlone || !progress.signatures.insert(launch.signature).second) {
        if (isNewPlace && hasSteps && written == launch.kernel) return Admission::Distinct;
        return interpreter.repeatSteps <= budget::stepsInRepeats ? Admission::Repeat : Admission::Refused;
    }
    const unsigned runs = ++progress.kernelRuns[written];
    const bool isNewKind = progress.kindsOfBlock.insert({written, kindOfBlock(launch)}).second;
    if (runs == 1) return Admission::First;
    if (isNewKind) return Admission::Distinct;
    // One that gives no dynamic shared memory, where an earlier one used some, is worth a look even so.
    const bool isSuspect =
        launch.sharedBytes && launch.sharedBytes.term->is(0) && progress.usersOfDynamicShared.erase(written);
    const bool isWanted = runs <= budget::runsPerKernel || (isNewPlace && written == launch.kernel);
    return isSuspect || (isWanted && hasSteps) ? Admission::Distinct : Admission::Refused;
}

/// A child starts some time after its launch, and ends before its parent counts as done.
void runChildren(Interpreter &interpreter, const Event &parent) {
    Machine &machine = interpreter.machine;
    if (!interpreter.children || interpreter.children->empty()) return;
    const std::vector<ChildLaunch> children = *std::exchange(interpreter.children, std::nullopt);
    for (const ChildLaunch &child : children) {
        TermList tests = conjunctsOf(child.guard);
        llvm::erase_if(tests, [](const Term *test) { return test->has(Ranging); });
        tests.push_back(parent.guard);
        const llvm::SaveAndRestore guard(machine.guard, machine.terms.all(tests));
        const llvm::SaveAndRestore stack(machine.stack, child.stack);
        Event &event = machine.emit(
            Launch{.sharedBytes = child.shape[2], .stream = parent.stream(), .arguments = child.arguments}, child.site);
        runLaunch(interpreter, event, child.kernel, child.shape[0], child.shape[1]);
    }
    interpreter.children.emplace();
}

} // namespace

bool deferLaunch(Interpreter &interpreter, const ChildLaunch &child) {
    Machine &machine = interpreter.machine;
    const Launch &parent = *machine.running();
    TermList inputs = {child.shape[2].term};
    for (int axis = 0; axis < 6; ++axis)
        inputs.push_back(
            machine.load(machine.terms.add(child.shape[axis / 3].term, 4 * (axis % 3)), &ir::basic::unsigned32).term);
    for (const Argument &argument : child.arguments) inputs.push_back(argument.term);
    const auto isOfHost = [&](const Term *input) {
        return llvm::all_of(symbolsOf(input), [&](const Term *unknown) { return unknown->id < parent.firstTermId; });
    };
    // Under an imagined parent the child gets an imagined launch of its own.
    if (!interpreter.children || !machine.launch->site || !llvm::all_of(inputs, isOfHost)) return false;
    for (const Argument &argument : child.arguments) machine.touch(argument.term, child.site);
    if (!machine.memory.inTrial()) interpreter.children->push_back(child);
    return true;
}

void takeShapeFromKernel(Terms &terms, Launch &launch) {
    for (int axis = 0; launch.kernel && axis < 3; ++axis) {
        if (!launch.kernel->blockShape.empty()) launch.block[axis] = {terms.constant(launch.kernel->blockShape[axis])};
        if (!launch.kernel->clusterShape.empty())
            launch.cluster[axis] = terms.constant(launch.kernel->clusterShape[axis]);
    }
}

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
    takeShapeFromKernel(machine.terms, launch);
    for (int axis = 0; launch.kernel && launch.kernel->gridCountsClusters && axis < 3; ++axis)
        launch.grid[axis] = {machine.terms.multiply(launch.grid[axis].term, launch.cluster[axis])};
    launch.dynamicShared = machine.makeRegion(Space::Shared, launch.sharedBytes.term, "", Background::Data);
    launch.isComplete =
        !machine.memory.inTrial() && interpreter.runsKernels && !event.isJudged && runKernel(interpreter, event);
    if (!launch.isComplete || launch.obstacle == obstacles::errors) touchAllThatItReaches(interpreter, event);
    runChildren(interpreter, event);
}

bool runKernel(Interpreter &interpreter, Event &event) {
    Machine &machine = interpreter.machine;
    Progress &progress = interpreter.progress;
    const llvm::SaveAndRestore inside(machine.launch, &event);
    Launch &launch = *machine.running();
    const ir::Body *body = launch.kernel ? interpreter.calls.bodyToFollow(*launch.kernel) : nullptr;
    const Admission admission = body ? admit(interpreter, event) : Admission::Refused;
    if (admission == Admission::Refused) return false;
    const ir::Function *written = launch.kernel->pattern;
    // Its steps are not taken from those of the host.
    const llvm::SaveAndRestore hostSteps(interpreter.steps, 0U);
    const llvm::SaveAndRestore into(machine.events, &launch.events);
    const llvm::SaveAndRestore hostGuard(machine.guard);
    const llvm::SaveAndRestore hostEnded(interpreter.paths.ended);
    const llvm::SaveAndRestore hostUnrolled(interpreter.paths.unrolled, 1U);
    const llvm::SaveAndRestore limit(interpreter.stepLimit, admission == Admission::First ? budget::stepsForFirstRun
                                                                                          : budget::stepsForLaterRun);
    const llvm::SaveAndRestore barriers(machine.barrierEvents, 0U);
    const llvm::SaveAndRestore extension(interpreter.stepsWithBarriers,
                                         admission == Admission::First ? budget::stepsWithBarriers : 0U);
    interpreter.globals.beginLaunch();
    launch.firstTermId = machine.terms.nextId();
    placeThread(machine, launch);

    Invocation call{event.site, launch.kernel, launch.arguments};
    for (const auto &[parameter, argument] : llvm::zip(body->parameters, call.arguments)) {
        const ir::Type *type = parameter.variable->type;
        const Region *copy = type->isRecord() ? machine.makeObject(type, parameter.variable->name) : nullptr;
        launch.copies.push_back(copy);
        if (copy) machine.copyObject(copy->address, std::exchange(argument.term, copy->address), type);
    }
    interpreter.calls.follow(call, *body);
    (admission == Admission::Repeat ? interpreter.repeatSteps : interpreter.kernelSteps) += interpreter.steps;
    if (!launch.dynamicShared->name.empty() && launch.sharedBytes && !launch.sharedBytes.term->is(0))
        progress.usersOfDynamicShared.insert(written);
    if (interpreter.isOutOfSteps()) launch.obstacle = obstacles::size;
    return !interpreter.isOutOfSteps();
}

} // namespace cudalint
