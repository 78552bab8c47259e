#pragma once

#include "checks/analysis/trace.h"
#include "checks/editing/rewrite.h"

namespace cudalint {

/// The `sizeof` of one of the event's elements, spelled so that it stays right when a macro or a template's argument
/// changes: with the type as a pointer's declaration has it, or else as `sizeof(*pointer)`. `place` is where it will
/// stand.
std::string sizeOfElement(Rewrite &rewrite, const Place &place, const Event &event, clang::QualType element,
                          bool isInCall);

} // namespace cudalint
