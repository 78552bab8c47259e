#pragma once

#include "corpus/case.h"

namespace gpu_verify {

/// The cases that a glob matches by `check` or `check/name`; all if there is no glob.
/// Throws for a glob that matches nothing, and for a selected case that is malformed.
std::vector<Case> selectCases(const std::vector<Case> &cases, const std::vector<std::string> &globs);

} // namespace gpu_verify
