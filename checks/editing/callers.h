#pragma once

#include "analysis/trace/trace.h"
#include "checks/editing/rewrite.h"

namespace cudalint {

/// For a fix that was worked out from one event, on the evidence of `evidence`, which is its site unless given. If that
/// rests on what a caller passes, every caller must ask for the same fix. `subject` is the site too unless given: it
/// may be code that only computes an argument.
Rewrite rewriteFor(const Unit &unit, const Event &event, const clang::Expr *evidence = nullptr,
                   const clang::Expr *subject = nullptr);

/// The interpreter has followed each call of the function that the unit has.
bool isFollowedFromEveryCall(const Unit &unit, const clang::FunctionDecl *function);

} // namespace cudalint
