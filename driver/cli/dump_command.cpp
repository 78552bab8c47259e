#include "driver/cli/dump_command.h"

#include "analysis/engine/entries.h"
#include "analysis/ir/codec.h"
#include "analysis/ir/printer.h"
#include "analysis/ir/verifier.h"
#include "analysis/models/libraries.h"
#include "analysis/queries/kernels.h"
#include "analysis/trace/printer.h"
#include "driver/cli/output_file.h"
#include "driver/cli/signals.h"
#include "driver/config/configured_linter.h"
#include "driver/project/text/shown_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

/// From the cache or from workers, as reports are.
std::vector<Linted> modulesOf(ConfiguredLinter &configured) {
    RunSettings settings = configured.linter().settings();
    settings.settingsFor = [forLinting = settings.settingsFor](const Job &job) {
        LintSettings forModule = forLinting(job);
        forModule.checks.clear();
        forModule.profile = Profile::Default;
        forModule.wantsModule = true;
        forModule.exports = false;
        return forModule;
    };
    Plan plan = configured.plan();
    const auto isPlainCpp = [](const Job &job) { return !job.isAnalysed(); };
    std::erase_if(plan.jobs, isPlainCpp);
    std::erase_if(plan.included, isPlainCpp);
    return Linter(std::move(settings)).lint(plan, {});
}

std::string traceOf(const ir::Module &module, const Conventions &conventions) {
    const Program program(module);
    const Libraries libraries(conventions.functions);
    Trace trace;
    traceProgram(program, libraries.models(), trace);
    const Kernels kernels(
        module.kernels, trace, [&](Trace &imagined, const ir::Function &kernel, const Launch *like) -> const Event * {
            return program.bodyOf(kernel) ? &traceKernel(program, libraries.models(), imagined, kernel, like) : nullptr;
        });
    const std::string imagined = formatTrace(kernels.imagined());
    return formatTrace(trace) + (imagined.empty() ? "" : "; with no launch in sight:\n" + imagined);
}

/// Empty if it can be printed and interpreted.
std::string obstacleTo(const FileReport &report, const std::optional<ir::Module> &module) {
    if (report.status == FileStatus::Failed) return report.failure;
    if (!module) return "its IR cannot be read back";
    const std::string fault = ir::faultOf(*module);
    return fault.empty() ? "" : "its IR is not valid: " + fault;
}

} // namespace

ExitStatus runDump(const Options &options) {
    announceInterruptions();
    ConfiguredLinter linter(options.lint);
    ExitStatus status = Clean;
    const auto fail = [&](const std::string &path, const std::string &cause) {
        llvm::errs() << "cudalint: " << printable(displayPath(path) + ": " + cause) << '\n';
        status = CouldNotRun;
    };
    for (const PathProblem &problem : linter.plan().problems) fail(problem.path, problem.cause);
    std::string text;
    for (const Linted &result : modulesOf(linter)) {
        const std::optional<ir::Module> module = ir::decodeModule(result.report.module, result.job.root);
        if (const std::string obstacle = obstacleTo(result.report, module); !obstacle.empty()) {
            fail(result.job.file, obstacle);
            continue;
        }
        const Conventions conventions = linter.configurations().settingsFor(result.job.file).conventions();
        text += (text.empty() ? "; " : "\n; ") + printable(displayPath(result.job.file)) +
                (result.report.status == FileStatus::Partial ? ", which compiles only in part\n" : "\n");
        text += printableLines(options.dump == Dump::Ir ? ir::formatModule(*module) : traceOf(*module, conventions));
    }
    writeOutput(options.outputFile, text);
    return status;
}

} // namespace cudalint
