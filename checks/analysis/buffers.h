#pragma once

#include "checks/analysis/trace.h"
#include "checks/finding.h"

// Questions that the checks on memory share.

namespace cudalint {

/// Calls `visit` for each event of the host.
void forEachEvent(const Unit &unit, llvm::function_ref<void(const Run &, const Event &)> visit);

/// The same for one run, with the events of each kernel after its launch.
void forEachEvent(const Run &run, llvm::function_ref<void(const Event &)> visit);

/// A copy, a fill or an allocation by CUDA.
bool isCudaTransfer(const Event &event);
/// Its `to` and `from`, as far as it has them, or the buffers of a library call.
llvm::SmallVector<const Buffer *, 2> buffersOf(const Event &event);
bool writesTo(const Event &event, const Region *region);

/// What the pointer points to under its casts, arrays taken apart; null for `void` and for handles.
clang::QualType elementTypeOf(const Event &event, const Buffer &buffer);
/// In bytes; 0 for a null or incomplete type.
Int sizeOfType(const Unit &unit, clang::QualType type);

/// Where the event's access to `buffer` ends, from the start of the region. Null if that is unknown.
const Term *endOfAccess(const Unit &unit, const Event &event, const Buffer &buffer);
/// Values with which the event certainly gets beyond `limit` bytes.
std::optional<Witness> reachesBeyond(const Unit &unit, const Event &event, const Buffer &buffer, const Term *limit);
/// The same, for the size of the region.
std::optional<Witness> overruns(const Unit &unit, const Event &event, const Buffer &buffer);

/// Such as "'d_out'", or "the buffer".
std::string nameOf(const Unit &unit, const Buffer &buffer);
std::string nameOf(const Region *region);
/// Such as "device memory".
std::string_view nameOf(Space space);
/// The function that the event calls, or "the kernel 'blur'".
std::string nameOf(const Event &event);

/// A finding at the event, or at its launch if it is in a kernel, with notes on how the program gets there. It blames
/// the event and the regions that are named.
Finding findingAt(const Unit &unit, const Event &event, std::string message,
                  llvm::ArrayRef<const Region *> blamed = {});
/// "allocated here" or "declared here".
Note originOf(const Unit &unit, const Region *region);

} // namespace cudalint
