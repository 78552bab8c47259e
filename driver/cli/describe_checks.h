#pragma once

#include "checks/check.h"

namespace cudalint {

/// `cudalint checks`: a line for each.
std::string listChecks();

/// `cudalint explain`, in Markdown. The pages in `docs/checks` are made of this.
std::string explain(const Check &check);

/// The checks whose corpus cases all passed on a GPU as they stand now. The build generates this function.
std::span<const std::string_view> checksVerifiedOnGpu();

} // namespace cudalint
