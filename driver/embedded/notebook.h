#pragma once

#include "driver/embedded/extraction.h"

namespace cudalint {

/// Whether the text has a cell magic that may hold CUDA.
bool mayHaveCudaCells(llvm::StringRef notebook);

/// Adds the cells of a Jupyter notebook, and those among them that are C++ files. Returns the Python of the others as
/// one module. Throws InputError, with the cause alone, for what is no notebook.
TracedText extractCells(llvm::StringRef notebook, Extraction &extraction);

} // namespace cudalint
