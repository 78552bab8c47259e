#include "test/contexts/summary.h"
#include "test/program.h"

#include <CLI/CLI.hpp>

#include <fstream>
#include <iostream>
#include <thread>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

void keepFiles(const Trial &trial, const fs::path &folder) {
    const Twins &twins = trial.variant.twins;
    for (const auto &[side, files] :
         {std::pair("faulty", twins.faulty), {"fixed", twins.fixed}, {"written", trial.written}}) {
        fs::create_directories(folder / side);
        for (const auto &[name, text] : files)
            if (!(std::ofstream(folder / side / name, std::ios::binary) << text << std::flush))
                throw std::runtime_error("cannot write " + (folder / side / name).string());
    }
}

int run(int argc, char **argv) {
    unsigned seed = 1;
    size_t count = 1000;
    unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
    std::string check;
    std::string keep;
    bool withoutNvcc = false;
    CLI::App app("Puts the corpus's faults into the contexts of real code, fixes them, and has nvcc judge the results.",
                 "fix-contexts");
    app.add_option("--seed", seed, "Chooses the variants (default: 1)");
    app.add_option("--count", count, "How many variants (default: 1000)")->check(CLI::Range(1, 1000000));
    app.add_option("--check", check, "Only the cases of this check");
    app.add_option("--keep", keep, "A new folder for the files of what failed or was discarded")
        ->check(CLI::NonexistentPath);
    app.add_flag("--no-nvcc", withoutNvcc, "For a quick look, let cudalint's own parse judge");
    app.add_option("-j", jobs, "Jobs (default: one per core)")->check(CLI::Range(1, 1024));
    CLI11_PARSE(app, argc, argv);

    if (!withoutNvcc && foundToolkit().nvcc.empty()) throw std::runtime_error("there is no nvcc; set CUDA_PATH");
    const CorpusCases cases = casesWithAFix(check, /*withToolkit=*/!withoutNvcc);
    if (cases.empty()) throw std::runtime_error("no case of '" + check + "' has a fix");
    const std::vector<Variant> variants = sampleVariants(cases, seed, count);
    const std::vector<Trial> trials =
        tryFixes(variants, withoutNvcc ? Judge::OwnParse : Judge::Nvcc, jobs,
                 [&](size_t done) { std::cerr << done << " of " << variants.size() << "\n"; });

    bool passed = true;
    int listed = 0;
    for (const Trial &trial : trials) {
        passed &= trial.verdict != Trial::Verdict::Damaged;
        if (!trial.isFailure() && trial.verdict != Trial::Verdict::Discarded) continue;
        std::cout << ++listed << ". " << describe(trial) << "\n";
        if (!keep.empty()) keepFiles(trial, fs::path(keep) / std::to_string(listed));
    }
    const Tallies byCheck = talliesByCheck(trials);
    std::cout << tableOf("Context", talliesByContext(trials)) << "\n" << tableOf("Check", byCheck);
    for (const auto &[name, tally] : byCheck) {
        if (!promisedChecks.contains(name) || tally.keepsPromise()) continue;
        std::cout << name << " repairs less than " << promisedPercent << "%\n";
        passed = false;
    }
    return passed ? 0 : 1;
}

} // namespace
} // namespace cudalint::test

int main(int argc, char **argv) {
    try {
        return cudalint::test::run(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << "fix-contexts: " << error.what() << "\n";
        return 2;
    }
}
