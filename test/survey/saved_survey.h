#pragma once

#include "test/survey/survey.h"

namespace cudalint::test {

/// A saved survey has one sorted line for each file's status and each finding, so that runs compare as sets.
using SurveyLines = std::multiset<std::string>;

SurveyLines savedFormOf(const Survey &survey);

void saveSurvey(const std::string &file, const SurveyLines &lines);
SurveyLines loadSurvey(const std::string &file);

/// The lines that went (`-`) and came (`+`).
std::string changesBetween(const SurveyLines &before, const SurveyLines &after);

} // namespace cudalint::test
