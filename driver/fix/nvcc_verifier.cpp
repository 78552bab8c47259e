#include "driver/fix/nvcc_verifier.h"

#include "checks/wording.h"
#include "driver/fix/shadow_tree.h"
#include "driver/platform/process.h"
#include "driver/project/input_error.h"
#include "driver/run/nvcc_call.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <filesystem>
#include <fstream>

namespace cudalint {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

} // namespace

NvccVerifier::NvccVerifier(const std::optional<Toolkit> &toolkit, const Plan &plan, WorkerLimits limits)
    : nvcc_(trustedNvcc(toolkit, plan, "--verify")), limits_(limits) {}

std::string NvccVerifier::compile(const Linted &file, const Overlay &texts) const {
    const TemporaryFolder folder;
    if (folder.path().empty()) throw std::runtime_error("--verify cannot create a temporary folder");
    fs::current_path(folder.path());
    // An nvcc that is killed leaves its intermediate files behind.
    setenv("TMPDIR", folder.path().c_str(), /*overwrite=*/1);
    const ShadowTree shadow(folder.path() + "/tree", file.job.root, file.report.reached, texts);
    const CompileFlags &flags = file.job.flags;
    std::vector<std::string> command = {nvcc_, "-c", "unit.cu", "-o", "unit.o"};
    const std::string arch = plainArchOf(flags);
    command.push_back("-arch=" + (arch.empty() ? std::string(defaultArch) : arch));
    const auto link = [&](const std::string &target) { return plainLinkTo(shadow.pathOf(target)); };
    llvm::append_range(command, nvccFlagsFor(file, link));
    // Headers that were found by searching the tree may lie beside any of these.
    std::set<std::string> named(flags.quoteIncludeDirs.begin(), flags.quoteIncludeDirs.end());
    for (const std::string &reached : file.report.reached)
        if (const std::string dir = llvm::sys::path::parent_path(reached).str(); named.insert(dir).second)
            command.push_back("-isystem=" + link(dir));
    std::ofstream("unit.cu") << directivesFor(file.job, [&](const std::string &path) { return shadow.pathOf(path); });

    const ProgramResult result = runProgram(command);
    if (result.status == 0) return "";
    const std::string log = result.out + "\n" + result.err;
    std::string errors;
    const llvm::Regex marker("(error|fatal)[^:]*: *(.*)");
    for (const StringRef line : llvm::split(log, '\n'))
        if (llvm::SmallVector<StringRef> match; !line.starts_with(" ") && marker.match(line, &match))
            errors += match[2].str() + "\n";
    return errors.empty() ? "nvcc " + describeExit(result.status) : errors;
}

std::vector<NvccVerifier::Errors> NvccVerifier::errorsOf(const std::vector<Linted> &files, const Overlay &texts) {
    WorkerPool pool(limits_);
    std::vector<const Errors *> results;
    for (const Linted &file : files) {
        std::string state = file.job.file;
        for (const std::string &reached : file.report.reached)
            if (const auto text = texts.find(reached); text != texts.end()) state += reached + digestOf(text->second);
        const auto [entry, isNew] = known_.try_emplace(state);
        results.push_back(&entry->second);
        if (!isNew || file.job.compiler != Compiler::Cuda) continue;
        pool.add({.cost = 0,
                  .work = [&] { return compile(file, texts); },
                  .done =
                      [&errors = entry->second, &file](const WorkerPool::Outcome &outcome) {
                          if (!outcome.failure.empty()) throw InputError(file.job.file + ": nvcc: " + outcome.failure);
                          for (const StringRef line : llvm::split(outcome.output, '\n'))
                              if (!line.empty()) errors.emplace_back(line);
                      },
                  .startsPrograms = true});
    }
    pool.run();
    const auto errors = llvm::make_pointee_range(results);
    return {errors.begin(), errors.end()};
}

std::optional<std::string> NvccVerifier::whatBreaks(const std::vector<Linted> &files, const Overlay &before,
                                                    const Overlay &after, bool mayReveal) {
    const std::vector<Errors> errorsAfter = errorsOf(files, after);
    for (const auto &[file, errors] : llvm::zip(files, errorsAfter)) {
        if (errors.empty()) continue;
        const Errors old = errorsOf({file}, before).front();
        for (const std::string &error : errors)
            if (old.empty() || (!mayReveal && !llvm::is_contained(old, error)))
                return phrase("nvcc would reject {0}: {1}", llvm::sys::path::filename(file.job.file), error);
    }
    for (const auto &[file, errors] : llvm::zip(files, errorsAfter)) {
        stillRejected_.erase(file.job.file);
        if (!errors.empty()) stillRejected_[file.job.file] = errors.front();
    }
    return std::nullopt;
}

} // namespace cudalint
