#pragma once

#include "test/benchmark/workload.h"
#include "test/scratch_folder.h"

namespace cudalint::test {

/// Writes programs of twenty files each, which share a header: a kernel, the C++ that allocates for it, and plain C++.
/// Gives the `.cu` files.
Workload generateProject(const ScratchFolder &folder, size_t files);

} // namespace cudalint::test
