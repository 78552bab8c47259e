#include "test/contexts/batch.h"

#include "test/program.h"

#include <algorithm>

namespace cudalint::test {
namespace {

std::string pathOf(size_t program, const std::string &file) { return std::to_string(program) + "/" + file; }

} // namespace

bool LintedProgram::has(const std::string &check) const {
    return std::ranges::count(findings, check, &ReportedFinding::check) > 0;
}

Batch::Batch(std::vector<Files> programs) : programs_(std::move(programs)) {
    for (size_t i = 0; i < programs_.size(); ++i)
        for (const auto &[file, text] : programs_[i]) scratch_.write(pathOf(i, file), text);
}

std::vector<LintedProgram> Batch::lint(const Words &options) const {
    if (programs_.empty()) return {};
    static const ScratchFolder cache;
    const Words command = {programPath(), ".", "--format", "json", "--cache-dir", cache.path()};
    LintReport report = reportOf(runProcess(command + options, scratch_.path()));
    std::vector<LintedProgram> linted(programs_.size());
    for (size_t i = 0; i < programs_.size(); ++i) {
        for (const auto &[file, text] : programs_[i]) linted[i].files[file] = scratch_.read(pathOf(i, file));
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
