#include "test/survey/report_changes.h"

#include "test/markdown_table.h"

#include <algorithm>

namespace cudalint::test {
namespace {

/// The lines that both have, that went (`-`) and that came (`+`), each side in its order.
std::string lineDiff(const Words &before, const Words &after) {
    std::string text;
    auto old = before.begin();
    for (auto line = after.begin(); line != after.end(); ++line) {
        for (; old != before.end() && std::find(line, after.end(), *old) == after.end(); ++old)
            text += "- " + *old + "\n";
        const bool stays = old != before.end() && *old == *line;
        text += (stays ? "  " : "+ ") + *line + "\n";
        if (stays) ++old;
    }
    for (; old != before.end(); ++old) text += "- " + *old + "\n";
    return text;
}

struct FindingChanges {
    Words came;
    Words went;
    Words changed;
};

FindingChanges findingChanges(std::vector<DescribedFinding> before, const std::vector<DescribedFinding> &after) {
    std::vector<DescribedFinding> fresh;
    for (const DescribedFinding &finding : after) {
        if (const auto same = std::ranges::find(before, finding); same != before.end())
            before.erase(same);
        else
            fresh.push_back(finding);
    }
    FindingChanges changes;
    for (const DescribedFinding &finding : fresh) {
        const auto old = std::ranges::find(before, finding.identity, &DescribedFinding::identity);
        if (old == before.end()) {
            changes.came.push_back(lineDiff({}, finding.lines));
        } else {
            changes.changed.push_back(lineDiff(old->lines, finding.lines));
            before.erase(old);
        }
    }
    for (const DescribedFinding &finding : before) changes.went.push_back(lineDiff(finding.lines, {}));
    return changes;
}

Words statusChanges(const LintReport &before, const LintReport &after) {
    std::map<std::string, std::pair<std::string, std::string>> statuses;
    for (const auto &[file, status] : before.statusByFile) statuses[file] = {status, "not linted"};
    for (const auto &[file, status] : after.statusByFile)
        statuses.try_emplace(file, "not linted", "").first->second.second = status;
    Words changes;
    for (const auto &[file, status] : statuses)
        if (status.first != status.second)
            changes.push_back("  " + file + ": " + status.first + " -> " + status.second + "\n");
    return changes;
}

Words kernelChanges(const KernelCoverage &before, const KernelCoverage &after) {
    const auto count = [](const KernelCoverage &kernels) {
        return std::to_string(kernels.inFull) + " of " + std::to_string(kernels.all);
    };
    Words changes;
    if (count(before) != count(after))
        changes.push_back("  analysed in full: " + count(before) + " -> " + count(after) + "\n");
    for (const std::string &obstacle : before.obstacles)
        if (!after.obstacles.contains(obstacle)) changes.push_back("- " + obstacle + "\n");
    for (const std::string &obstacle : after.obstacles)
        if (!before.obstacles.contains(obstacle)) changes.push_back("+ " + obstacle + "\n");
    return changes;
}

std::string section(const std::string &project, const std::string &title, const Words &entries) {
    if (entries.empty()) return "";
    std::string text = project + ": " + title + "\n";
    for (const std::string &entry : entries) text += entry;
    return text + "\n";
}

/// One side of a row of the table.
struct Figures {
    size_t findings = 0;
    size_t completeFiles = 0;
    size_t kernelsInFull = 0;
    double cpuSeconds = 0;
    long peakMegabytes = 0;

    void add(const ProjectRun &run, const LintReport &report) {
        findings += report.findings.size();
        for (const auto &[file, status] : report.statusByFile) completeFiles += status == "complete";
        kernelsInFull += run.kernels.inFull;
        cpuSeconds += run.cpuSeconds;
        peakMegabytes = std::max(peakMegabytes, run.peakMegabytes);
    }
};

struct Row {
    Figures before;
    Figures after;
    size_t came = 0;
    size_t went = 0;
    size_t changed = 0;

    Words cells(const std::string &name) const {
        const auto both = [&](auto Figures::*figure, int decimals = 0) {
            const std::string old = withDecimals(before.*figure, decimals);
            const std::string now = withDecimals(after.*figure, decimals);
            return old == now ? now : old + " -> " + now;
        };
        const double growth = before.cpuSeconds > 0 ? 100 * (after.cpuSeconds / before.cpuSeconds - 1) : 0;
        return {name,
                both(&Figures::findings),
                std::to_string(came),
                std::to_string(went),
                std::to_string(changed),
                both(&Figures::completeFiles),
                both(&Figures::kernelsInFull),
                both(&Figures::cpuSeconds, 1),
                (growth >= 0 ? "+" : "") + withDecimals(growth, 0) + "%",
                both(&Figures::peakMegabytes)};
    }
};

} // namespace

ReportChanges changesBetween(const StoredReport &before, const StoredReport &after) {
    std::vector<Words> table = {{"Project", "Findings", "Came", "Went", "Changed", "Complete files", "Kernels in full",
                                 "CPU seconds", "CPU time", "Peak MB"}};
    std::string text;
    Row all;
    for (const auto &[name, run] : after.projects) {
        if (!before.projects.contains(name)) continue;
        const ProjectRun &oldRun = before.projects.at(name);
        const LintReport oldReport = parseReport(oldRun.json);
        const LintReport report = parseReport(run.json);
        const FindingChanges findings = findingChanges(findingsOf(oldRun), findingsOf(run));
        text += section(name, "findings that went", findings.went) +
                section(name, "findings that came", findings.came) +
                section(name, "findings that changed", findings.changed) +
                section(name, "files", statusChanges(oldReport, report)) +
                section(name, "kernels and their obstacles", kernelChanges(oldRun.kernels, run.kernels));
        Row own;
        for (Row *row : {&own, &all}) {
            row->before.add(oldRun, oldReport);
            row->after.add(run, report);
            row->came += findings.came.size();
            row->went += findings.went.size();
            row->changed += findings.changed.size();
        }
        table.push_back(own.cells(name));
    }
    table.push_back(all.cells("All"));
    return {(text.empty() ? "No finding and no coverage changed.\n\n" : text) + markdownTable(table), !text.empty()};
}

} // namespace cudalint::test
