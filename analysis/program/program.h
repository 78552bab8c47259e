#pragma once

#include "analysis/ir/module.h"

#include <functional>

namespace cudalint {

/// The code that the interpreter can see. Every definition is looked up here.
class Program {
public:
    /// Without a definer, the module is complete.
    explicit Program(const ir::Module &module, ir::Definer *definer = nullptr) : module_(module), definer_(definer) {}

    const ir::Module &module() const { return module_; }

    /// Each is null where the program has none.
    const ir::Body *bodyOf(const ir::Function &function) const;
    const ir::Body *initializerOf(const ir::Variable &variable) const;
    const ir::Layout *layoutOf(const ir::Type &type) const;

    /// Host functions that launch a kernel or call one that `isWork`, directly or not: `main`, then those that nothing
    /// calls, then the rest. A function of the project that is itself work is taken at its word, and is no entry.
    std::vector<const ir::Function *> entries(const std::function<bool(const ir::Function &)> &isWork) const;

private:
    const ir::Module &module_;
    ir::Definer *definer_;
};

} // namespace cudalint
