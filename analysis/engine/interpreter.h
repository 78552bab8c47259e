#pragma once

#include "analysis/engine/arithmetic.h"
#include "analysis/engine/budget.h"
#include "analysis/engine/calls.h"
#include "analysis/engine/globals.h"
#include "analysis/engine/objects.h"

namespace cudalint {

/// A launch from a kernel. It is run when that kernel is done.
struct ChildLaunch {
    const ir::Site *site;
    const CallStack *stack;
    const Term *guard;
    const Term *kernel;
    std::vector<Argument> shape;
    std::vector<Argument> arguments;
};

/// The parts that interpret one entry, for host and device code alike.
struct Interpreter {
    Interpreter(const Program &program, Models models, Trace &trace, Run &run, Progress &progress)
        : program(program), models(models), trace(trace), current(run), progress(progress),
          machine(program, trace, run) {
        trace.solver.beginEntry();
    }

    /// Runs the instructions that some path reaches, in the present frame.
    void run(const ir::Block &block);
    bool isOutOfSteps() const { return steps > stepLimit; }
    /// It has come to code that did not compile, or that rests on a missing header.
    void meetUnreadCode();

    const Program &program;
    Models models;
    Trace &trace;
    Run &current;
    Progress &progress;
    Machine machine;
    unsigned steps = 0;
    unsigned stepLimit = budget::stepsPerEntry;
    /// What the limit rises to if the running kernel has come to a barrier by then.
    unsigned stepsWithBarriers = 0;
    unsigned kernelSteps = 0;
    unsigned repeatSteps = 0;
    /// Calls of CUDA may fail.
    bool followsErrors = false;
    bool runsKernels = true;
    /// What this run adds to `Progress::covered` at its end.
    std::vector<const ir::Site *> covered;
    /// Nothing while a child is running, whose own launches are not followed.
    std::optional<std::vector<ChildLaunch>> children{std::in_place};
    Paths paths{machine};
    Arithmetic arithmetic{machine};
    Globals globals{*this};
    Objects objects{*this};
    Calls calls{*this};
};

} // namespace cudalint
