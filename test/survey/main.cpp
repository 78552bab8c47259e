#include "test/survey/diff_command.h"
#include "test/survey/fixes_command.h"
#include "test/survey/lint_checkout.h"
#include "test/survey/mutate_command.h"
#include "test/survey/repair_command.h"
#include "test/survey/tables.h"

#include <iostream>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(Usage: survey [diff|mutate|repair|fixes] FOLDER [OPTIONS] [cudalint's options]

Alone, it lints each checkout in FOLDER, from within it, and prints files by status and findings by check.

`diff` lints the pinned projects in FOLDER, and prints what changed in findings, coverage and CPU time.

  --base PROGRAM   Compare with this cudalint
  --since FILE     Compare with this report, and take its options for cudalint if none are given
  --save FILE      Write this build's report
  --pins FILE      The projects and their commits (default: test/survey/projects.tsv)

`mutate` makes one mistake at a time in copies of the checkouts, and prints the share that cudalint catches.

  --seed N         Which sample is drawn (default: 1)
  --per-kind N     Mutants of each of the 11 kinds (default: 30)
  --harmless FILE  Set aside these mutants: a JSON object of ids and reasons
  --save FILE      Write each mutant and its result as JSON

`repair` applies the fixes in copies of the checkouts, and lists the files that nvcc took before and rejects after.

  --mutants N      Fix this many mutants in place of the whole checkouts
  --seed N         Which sample is drawn (default: 1)
  --verdicts DIR   Where nvcc's verdicts are kept (default: ~/.cache/cudalint-dev/survey-verdicts)

`fixes` lints real faults before and after the commits that fixed them. FOLDER holds the projects' repositories.

  --list FILE      The faults (default: test/survey/real-fixes.tsv)

All four take:

  --only TEXT      Only the projects, mutants or faults with this in their name; may be repeated
  --skip TEXT      None with this in their name; may be repeated
  -j N             Checkouts or faults at a time; for `diff`, cudalint's workers (default: one per core)

A mutant's name is PROJECT/FILE:LINE:COLUMN:KIND. CUDALINT_PROGRAM names a cudalint to use in place of this build.

Exit status: 1 if a checkout gave no report, `diff` found a change or `repair` found damage; 2 for a wrong call or a
command that could not finish.
)";

std::set<fs::path> checkoutsIn(const std::string &folder) {
    std::set<fs::path> checkouts;
    for (const fs::directory_entry &entry : fs::directory_iterator(folder))
        if (entry.is_directory() && !entry.path().filename().string().starts_with('.')) checkouts.insert(entry);
    if (checkouts.empty()) throw std::runtime_error(folder + " holds no checkouts");
    return checkouts;
}

int lintCheckouts(const std::string &folder, const Words &forCudalint) {
    Survey survey;
    int status = 0;
    for (const fs::path &checkout : checkoutsIn(folder)) {
        std::cerr << "survey: " << checkout.string() << '\n';
        try {
            survey.emplace(checkout.filename(), lintCheckout(checkout, forCudalint));
        } catch (const std::exception &error) {
            std::cerr << "survey: " << error.what() << '\n';
            status = 1;
        }
    }
    std::cout << filesByStatus(survey) << '\n' << findingsByCheck(survey);
    return status;
}

int run(const std::string &command, const std::string &folder, const Words &options) {
    if (command.empty()) return lintCheckouts(folder, options);
    if (command == "diff") return runDiffCommand(folder, options, std::cout);
    if (command == "repair") return runRepairCommand(checkoutsIn(folder), options, std::cout);
    if (command == "mutate")
        runMutateCommand(checkoutsIn(folder), options);
    else
        runFixesCommand(folder, options, std::cout);
    return 0;
}

} // namespace
} // namespace cudalint::test

int main(int argc, char **argv) {
    using namespace cudalint::test;
    const std::set<std::string> commands = {"diff", "fixes", "mutate", "repair"};
    const std::string command = argc > 1 && commands.contains(argv[1]) ? argv[1] : "";
    const Words arguments(argv + (command.empty() ? 1 : 2), argv + argc);
    if (arguments.empty() || arguments.front().starts_with('-')) {
        std::cerr << usage;
        return arguments == Words{"--help"} ? 0 : 2;
    }
    try {
        return run(command, arguments.front(), {arguments.begin() + 1, arguments.end()});
    } catch (const std::exception &error) {
        std::cerr << "survey: " << error.what() << '\n';
        return 2;
    }
}
