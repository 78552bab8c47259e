#include "driver/cli/lower_command.h"

#include "driver/cli/output_file.h"
#include "driver/cli/signals.h"
#include "driver/config/configured_linter.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/depfile.h"

namespace cudalint {

ExitStatus runLower(const Options &options) {
    announceInterruptions();
    LintOptions lint = options.lint;
    lint.cache.use = CacheSettings::Use::ResultsAndModules;
    ConfiguredLinter linter(lint);
    if (const auto &problems = linter.plan().problems; !problems.empty())
        throw InputError(displayPath(problems[0].path) + ": " + problems[0].cause);
    // A file that fails is left out. The run that needs it tries again, and reports that with all else.
    const std::vector<Linted> results = linter.lower();
    writeOutput(options.outputFile, bytesOf(linter.linter().cache().used()));
    if (!options.depfile.empty())
        writeOutput(options.depfile, formatDepfile(options.outputFile, linter.filesRead(results)));
    return Clean;
}

} // namespace cudalint
