#include "checks/wording.h"
#include "driver/cli/describe_checks.h"
#include "driver/cli/dump_command.h"
#include "driver/cli/lint_command.h"
#include "driver/cli/lower_command.h"
#include "driver/cli/reproduce_command.h"
#include "driver/cli/signals.h"
#include "driver/config/assumed_macros.h"
#include "driver/config/check_selection.h"
#include "driver/config/configurations.h"
#include "driver/config/first_configuration.h"
#include "driver/lsp/clangd_files.h"
#include "driver/lsp/server.h"
#include "driver/project/doctor/doctor.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/Process.h>

#include <iostream>

namespace cudalint {
namespace {

int run(const Options &options) {
    const LintOptions &lint = options.lint;
    switch (options.command) {
    case Command::Lint: return options.dump ? runDump(options) : runLint(options);
    case Command::Lower: return runLower(options);
    case Command::Merge: return runLint(options);
    case Command::Reproduce: return runReproduce(options);
    case Command::Doctor:
        return runDoctor(lint.request, lint.cudaPath, lint.noToolkit, std::cout,
                         Configurations(lint.configFile, lint.flags).planRules(), findAssumedMacros(lint).counts);
    case Command::Init:
        if (options.clangd)
            writeClangdFiles(lint, std::cout);
        else
            std::cout << printable("wrote " + displayPath(writeFirstConfiguration(lint))) << '\n';
        break;
    case Command::Server: return runServer(lint, options.clangd, options.clangdArguments);
    case Command::ListChecks: std::cout << listChecks(); break;
    case Command::Explain:
        if (lint.request.paths.size() != 1) throw InputError("explain takes one check; 'cudalint checks' lists them");
        std::cout << explain(checkNamed(lint.request.paths.front()));
        break;
    case Command::Clean:
        std::cout << phrase("freed {0} MB in {1}\n", CacheFolder(lint.cache.folder).shrinkTo(0) >> 20,
                            printable(lint.cache.folder));
        break;
    }
    return Clean;
}

} // namespace
} // namespace cudalint

int main(int argc, char **argv) {
    using namespace cudalint;
    std::ignore = llvm::sys::Process::FixupStandardFileDescriptors();
    surviveFailedWrites();
    // Else LLVM would change the exit status if standard error cannot be written.
    const llvm::scope_exit forgetLostMessages([] { llvm::errs().clear_error(); });
    try {
        if (fileNameOf(argv[0]) == "cudalint-clangd")
            return runAsClangd(parseOptions({})->lint, {argv + 1, argv + argc});
        const std::optional<Options> options = parseOptions({argv + 1, argv + argc});
        const int status = options ? run(*options) : Clean;
        if (!std::cout.flush()) throw InputError("standard output: " + llvm::errnoAsErrorCode().message());
        return status;
    } catch (const std::exception &error) {
        std::cerr << "cudalint: " << printable(error.what()) << '\n';
        return CouldNotRun;
    }
}
