#include "test/survey/repair_command.h"

#include "test/program.h"
#include "test/survey/in_parallel.h"
#include "test/survey/mutant_sample.h"
#include "test/survey/repair_tables.h"

#include <algorithm>
#include <iostream>
#include <mutex>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

/// Gathers the repairs of all threads.
class RepairLog {
public:
    void add(NamedRepair repair) {
        // A whole run is long, and one can start on this meanwhile.
        std::cerr << damageOf({repair});
        const std::scoped_lock lock(mutex_);
        repairs_.push_back(std::move(repair));
    }

    std::vector<NamedRepair> sorted() {
        std::ranges::sort(repairs_, {}, [](const NamedRepair &each) { return std::tie(each.name, each.mode); });
        return repairs_;
    }

private:
    std::mutex mutex_;
    std::vector<NamedRepair> repairs_;
};

std::vector<NamedRepair> repairCheckouts(std::set<fs::path> checkouts, const SampleOptions &options,
                                         CompileJudge &judge) {
    std::erase_if(checkouts, [&](const fs::path &checkout) { return !options.selection.has(checkout.filename()); });
    if (checkouts.empty()) throw std::runtime_error("--only and --skip leave no checkout");
    const ScratchFolder cache;
    RepairLog log;
    inParallel(checkouts.size(), options.jobs, [&](size_t i) {
        const fs::path &checkout = *std::next(checkouts.begin(), i);
        const std::string name = checkout.filename();
        std::cerr << "survey: " + name + "\n";
        CheckoutCopy copy(checkout, Words{"--cache-dir", cache.path()} + options.forCudalint);
        Repairer repairer(copy, judge);
        for (const FixMode mode : fixModes) log.add({name, name, mode, repairer.repairAll(mode)});
    });
    return log.sorted();
}

std::vector<NamedRepair> repairMutants(const std::set<fs::path> &checkouts, const SampleOptions &options,
                                       CompileJudge &judge) {
    std::map<std::string, std::optional<Repairer>> repairers;
    for (const fs::path &checkout : checkouts) repairers.try_emplace(checkout.filename());
    RepairLog log;
    visitSample(checkouts, options, [&](CheckoutCopy &copy, const Mutant &mutant) {
        std::optional<Repairer> &repairer = repairers.at(mutant.project);
        if (!repairer) repairer.emplace(copy, judge);
        for (const FixMode mode : fixModes)
            log.add({mutant.id(), mutant.kind, mode, repairer->repairMutant(mutant, mode)});
    });
    return log.sorted();
}

} // namespace

int runRepairCommand(const std::set<fs::path> &checkouts, const Words &words, std::ostream &out) {
    Arguments arguments(words);
    const unsigned mutants = arguments.takeNumber("--mutants", 0);
    const unsigned seed = arguments.takeNumber("--seed", 1);
    const std::string verdicts = arguments.take("--verdicts");
    const SampleOptions options{[&](const std::vector<Mutant> &all) { return drawInTurn(all, mutants, seed); },
                                arguments.takeSelection(), arguments.takeJobs(), arguments.rest()};
    CompileJudge judge(foundToolkit().nvcc, verdicts.empty() ? defaultVerdictFolder() : fs::path(verdicts));

    const std::vector<NamedRepair> repairs =
        mutants > 0 ? repairMutants(checkouts, options, judge) : repairCheckouts(checkouts, options, judge);
    const std::string unjudged = unitsThatNeverCompile(repairs);
    const std::string damage = damageOf(repairs);
    out << unjudged << (unjudged.empty() ? "" : "\n")
        << (mutants > 0 ? mutantsByKind(repairs) : unitsByProject(repairs)) << judge.effort() << ".\n"
        << (damage.empty() ? "Nothing broke.\n" : damage);
    return damage.empty() ? 0 : 1;
}

} // namespace cudalint::test
