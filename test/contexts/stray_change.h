#pragma once

#include "test/contexts/twins.h"

namespace cudalint::test {

/// What `written` changes in the faulty twin that no repair needs to, or nothing. A repair may change the clauses in
/// which the twins differ, and those that name a macro made of them. Even there, spaces go only with a token, and the
/// comments, continuations and line ends stay that the fixed twin has too.
std::optional<std::string> strayChangeIn(const Files &written, const Twins &twins);

} // namespace cudalint::test
