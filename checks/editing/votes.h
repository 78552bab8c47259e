#pragma once

#include "checks/finding.h"

namespace cudalint {

/// Drops each fix that edits code with several uses, unless the finding of every use asks for the same edit.
void keepUnanimousFixes(Findings &findings);

} // namespace cudalint
