#pragma once

#include "analysis/trace/trace.h"

namespace cudalint {

/// Each run with its events, one a line, and a kernel's under its launch. It is for people, and is no stable format.
std::string formatTrace(const Trace &trace);

/// A term, with the names of the regions that it points into.
std::string formatValue(const Term *term);

} // namespace cudalint
