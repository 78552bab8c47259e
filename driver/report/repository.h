#pragma once

#include "driver/report/report.h"

namespace cudalint {

/// The nearest folder with a `.git`, at or above this one.
std::optional<std::string> repositoryAround(std::string_view folder);

/// The folder that paths for CI services and fingerprints start from: the Git repository around the working folder if
/// it holds a linted file, else the one that holds all of them, else the working folder.
std::string repositoryRootOf(const Report &report);

/// Such as `src/a.cu`. That of a file outside the root starts with `..`.
std::string pathFromRoot(const std::string &root, const std::string &file);

} // namespace cudalint
