#include "test/survey/saved_survey.h"

#include "test/lines.h"
#include "test/scratch_folder.h"

#include <algorithm>
#include <fstream>

namespace cudalint::test {

SurveyLines savedFormOf(const Survey &survey) {
    SurveyLines lines;
    for (const auto &[name, project] : survey) {
        const auto add = [&](std::string line) {
            std::ranges::replace(line, '\n', ' ');
            lines.insert(line.insert(0, name + "/"));
        };
        for (const auto &[file, status] : project.report.statusByFile) add((file + ": ").append(status));
        for (const ReportedFinding &finding : project.report.findings) add(finding.text());
    }
    return lines;
}

void saveSurvey(const std::string &file, const SurveyLines &lines) {
    std::ofstream out(file, std::ios::binary);
    for (const std::string &line : lines) out << line << '\n';
    if (!out.flush()) throw std::runtime_error("cannot write " + file);
}

SurveyLines loadSurvey(const std::string &file) {
    const std::vector<std::string> lines = linesOf(contentsOf(file));
    return {lines.begin(), lines.end()};
}

std::string changesBetween(const SurveyLines &before, const SurveyLines &after) {
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    std::string text;
    for (const std::string &line : changed)
        text += (before.count(line) > after.count(line) ? "- " : "+ ") + line + "\n";
    return text.empty() ? "Nothing.\n" : text;
}

} // namespace cudalint::test
