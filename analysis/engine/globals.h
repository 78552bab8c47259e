#pragma once

#include "analysis/engine/machine.h"

#include <llvm/ADT/MapVector.h>

namespace cudalint {

/// The regions of all that is not local: static, shared and built-in variables, and functions. Each is made on first
/// use.
class Globals {
public:
    explicit Globals(Interpreter &interpreter) : interpreter_(interpreter) {}

    const Term *addressOf(const ir::Variable &variable);
    const Term *addressOf(const ir::Function &declared);
    /// Those of the static variables so far.
    std::vector<const Region *> variables() const;

    /// Each launch has its own shared and built-in variables.
    void beginLaunch() { ofLaunch_.clear(); }
    /// Code that was not followed ran, and changed what it could.
    void forget();

    /// Mutable globals have their initial values: the entry is `main`, and no unseen code has run.
    bool areKnown = false;

private:
    const Term *addressOfStatic(const ir::Variable &variable);
    const Term *addressOfShared(const ir::Variable &variable);
    const Term *addressOfBuiltin(const ir::Variable &variable);

    Interpreter &interpreter_;
    llvm::MapVector<const ir::Variable *, const Region *> statics_;
    llvm::DenseMap<const ir::Function *, const Term *> functions_;
    llvm::DenseMap<const ir::Variable *, const Term *> ofLaunch_;
};

} // namespace cudalint
