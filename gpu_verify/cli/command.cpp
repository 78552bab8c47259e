#include "cli/command.h"

#include "cli/options.h"
#include "cli/reproducers.h"
#include "corpus/selection.h"
#include "proof/prover.h"
#include "record/history.h"
#include "record/result_file.h"
#include "report/console.h"
#include "report/junit.h"
#include "report/markdown.h"
#include "report/tally.h"
#include "system/files.h"
#include "system/parallel.h"
#include "system/process.h"

#include <array>
#include <ctime>

namespace gpu_verify {
namespace {

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    std::array<char, 16> text{};
    std::strftime(text.data(), text.size(), "%F", gmtime_r(&now, &utc));
    return text.data();
}

Result proveAll(const std::vector<Case> &cases, const Toolchain &toolchain, const Options &options, std::ostream &out) {
    Result result{toolchain.card, toolchain.driver, toolchain.toolkit, today(), std::vector<CaseResult>(cases.size())};
    Prover prover(toolchain, options.timeout, options.passedCache);
    std::mutex printing;
    forEachInParallel(cases.size(), options.jobs, [&](std::size_t index) {
        result.cases[index] = prover.prove(cases[index]);
        const std::lock_guard guard(printing);
        out << formatCase(result.cases[index]) << std::flush;
    });
    return result;
}

/// What the JSON file must keep: a run without a GPU has nothing to put in the place of a GPU's verdicts.
Result irreplaceableResult(const Options &options, const Toolchain &toolchain) {
    if (toolchain.canRun() || !std::filesystem::is_regular_file(options.json)) return {};
    Result stored = readResultFile(options.json);
    return stored.isFromGpu() ? stored : Result{};
}

int verify(const Options &options, const Environment &environment, std::ostream &out) {
    const std::vector<Case> corpus = findCases(options.corpus);
    const Result earlier = readResultFile(options.changedSince);
    std::vector<Case> cases = selectCases(corpus, options.select);
    const std::size_t unchanged =
        std::erase_if(cases, [&](const Case &subject) { return standsAsPassed(subject, earlier); });
    for (const auto &file : {options.json, options.junit, options.markdown})
        if (!file.empty()) requireWritable(file);
    const Toolchain toolchain = findToolchain(options.toolchain, environment);
    const Result irreplaceable = irreplaceableResult(options, toolchain);

    const Result latest = proveAll(cases, toolchain, options, out);

    const Result merged = merge(irreplaceable, merge(earlier, latest, corpus), corpus);
    if (!options.json.empty()) writeFile(options.json, formatResultFile(merged));
    if (!options.markdown.empty()) writeFile(options.markdown, formatMarkdown(merged));
    if (!options.junit.empty()) writeFile(options.junit, formatJunit(latest));
    out << formatClosing(latest, unchanged);
    return tallyAll(latest).failed > 0 ? 1 : 0;
}

} // namespace

int runCommand(const std::vector<std::string> &arguments, const Environment &environment, std::ostream &out,
               std::ostream &errors) {
    try {
        const Options options = parseOptions(arguments);
        if (options.help.empty())
            return options.cudalint.empty() ? verify(options, environment, out) : runReproducers(options, out);
        out << options.help;
        return 0;
    } catch (const Interrupted &) {
        errors << "gpu_verify: interrupted\n";
        return 130;
    } catch (const std::exception &error) {
        errors << "gpu_verify: error: " << error.what() << '\n';
        return 2;
    }
}

} // namespace gpu_verify
