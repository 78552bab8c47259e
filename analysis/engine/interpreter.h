#pragma once

#include "analysis/engine/arithmetic.h"
#include "analysis/engine/budget.h"
#include "analysis/engine/calls.h"
#include "analysis/engine/globals.h"
#include "analysis/engine/objects.h"

namespace cudalint {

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
    unsigned kernelSteps = 0;
    Paths paths{machine};
    Arithmetic arithmetic{machine};
    Globals globals{*this};
    Objects objects{*this};
    Calls calls{*this};
};

} // namespace cudalint
