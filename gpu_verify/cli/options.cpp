#include "cli/options.h"

#include "system/split.h"

#include <CLI/CLI.hpp>
#include <regex>

namespace gpu_verify {
namespace {

/// CLI11 would take the next option for a value that was left out.
std::string checkPresent(const std::string &value) {
    return value.empty() || value.starts_with("--") ? "needs a value" : "";
}

std::string checkList(const std::string &value) { return split(value, ",").empty() ? "needs a value" : ""; }

std::string checkArchitecture(const std::string &value) {
    return std::regex_match(value, std::regex("sm_[0-9]{2,}[af]?"))
               ? ""
               : "needs a value such as sm_90, not '" + value + "'";
}

void declareOptions(CLI::App &app, Options &options, std::vector<std::string> &globLists) {
    app.option_defaults()->take_last();
    const auto add = [&](const char *name, const char *kind, auto &variable, const char *description) {
        return app.add_option(name, variable, description)->option_text(kind)->check(checkPresent);
    };
    const CLI::Range positive(1, std::numeric_limits<int>::max());

    add("--corpus", "DIR", options.corpus, "The corpus (default: ./corpus)");
    add("--select", "LIST", globLists, "Only these, separated by commas: CHECK, CHECK/NAME or globs")
        ->check(checkList)
        ->allow_extra_args(false)
        ->take_all();
    app.add_flag("--compile-only", options.toolchain.compileOnly, "Build, but run nothing")->disable_flag_override();
    add("--changed-since", "FILE", options.changedSince,
        "Leave out cases that passed, as they are now, in this result");
    add("--passed-cache", "DIR", options.passedCache, "When nothing is run, remember which cases built as expected");
    add("--json", "FILE", options.json, "Write the result, merged with that of --changed-since");
    add("--markdown", "FILE", options.markdown, "Write the table by check, merged likewise");
    add("--junit", "FILE", options.junit, "Write the cases of this run as JUnit XML");
    add("-j", "N", options.jobs, "Cases at a time (default: the number of cores)")->check(positive);
    add("--timeout", "S", options.timeout, "Seconds for one run of a program (default: 60)")->check(positive);
    add("--arch", "sm_NN", options.toolchain.arch, "Architecture to build for (default: the card's, or else nvcc's)")
        ->check(checkArchitecture);
    add("--nvcc", "PATH", options.toolchain.nvcc,
        "The compiler (default: from PATH, CUDA_PATH, CUDA_HOME or /usr/local/cuda)");

    CLI::Option *reproducers = add("--reproducers", "CUDALINT", options.cudalint,
                                   "In place of the proofs, run this cudalint's reproducers for the marked lines");
    for (const char *ofProofs : {"--compile-only", "--changed-since", "--passed-cache", "--junit", "--arch", "--nvcc"})
        reproducers->excludes(ofProofs);
    // It does not exclude --corpus, which ./dev always passes.
    add("--findings", "FILE", options.findings,
        "With --reproducers: take the findings in this TSV file, not the corpus")
        ->needs(reproducers)
        ->excludes("--select");
}

} // namespace

Options parseOptions(const std::vector<std::string> &arguments) {
    CLI::App app(
        "Builds the corpus with nvcc and runs it, to prove that each fault is real and that each fix cures it.",
        "gpu_verify");
    app.footer("Exit status: 1 if a case fails or too few reproducers confirm their fault,\n"
               "2 for a wrong call or a malformed case, else 0.");
    Options options;
    std::vector<std::string> globLists;
    declareOptions(app, options, globLists);
    try {
        // CLI11 takes them last first.
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp &) {
        options.help = app.help();
    } catch (const CLI::ParseError &error) {
        throw std::runtime_error(std::string(error.what()) + "; see --help");
    }
    for (const std::string &list : globLists)
        for (const std::string &glob : split(list, ",")) options.select.push_back(glob);
    return options;
}

} // namespace gpu_verify
