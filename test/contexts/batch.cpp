#include "test/contexts/batch.h"

#include "test/program.h"
#include "test/scratch_folder.h"

#include <algorithm>

namespace cudalint::test {
namespace {

std::string pathOf(size_t program, const std::string &file) { return std::to_string(program) + "/" + file; }

} // namespace

bool LintedProgram::has(const std::string &check) const {
    return std::ranges::count(findings, check, &ReportedFinding::check) > 0;
}

std::vector<LintedProgram> lintBatch(const std::vector<Files> &programs, const Words &options) {
    if (programs.empty()) return {};
    // Every batch lies at one path, so that the cache's prefixes and results serve the next.
    static const ScratchFolder scratch;
    std::filesystem::remove_all(scratch.path("project"));
    for (size_t i = 0; i < programs.size(); ++i)
        for (const auto &[file, text] : programs[i]) scratch.write("project/" + pathOf(i, file), text);
    const Words command = {programPath(), ".", "--format", "json", "--cache-dir", scratch.path("cache")};
    LintReport report = reportOf(runProcess(command + options, scratch.path("project")));
    std::vector<LintedProgram> linted(programs.size());
    for (size_t i = 0; i < programs.size(); ++i) {
        for (const auto &[file, text] : programs[i]) linted[i].files[file] = scratch.read("project/" + pathOf(i, file));
        const std::string path = pathOf(i, mainFile);
        if (!report.statusByFile.contains(path) || report.statusByFile[path] == "failed")
            report.findings.push_back({.file = path, .check = "compile-error", .message = "it was not analysed"});
    }
    for (ReportedFinding &finding : report.findings) {
        const size_t program = std::stoul(finding.file);
        finding.file.erase(0, finding.file.find('/') + 1);
        linted.at(program).findings.push_back(finding);
    }
    return linted;
}

} // namespace cudalint::test
