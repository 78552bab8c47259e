#include "test/corpus/corpus_copy.h"

#include "test/program.h"

#include <algorithm>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

/// The default checks, and the folder's own if that is a strict one.
Words selectionFor(const std::string &folder) {
    const auto own = std::ranges::find(listedChecks(), folder, &ListedCheck::name);
    if (own == listedChecks().end() || !own->strict) return {};
    std::string names = folder;
    for (const ListedCheck &check : listedChecks())
        if (!check.strict) names += "," + check.name;
    return {"--select", names};
}

} // namespace

bool isOfLimit(const ReportedFinding &finding) {
    return finding.check == "not-analysed" && !finding.file.starts_with("not-analysed/") && finding.severity == "note";
}

std::vector<ReportedFinding> CorpusResult::findingsIn(const std::string &path) const {
    std::vector<ReportedFinding> found = report.findings;
    std::erase_if(found, [&](const ReportedFinding &finding) { return !isPartOf(finding.file, path); });
    return found;
}

std::set<std::string> CorpusResult::marksOf(const std::string &path) const {
    std::set<std::string> marks;
    for (const ReportedFinding &finding : findingsIn(path))
        if (!isOfLimit(finding))
            marks.insert(
                markAt(finding.line, finding.check, finding.file == path ? "" : finding.file.substr(path.size() + 1)));
    return marks;
}

std::map<std::string, std::string> CorpusResult::statusesIn(const std::string &path) const {
    std::map<std::string, std::string> statuses;
    for (const auto &[file, status] : report.statusByFile)
        if (isPartOf(file, path)) statuses[file] = status;
    if (statuses.empty()) throw std::runtime_error("nothing of corpus/" + path + " was linted");
    return statuses;
}

std::string CorpusResult::describe(const std::string &path) const {
    std::string text;
    for (const ReportedFinding &finding : findingsIn(path)) text += "  corpus/" + finding.text() + "\n";
    return text.empty() ? "  no findings\n" : text;
}

CorpusCopy::CorpusCopy(const Rewrite &rewrite, std::string folderName) : folderName_(std::move(folderName)) {
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(corpusFolder()))
        if (entry.is_regular_file())
            scratch_.write(folderName_ / entry.path().lexically_relative(corpusFolder()), rewrite(contentsOf(entry)));
}

CorpusResult CorpusCopy::lint(const CorpusCases &cases, const Words &options, Toolkit toolkit,
                              const Words &environment) const {
    // By options, and by folder if it is one.
    std::map<std::pair<Words, std::string>, Words> pathsByRun;
    for (const CorpusCase &each : cases) {
        const Words headers = toolkit == Toolkit::Always || each.needsToolkit ? Words{} : Words{"--no-toolkit"};
        const Words own = headers + selectionFor(each.check) + Words{"--"} + each.flags;
        pathsByRun[{own, each.isFolder ? each.path : ""}].push_back(each.path);
    }
    const Words common = {"--format", "json", "--cache-dir", scratch_.path("cache")};
    CorpusResult result;
    for (const auto &[run, paths] : pathsByRun) {
        const Outcome outcome =
            runProcess(Words{"env"} + environment + Words{programPath()} + paths + common + options + run.first,
                       scratch_.path(folderName_));
        LintReport report = reportOf(outcome);
        result.json += outcome.out;
        result.report.findings.insert(result.report.findings.end(), report.findings.begin(), report.findings.end());
        result.report.statusByFile.merge(report.statusByFile);
    }
    return result;
}

std::string CorpusCopy::read(const CorpusCase &each) const {
    return scratch_.read(folderName_ + "/" + each.mainFile());
}

CaseFiles CorpusCopy::readFiles(const std::string &path) const {
    return filesAt(scratch_.path(folderName_ + "/" + path));
}

const CorpusCopy &plainCopy() {
    static const CorpusCopy copy;
    return copy;
}

const CorpusResult &plainResult() {
    static const CorpusResult result = plainCopy().lint(casesToLint(), {"-j", "1"});
    return result;
}

} // namespace cudalint::test
