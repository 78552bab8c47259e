#pragma once

#include "analysis/trace/trace.h"
#include "checks/finding.h"
#include "checks/unit.h"

// How the checks that read a trace word and place what they find.

namespace cudalint {

/// Such as "'d_out'", or "the buffer".
std::string nameOf(const Unit &unit, const Buffer &buffer);
std::string nameOf(const Region *region);
/// Such as "device memory".
std::string_view nameOf(Space space);
/// The function that the event calls, or "kernel 'blur'".
std::string nameOf(const Event &event);

/// The first declaration of its variable or function, which is what a finding blames. Null if it has neither, or
/// is another unit's.
const clang::ValueDecl *declarationOf(const Unit &unit, const Region *region);

/// A finding at the event, or at its launch if it is in a kernel, with notes on how the program gets there. It blames
/// the event and the regions that are named.
Finding findingAt(const Unit &unit, const Event &event, std::string message,
                  llvm::ArrayRef<const Region *> blamed = {});
/// "allocated here" or "declared here".
Note originOf(const Unit &unit, const Region *region);

} // namespace cudalint
