#pragma once

#include "analysis/ir/module.h"

#include <llvm/ADT/StringRef.h>

namespace cudalint {

/// The other units of a project, as one run sees them. All their modules need no Clang.
class Links {
public:
    virtual ~Links() = default;

    /// Null if no unit defines it, or if it is not clear which definition is meant.
    virtual const ir::Function *definitionOf(const ir::Function &imported) = 0;
    /// The one variable that stands for all of that symbol.
    virtual const ir::Variable &definitionOf(const ir::Variable &variable) = 0;
    /// It is worth asking for the definition. That costs nothing.
    virtual bool mayDefine(const ir::Function &imported) = 0;
    /// False if it is known to be plain C or C++, and so cannot wait for the GPU.
    virtual bool mayReachCuda(const ir::Function &imported) = 0;
    /// The unit that has this code has judged a launch with this signature by itself.
    virtual bool hasJudged(const ir::Function &launcher, uint64_t signature) = 0;
    /// A module that the run has come to names a function with this in its name.
    virtual bool namesFunction(llvm::StringRef part) = 0;
};

} // namespace cudalint
