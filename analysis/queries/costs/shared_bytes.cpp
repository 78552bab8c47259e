#include "analysis/queries/costs/shared_bytes.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint {

int64_t staticSharedBytesOf(const Launch &launch) {
    int64_t bytes = 0;
    llvm::DenseSet<const Region *> counted;
    for (const Event *access : launch.events)
        if (const Region *region = access->region();
            region && region->space == Space::Shared && region->variable && counted.insert(region).second)
            bytes += static_cast<int64_t>(region->variable->type->size);
    return bytes;
}

} // namespace cudalint
