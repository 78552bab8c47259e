#include "cli/reproducers.h"

#include "corpus/selection.h"
#include "proof/limits.h"
#include "record/result_file.h"
#include "report/reproductions.h"
#include "reproduce/corpus_targets.h"
#include "reproduce/cudalint_call.h"
#include "reproduce/findings_file.h"
#include "system/files.h"
#include "system/parallel.h"

#include <mutex>

namespace gpu_verify {
namespace {

constexpr int leastPercentConfirmed = 90;

bool holdsProofs(const std::filesystem::path &file) {
    try {
        return std::filesystem::is_regular_file(file) && !readResultFile(file).cases.empty();
    } catch (const std::runtime_error &) {
        return false;
    }
}

void requireUsableOutput(const std::filesystem::path &file) {
    // It takes a GPU to make them again.
    if (holdsProofs(file))
        throw std::runtime_error("'" + file.string() +
                                 "' holds the result of proofs, which --reproducers does not replace");
    requireWritable(file);
}

std::vector<Reproduction> reproduceAll(const std::vector<Target> &targets, const Options &options, std::ostream &out) {
    const std::filesystem::path cudalint = std::filesystem::absolute(options.cudalint);
    std::vector<Reproduction> reproductions(targets.size());
    std::mutex printing;
    // There is no telling when a call passes from its build to the GPU.
    const unsigned jobs = std::min<unsigned>(options.jobs, maxCasesOnGpu);
    forEachInParallel(targets.size(), jobs, [&](std::size_t index) {
        reproductions[index] = reproduce(targets[index], cudalint, options.timeout);
        const std::lock_guard guard(printing);
        out << formatReproductionLine(reproductions[index]) << std::flush;
    });
    return reproductions;
}

} // namespace

int runReproducers(const Options &options, std::ostream &out) {
    if (!isProgram(options.cudalint))
        throw std::runtime_error("--reproducers '" + options.cudalint.string() + "' is not a program");
    const bool usesCorpus = options.findings.empty();
    const std::vector<Target> targets = usesCorpus
                                            ? targetsOfCases(selectCases(findCases(options.corpus), options.select))
                                            : readFindingsFile(options.findings);
    for (const auto &file : {options.json, options.markdown})
        if (!file.empty()) requireUsableOutput(file);

    const std::vector<Reproduction> reproductions = reproduceAll(targets, options, out);

    const ReproductionTally sanitizer = tallyGroup(reproductions, Group::Sanitizer);
    const std::vector<ReproductionTally> tallies = usesCorpus
                                                       ? std::vector{sanitizer, tallyGroup(reproductions, Group::Other)}
                                                       : std::vector{tallyGroup(reproductions, Group::Projects)};
    if (!options.json.empty()) writeFile(options.json, formatReproductionFile(reproductions));
    if (!options.markdown.empty()) writeFile(options.markdown, formatReproductionMarkdown(reproductions, tallies));
    out << '\n';
    for (const ReproductionTally &tally : tallies) out << formatReproductionTally(tally);
    if (sanitizer.counted() == 0 || sanitizer.percentConfirmed() >= leastPercentConfirmed) return 0;
    out << "FAILED: fewer than " << leastPercentConfirmed << "% of the sanitizer group are confirmed\n";
    return 1;
}

} // namespace gpu_verify
