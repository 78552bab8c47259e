#pragma once

#include "checks/finding.h"
#include "checks/gap.h"
#include "driver/frontend/source_tree.h"

namespace cudalint {

void forEachSpan(Finding &finding, llvm::function_ref<void(Span &)> visit);
void forEachSpan(UnitCoverage &coverage, llvm::function_ref<void(Span &)> visit);

/// Moves a finding from the text that `repairs` produced to the text before them. Drops a fix that cannot follow.
void undoRepairs(Finding &finding, const EditSet &repairs);
void undoRepairs(Span &span, const EditSet &repairs);
void undoRepairs(UnitCoverage &coverage, const EditSet &repairs);

/// Gives each span its lines and columns. A byte-order mark takes up no column.
void fillInPositions(Findings &findings, UnitCoverage &coverage, SourceTree &tree);

} // namespace cudalint
