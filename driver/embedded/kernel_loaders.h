#pragma once

#include "driver/embedded/extraction.h"
#include "driver/embedded/python_module.h"

namespace cudalint {

/// Whether the text names a loader or has a kernel. A script that does neither need not be parsed.
bool mayLoadKernels(llvm::StringRef text);

/// Adds the code that the module gives to PyTorch, CuPy or PyCUDA to compile, itself or through functions that hand it
/// on.
void extractLoadedCode(const PythonModule &module, Extraction &extraction);

} // namespace cudalint
