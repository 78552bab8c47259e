#pragma once

#include "checks/evidence/staging.h"

namespace cudalint {

/// The bytes of a region that a launch uses, as far as the replayed blocks show.
struct UsedBytes {
    int64_t begin = 0;
    int64_t end = 0;
};

llvm::DenseMap<const Region *, UsedBytes> findUsedBytes(const Staging &staging);

} // namespace cudalint
