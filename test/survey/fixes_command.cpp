#include "test/survey/fixes_command.h"

#include "test/program.h"
#include "test/survey/arguments.h"
#include "test/survey/git_revision.h"
#include "test/survey/in_parallel.h"
#include "test/survey/real_fault.h"

#include <algorithm>
#include <iostream>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

struct Verdict {
    bool tried = false;
    bool found = false;
    std::string text;
};

/// Empty if there is none.
fs::path repositoryOf(const std::string &project, const fs::path &repositories) {
    std::string flattened = project;
    std::ranges::replace(flattened, '/', '+');
    for (const fs::path &folder : {repositories / flattened / "repo", repositories / fs::path(project).filename()})
        if (fs::is_directory(folder)) return fs::absolute(folder);
    return {};
}

Verdict judge(const RealFault &fault, const fs::path &repositories, const Words &forCudalint) {
    const fs::path repository = repositoryOf(fault.project, repositories);
    if (repository.empty()) return {.text = "not tried: no repository"};
    if (!hasCommit(repository, fault.fix + "^")) return {.text = "not tried: the repository lacks the commit"};
    const auto lintAt = [&](const std::string &revision) {
        const ScratchFolder tree;
        unpackSources(repository, revision, fault.under, tree);
        const Words command = {programPath(), "--format", "json", "-j", "1", "./" + fault.lint};
        return reportOf(runProcess(command + forCudalint, tree.path()));
    };
    try {
        const LintReport before = lintAt(fault.fix + "^");
        const std::set<std::string> near = fault.checksNear(before);
        const LintReport after = near.empty() ? LintReport() : lintAt(fault.fix);
        std::string finders;
        for (const std::string &check : near)
            if (countDiagnoses(after, check) < countDiagnoses(before, check))
                finders += (finders.empty() ? "" : ", ") + check;
        return {.tried = true, .found = !finders.empty(), .text = finders.empty() ? "missed" : "found by " + finders};
    } catch (const std::runtime_error &error) {
        const std::string cause = error.what();
        return {.tried = true, .text = "missed (" + cause.substr(0, cause.find('\n')) + ")"};
    }
}

} // namespace

void runFixesCommand(const fs::path &repositories, const Words &words, std::ostream &out) {
    if (!fs::is_directory(repositories)) throw std::runtime_error(repositories.string() + " is no folder");
    Arguments arguments(words);
    const std::string list = arguments.take("--list", sourceFolder() / "test/survey/real-fixes.tsv");
    const Selection selection = arguments.takeSelection();
    const unsigned jobs = arguments.takeJobs();
    std::vector<RealFault> faults = loadRealFaults(list);
    std::erase_if(faults, [&](const RealFault &fault) { return !selection.has(fault.name()); });
    if (faults.empty()) throw std::runtime_error(list + " has none of the chosen faults");

    const ScratchFolder cache;
    std::vector<Verdict> verdicts(faults.size());
    inParallel(faults.size(), jobs, [&](size_t i) {
        std::cerr << "survey: " + faults[i].name() + "\n";
        verdicts[i] = judge(faults[i], repositories, Words{"--cache-dir", cache.path()} + arguments.rest());
    });
    for (size_t i = 0; i < faults.size(); ++i) out << faults[i].name() << ": " << verdicts[i].text << '\n';
    out << "found " << std::ranges::count_if(verdicts, &Verdict::found) << " of "
        << std::ranges::count_if(verdicts, &Verdict::tried) << " tried, of " << faults.size() << " listed\n";
}

} // namespace cudalint::test
