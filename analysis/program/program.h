#pragma once

#include "analysis/program/links.h"

#include <llvm/ADT/DenseSet.h>

#include <functional>

namespace cudalint {

/// The code that the interpreter can see. Every definition is looked up here.
class Program {
public:
    using IsWork = std::function<bool(const ir::Function &)>;

    /// One unit by itself. Without a definer, the module is complete.
    explicit Program(const ir::Module &module, ir::Definer *definer = nullptr) : module_(module), definer_(definer) {}
    /// What `root`, a function of the module, leads to in all units.
    Program(const ir::Module &module, const ir::Function &root, Links &links)
        : module_(module), root_(&root), links_(&links) {}

    const ir::Module &module() const { return module_; }
    /// Null for a unit by itself.
    Links *links() const { return links_; }

    /// Itself, unless another unit defines it.
    const ir::Function &definitionOf(const ir::Function &function) const;
    const ir::Variable &definitionOf(const ir::Variable &variable) const;
    /// Each is null where the program has none.
    const ir::Body *bodyOf(const ir::Function &function) const;
    const ir::Body *initializerOf(const ir::Variable &variable) const;
    const ir::Layout *layoutOf(const ir::Type &type) const;

    /// The host functions that launch a kernel or call one that `isWork`, directly or not.
    llvm::DenseSet<const ir::Function *> working(const IsWork &isWork) const;
    /// Of those: `main`, then those that nothing calls, then the rest. A function of the project that is itself work is
    /// taken at its word, and is no entry.
    std::vector<const ir::Function *> entries(const IsWork &isWork) const;
    /// Those that get an imagined launch if they have no real one.
    std::vector<const ir::Function *> kernels() const;

private:
    llvm::DenseSet<const ir::Function *> reachedFromRoot() const;

    const ir::Module &module_;
    ir::Definer *definer_ = nullptr;
    const ir::Function *root_ = nullptr;
    Links *links_ = nullptr;
};

} // namespace cudalint
