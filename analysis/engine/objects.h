#pragma once

#include "analysis/engine/paths.h"

namespace cudalint {

/// The ends of objects' lives: destructors, and the scopes that run them.
class Objects {
public:
    explicit Objects(Interpreter &interpreter) : interpreter_(interpreter) {}

    void destroy(const Term *object, const ir::Type *type, const ir::Site *site);
    /// By a virtual destructor, and so as the class that it was constructed as.
    void destroyWhole(const Term *object, const ir::Site *site);
    void destroyMembers(const Term *object, const ir::Type *type, const ir::Site *site);

    /// Afterwards it destroys the variables, or the temporaries, that `body` has deferred.
    void inScope(bool isFullExpression, llvm::function_ref<void()> body);
    /// For a jump out of scopes: destroys the variables from this one on, which the other paths still have.
    void unwindTo(size_t first);

private:
    void runCleanups(const std::vector<Cleanup> &cleanups);

    Interpreter &interpreter_;
};

} // namespace cudalint
