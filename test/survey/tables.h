#pragma once

#include "test/survey/survey.h"

namespace cudalint::test {

std::string filesByStatus(const Survey &survey);
std::string findingsByCheck(const Survey &survey);

} // namespace cudalint::test
