#include "test/survey/mutate_command.h"

#include "test/survey/mutant_sample.h"
#include "test/survey/recall.h"

#include <fstream>
#include <iostream>
#include <mutex>

namespace cudalint::test {

void runMutateCommand(const std::set<std::filesystem::path> &checkouts, const Words &words) {
    Arguments arguments(words);
    const unsigned seed = arguments.takeNumber("--seed", 1);
    const unsigned perKind = arguments.takeNumber("--per-kind", 30);
    const std::string harmlessFile = arguments.take("--harmless");
    const HarmlessMutants harmless = harmlessFile.empty() ? HarmlessMutants() : loadHarmless(harmlessFile);
    const std::string save = arguments.takeOutputFile("--save");
    const SampleOptions options{[&](const std::vector<Mutant> &all) { return drawSample(all, perKind, seed); },
                                arguments.takeSelection(), arguments.takeJobs(), arguments.rest()};

    std::mutex mutex;
    std::map<std::string, Trial> trialsById;
    const std::vector<Mutant> sample = visitSample(checkouts, options, [&](CheckoutCopy &copy, const Mutant &mutant) {
        Trial trial = copy.tryMutant(mutant);
        const std::scoped_lock lock(mutex);
        trialsById[mutant.id()] = std::move(trial);
    });
    std::vector<Trial> trials;
    trials.reserve(sample.size());
    for (const Mutant &mutant : sample) trials.push_back(trialsById.at(mutant.id()));

    std::cout << recallTables(trials, harmless);
    if (!save.empty() && !(std::ofstream(save) << trialsAsJson(trials, harmless)).flush())
        throw std::runtime_error("cannot write " + save);
}

} // namespace cudalint::test
