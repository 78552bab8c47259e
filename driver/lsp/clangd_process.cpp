#include "driver/lsp/clangd_process.h"

#include "checks/wording.h"
#include "driver/platform/own_program.h"
#include "driver/platform/process.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/toolkit/search_path.h"

#include <csignal>
#include <sys/wait.h>
#include <thread>
#include <utility>

namespace cudalint::lsp {
namespace {

constexpr std::chrono::seconds timeToEnd(1);

std::string findClangd() {
    const char *variable = std::getenv("CUDALINT_CLANGD");
    const std::string chosen = variable ? variable : "";
    // Beside clangd-22, a plain `clangd` is the distribution's older one, which cannot read today's toolkits.
    for (const std::string &name :
         chosen.empty() ? std::vector<std::string>{"clangd-22", "clangd"} : std::vector{chosen})
        for (const std::string &program : name.starts_with('/') ? std::vector{name} : programsOnPath(name))
            // For an editor that insists on the name, `clangd` may be a link to us.
            if (realPathOf(program) != ownProgramPath()) return program;
    throw InputError(chosen.empty() ? "clangd is not on the PATH; install it, or set CUDALINT_CLANGD to its path"
                                    : phrase("CUDALINT_CLANGD is '{0}', which is no clangd", chosen));
}

/// Gives `start` the whole command line.
template <class Start> auto startClangd(CommandLine arguments, Start start) {
    arguments.insert(arguments.begin(), findClangd());
    try {
        return start(arguments);
    } catch (const std::system_error &error) {
        throw InputError(phrase("cannot start clangd as {0}: {1}", arguments.front(), error.code().message()));
    }
}

} // namespace

ClangdProcess::ClangdProcess(const std::vector<std::string> &arguments) {
    const Child child = startClangd(arguments, startProgram);
    process_ = child.process;
    channel_.emplace(child.fromIt, child.toIt);
}

std::string ClangdProcess::end() {
    const int process = std::exchange(process_, -1);
    if (process < 0) return "";
    channel_.reset();
    int status = 0;
    const auto deadline = std::chrono::steady_clock::now() + timeToEnd;
    while (waitpid(process, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() > deadline) kill(process, SIGKILL);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return describeExit(status);
}

void becomeClangd(const std::vector<std::string> &arguments) { startClangd(arguments, becomeProgram); }

} // namespace cudalint::lsp
