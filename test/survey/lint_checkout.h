#pragma once

#include "test/process.h"
#include "test/survey/survey.h"

namespace cudalint::test {

/// Runs cudalint in the checkout, with further `arguments`. Throws if that gives no report.
SurveyedProject lintCheckout(const std::string &checkout, const Words &arguments);

} // namespace cudalint::test
