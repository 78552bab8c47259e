#pragma once

#include "driver/project/scripts/evaluation/evaluation.h"

namespace cudalint {

/// Evaluates a script with its defaults, and then with each setting that it offers. Keeps the settings that get more
/// CUDA sources built, or that define a macro under which all of a source's kernels lie. One that helps only a few
/// sources is applied to those alone.
ScriptReading readWithCudaOn(FolderTree &tree, llvm::function_ref<void(Evaluation &)> evaluate);

/// Whether a name or a value speaks of another kind of GPU or another system, as `USE_HIP` and `Darwin` do.
bool namesOtherPlatform(llvm::StringRef text);

} // namespace cudalint
