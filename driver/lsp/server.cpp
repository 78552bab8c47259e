#include "driver/lsp/server.h"

#include "driver/lsp/session.h"
#include "driver/project/builds/database_search.h"
#include "driver/project/files/paths.h"

#include <llvm/Support/FileSystem.h>

#include <csignal>

namespace cudalint {
namespace {

volatile std::sig_atomic_t isToldToStop = 0;

/// The name and the value. LLVM's tools take one dash or two.
std::pair<llvm::StringRef, llvm::StringRef> optionIn(llvm::StringRef argument) {
    return argument.starts_with("-") ? argument.ltrim('-').split('=') : std::pair<llvm::StringRef, llvm::StringRef>();
}

bool asksForNoServer(const std::string &argument) {
    const llvm::StringRef name = optionIn(argument).first;
    return name.starts_with("help") || llvm::is_contained({"h", "version", "check", "lit-test"}, name);
}

/// Empty unless the arguments name a folder with a database. Like clangd, we go on without one that is not there.
std::string databaseFolderIn(const std::vector<std::string> &arguments) {
    for (size_t i = 0; i < arguments.size(); ++i) {
        auto [name, value] = optionIn(arguments[i]);
        if (name != "compile-commands-dir") continue;
        if (value.empty() && i + 1 < arguments.size()) value = arguments[i + 1];
        std::string folder = absoluteFrom(workingFolder(), value);
        if (llvm::sys::fs::exists(childOf(folder, databaseName))) return folder;
    }
    return "";
}

} // namespace

int runServer(LintOptions options, bool withClangd, const std::vector<std::string> &clangdArguments) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { isToldToStop = 1; });

    if (options.request.buildPath.empty()) options.request.buildPath = databaseFolderIn(clangdArguments);
    lsp::Session session(std::move(options), withClangd ? std::optional(clangdArguments) : std::nullopt);
    while (isToldToStop == 0 && session.step()) continue;
    return session.exitStatus();
}

int runAsClangd(const LintOptions &defaults, const std::vector<std::string> &clangdArguments) {
    if (llvm::any_of(clangdArguments, asksForNoServer)) lsp::becomeClangd(clangdArguments);
    return runServer(defaults, true, clangdArguments);
}

} // namespace cudalint
