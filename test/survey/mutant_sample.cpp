#include "test/survey/mutant_sample.h"

#include "test/survey/in_parallel.h"

#include <algorithm>
#include <iostream>
#include <optional>
#include <utility>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

/// The mutants of one checkout. One thread at a time has it.
struct Project {
    void visitPending(const Words &forCudalint, const MutantVisitor &visit) {
        if (pending.empty()) return;
        if (!copy) {
            // A few files are enough to show which headers the project shares.
            constexpr size_t filesToWarm = 6;
            std::set<std::string> files;
            for (const Mutant &mutant : pending)
                if (files.size() < filesToWarm && mutant.file.ends_with(".cu")) files.insert(mutant.file);
            copy.emplace(checkout, forCudalint);
            if (files.size() > 1) copy->warmCache(files);
        }
        // A file's prefix may not stay in the cache for long.
        std::ranges::sort(pending, {}, &Mutant::file);
        for (const Mutant &mutant : std::exchange(pending, {})) {
            const bool suits = suitsById[mutant.id()] = copy->suits(mutant);
            std::cerr << "survey: " + mutant.id() + (suits ? "\n" : ": passed over\n");
            if (suits) visit(*copy, mutant);
        }
    }

    fs::path checkout;
    std::optional<CheckoutCopy> copy;
    std::vector<Mutant> pending;
    std::map<std::string, bool> suitsById;
};

} // namespace

std::vector<Mutant> visitSample(const std::set<fs::path> &checkouts, const SampleOptions &options,
                                const MutantVisitor &visit) {
    // No other run could use what is cached for these copies.
    const ScratchFolder cache;
    const Words forCudalint = Words{"--cache-dir", cache.path()} + options.forCudalint;
    std::map<std::string, Project> projects;
    std::vector<Mutant> candidates;
    for (const fs::path &checkout : checkouts) {
        projects[checkout.filename()].checkout = checkout;
        std::ranges::copy_if(mutantsOfCheckout(checkout), std::back_inserter(candidates),
                             [&](const Mutant &mutant) { return options.selection.has(mutant.id()); });
    }
    // Only linting shows that a mutant must be passed over. The next in rank then takes its place.
    for (;;) {
        std::vector<Mutant> sample = options.draw(candidates);
        if (sample.empty()) throw std::runtime_error("found no place for a mutant");
        for (const Mutant &mutant : sample)
            if (Project &project = projects[mutant.project]; !project.suitsById.contains(mutant.id()))
                project.pending.push_back(mutant);
        inParallel(projects.size(), options.jobs,
                   [&](size_t i) { std::next(projects.begin(), i)->second.visitPending(forCudalint, visit); });

        std::set<std::string> passedOver;
        for (const Mutant &mutant : sample)
            if (!projects[mutant.project].suitsById[mutant.id()]) passedOver.insert(mutant.id());
        if (passedOver.empty()) return sample;
        std::erase_if(candidates, [&](const Mutant &mutant) { return passedOver.contains(mutant.id()); });
    }
}

} // namespace cudalint::test
