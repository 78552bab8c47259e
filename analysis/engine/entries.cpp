#include "analysis/engine/entries.h"

#include "analysis/engine/interpreter.h"
#include "analysis/engine/launches.h"

namespace cudalint {
namespace {

/// A class is passed as its address.
std::vector<Argument> suppliedArguments(Machine &machine, const ir::Body &body) {
    std::vector<Argument> arguments;
    arguments.reserve(body.parameters.size());
    for (const ir::Body::Parameter &parameter : body.parameters) {
        const ir::Variable &variable = *parameter.variable;
        const ir::Type *type = variable.type->isRecord() ? &ir::basic::pointer : variable.type;
        arguments.push_back({{machine.unknown(type, Supplied, variable.name, /*varies=*/false)}});
    }
    return arguments;
}

void runEntry(Interpreter &interpreter, const ir::Body &body) {
    Machine &machine = interpreter.machine;
    Run &run = interpreter.current;
    interpreter.globals.areKnown = run.entry->isMain && !interpreter.program.module().hasDynamicInitialization;
    Invocation call{nullptr, run.entry, suppliedArguments(machine, body)};
    for (const Argument &argument : call.arguments) run.arguments.push_back(argument.term);
    if (run.entry->isMember() && run.entry->kind != ir::Function::Kind::StaticMethod)
        call.object.term = machine.unknown(&ir::basic::pointer, Supplied, "this");
    if (run.entry->result->isRecord()) call.into = machine.unknown(&ir::basic::pointer, Supplied);
    const Value result = interpreter.calls.follow(call, body);

    std::vector<const Region *> roots = machine.outerRegions;
    llvm::append_range(roots, regionsIn(result.term));
    run.reachableAtExit = machine.reachableFrom(roots);
    run.exitGuard = interpreter.isOutOfSteps() ? nullptr : machine.guard;
    if (interpreter.isOutOfSteps()) interpreter.trace.losses.push_back({run.entry, nullptr, obstacles::size});
    run.index();
}

/// The two belong to different traces.
void keepConstants(const Launch &from, Launch &to, Terms &terms) {
    const auto keep = [&](const Value &known, Value &supplied) {
        if (known.term->op == Op::Constant) supplied.term = terms.constant(known.term->value);
    };
    for (int axis = 0; axis < 3; ++axis) {
        keep(from.grid[axis], to.grid[axis]);
        keep(from.block[axis], to.block[axis]);
    }
    for (const auto &[known, supplied] : llvm::zip(from.arguments, to.arguments)) keep(known, supplied);
}

} // namespace

void traceProgram(const Program &program, Models models, Trace &trace) {
    const auto isWork = [&](const ir::Function &callee) {
        return llvm::any_of(models, [&](const Model *model) { return model->isWork(callee); });
    };
    trace.hasPerThreadDefaultStream = program.module().hasPerThreadDefaultStream;
    Progress progress;
    llvm::DenseMap<const ir::Function *, unsigned> entered;
    for (const ir::Function *entry : program.entries(isWork)) {
        if (progress.reached.contains(entry) || ++entered[entry->pattern] > budget::entriesPerTemplate) continue;
        const ir::Body *body = program.bodyOf(*entry);
        if (!body) continue;
        Interpreter interpreter(program, models, trace, trace.runs.emplace_back(Run{entry}), progress);
        runEntry(interpreter, *body);
    }
}

const Event &traceKernel(const Program &program, Models models, Trace &trace, const ir::Function &kernel,
                         const Launch *like) {
    Progress progress;
    Interpreter interpreter(program, models, trace, trace.runs.emplace_back(Run{&kernel}), progress);
    Machine &machine = interpreter.machine;
    // The host that is taken to launch it.
    interpreter.paths.enter(nullptr, ir::Body(), nullptr);
    Event &event = machine.emit(Launch{.kernel = &kernel}, nullptr);
    auto &launch = std::get<Launch>(event.what);
    for (int axis = 0; axis < 3; ++axis) {
        const auto extent = [&](const char *name, Int most) {
            return machine.terms.symbol(Supplied, name + std::string(1, "xyz"[axis]), {1, most}, /*varies=*/false);
        };
        launch.grid[axis].term = extent("gridDim.", axis == 0 ? INT32_MAX : 65535);
        launch.block[axis].term = extent("blockDim.", axis == 2 ? 64 : 1024);
    }
    launch.arguments = suppliedArguments(machine, *program.bodyOf(kernel));
    if (like) keepConstants(*like, launch, machine.terms);
    launch.dynamicShared = machine.makeRegion(Space::Shared, nullptr, "", Background::Data);
    launch.isComplete = runKernel(interpreter, event);
    return event;
}

} // namespace cudalint
