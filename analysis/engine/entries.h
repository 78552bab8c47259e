#pragma once

#include "analysis/engine/model.h"
#include "analysis/program/program.h"
#include "analysis/trace/trace.h"

namespace cudalint {

/// Interprets `main`, then each host function with work for the GPU that was not reached yet, and last those in which
/// their callers left some work out.
void traceProgram(const Program &program, Models models, Trace &trace);

/// Interprets those entries of `ordinary` again that allocate or free, as though any call of CUDA may fail. It runs no
/// kernel.
void traceErrorPaths(const Program &program, Models models, const Trace &ordinary, Trace &trace);

/// For each destructor with work for the GPU and each constructor of its class: interprets the one right after the
/// other; and the destructor by itself. It runs no kernel.
void traceShortestLives(const Program &program, Models models, Trace &trace);

/// Interprets a kernel for a launch whose shape and arguments are supplied, as a new run. Returns the event of that
/// launch. The kernel has a body.
/// It keeps the constants of `like`, unless that is null.
const Event &traceKernel(const Program &program, Models models, Trace &trace, const ir::Function &kernel,
                         const Launch *like);

} // namespace cudalint
