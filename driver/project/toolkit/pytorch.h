#pragma once

#include <string>
#include <vector>

namespace cudalint {

/// The include folders of the PyTorch in `VIRTUAL_ENV`, in the `.venv` of `root` or in `CONDA_PREFIX`, and that of its
/// Python if there is one. Empty if none is installed. Runs no program.
std::vector<std::string> findPytorch(const std::string &root);

/// It is one of the include folders of an installed PyTorch.
bool isFolderOfPytorch(const std::string &folder);

} // namespace cudalint
