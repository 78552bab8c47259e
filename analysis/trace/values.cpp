#include "analysis/trace/values.h"

#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

llvm::SmallVector<Region *, 2> regionsIn(const Term *term) {
    llvm::SmallVector<Region *, 2> regions;
    llvm::SmallPtrSet<const Term *, 8> seen;
    for (TermList pending = {term}; !pending.empty();) {
        const Term *next = pending.pop_back_val();
        // A test of a pointer is not that pointer.
        if (!next->has(Address) || next->isTruthValue() || !seen.insert(next).second) continue;
        if (next->region) regions.push_back(next->region);
        llvm::append_range(pending, next->operands);
    }
    return regions;
}

} // namespace cudalint
