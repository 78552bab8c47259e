#include "test/survey/diff_command.h"

#include "test/program.h"
#include "test/survey/arguments.h"
#include "test/survey/report_changes.h"
#include "test/survey/tsv_file.h"

#include <algorithm>
#include <iostream>
#include <sys/resource.h>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

/// Empty if the checkout does not tell, as when it was unpacked from an archive.
std::string commitOf(const fs::path &checkout) {
    const Outcome head = runProcess({"git", "--git-dir", checkout / ".git", "rev-parse", "--verify", "-q", "HEAD"});
    return head.status == 0 ? head.out.substr(0, head.out.find('\n')) : "";
}

/// The names of the pinned checkouts that are there. Says what is amiss with each.
Words pinnedCheckouts(const fs::path &folder, const std::string &pins, const Selection &selection, std::ostream &out) {
    Words names;
    Words unknown;
    for (const TsvRow &pin : readTsvFile(pins, {"project", "commit"})) {
        const std::string &project = pin.at("project");
        if (!selection.has(project)) continue;
        const std::string name = fs::path(project).filename();
        if (!fs::is_directory(folder / name)) {
            out << name << ": missing; check out " << project << " at " << pin.at("commit") << '\n';
            continue;
        }
        names.push_back(name);
        if (const std::string commit = commitOf(folder / name); commit.empty())
            unknown.push_back(name);
        else if (!commit.starts_with(pin.at("commit")))
            out << name << ": at " << commit << ", but pinned at " << pin.at("commit") << '\n';
    }
    if (names.empty()) throw std::runtime_error(folder.string() + " holds none of the chosen projects of " + pins);
    for (const std::string &name : unknown)
        out << (&name == &unknown.front() ? "Cannot tell the commit of " : ", ") << name;
    if (!unknown.empty()) out << '\n';
    return names;
}

/// A busy machine changes it less than the time on the clock.
double cpuSecondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

ProjectRun lintProject(const std::string &program, const fs::path &checkout, const Words &options) {
    std::cerr << "survey: " << checkout.string() << " with " << program << '\n';
    const double started = cpuSecondsOfChildren();
    const Outcome outcome =
        runProcess(Words{program, "--format", "json", "--timings", "--no-cache", "."} + options, checkout);
    const double seconds = cpuSecondsOfChildren() - started;
    // Throws if there is none.
    reportOf(outcome);
    return {outcome.out, parseTimings(outcome.err).kernels, seconds, outcome.peakMegabytes};
}

std::string quoted(const Words &options) {
    std::string text;
    for (const std::string &word : options) text += (text.empty() ? "" : " ") + word;
    return "'" + text + "'";
}

} // namespace

int runDiffCommand(const fs::path &folder, const Words &words, std::ostream &out) {
    Arguments arguments(words);
    const std::string base = arguments.take("--base");
    const std::string since = arguments.take("--since");
    if (!base.empty() && !since.empty()) throw std::runtime_error("give --base or --since, not both");
    StoredReport before = since.empty() ? StoredReport() : loadReport(since);
    const std::string save = arguments.takeOutputFile("--save");
    const bool compares = !base.empty() || !since.empty();
    if (!compares && save.empty()) throw std::runtime_error("diff needs --base, --since or --save");
    const std::string pins = arguments.take("--pins", sourceFolder() / "test/survey/projects.tsv");
    const Selection selection = arguments.takeSelection();

    StoredReport after{.options = arguments.rest().empty() ? before.options : arguments.rest()};
    if (!since.empty() && after.options != before.options)
        out << since << " was made with " << quoted(before.options) << ", and this run has " << quoted(after.options)
            << '\n';
    for (const std::string &name : pinnedCheckouts(folder, pins, selection, out)) {
        if (!since.empty() && !before.projects.contains(name)) out << name << ": not in " << since << '\n';
        if (!base.empty()) before.projects[name] = lintProject(fs::absolute(base), folder / name, after.options);
        after.projects[name] = lintProject(programPath(), folder / name, after.options);
    }
    if (!save.empty()) saveReport(save, after);
    if (!compares) return 0;
    if (std::ranges::none_of(after.projects, [&](const auto &run) { return before.projects.contains(run.first); }))
        throw std::runtime_error(since + " has none of these projects");
    const ReportChanges changes = changesBetween(before, after);
    out << changes.text;
    return changes.any ? 1 : 0;
}

} // namespace cudalint::test
