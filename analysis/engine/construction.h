#pragma once

#include "analysis/engine/interpreter.h"

// An entry that is a method meets what a constructor has made.

namespace cudalint {

/// Those of its class that make an object from scratch, each as it is defined. Some may have no body.
std::vector<const ir::Function *> constructorsOf(const Program &program, const ir::Type &type);

/// Runs a constructor on the object, and then forgets all that other methods may have changed since. Returns the
/// constructor; null if no field would be left, and nothing was run.
const ir::Function *constructFor(Interpreter &interpreter, const ir::Function &method, const Term *object);

/// A class is passed as its address.
std::vector<Argument> suppliedArguments(Machine &machine, const ir::Body &body);

} // namespace cudalint
