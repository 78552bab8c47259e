#include "driver/fix/nvcc_verifier.h"

#include "checks/wording.h"
#include "driver/fix/shadow_tree.h"
#include "driver/platform/process.h"
#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <filesystem>
#include <fstream>

namespace cudalint {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

/// The folders that make nvcc find the headers which cudalint found by searching the tree.
std::vector<std::string> foundIncludeDirs(const Linted &file) {
    std::vector<std::string> folders;
    folders.reserve(file.report.reached.size());
    for (const std::string &reached : file.report.reached) folders.emplace_back(llvm::sys::path::parent_path(reached));
    for (const HeaderSearchResult &search : file.report.dependencies.searches)
        if (StringRef folder = search.found; folder.consume_back("/" + search.spelled)) folders.emplace_back(folder);
    return folders;
}

std::string directiveFor(StringRef macro) {
    const auto [name, value] = macro.drop_front(2).split('=');
    if (macro.starts_with("-U")) return phrase("#undef {0}\n", name);
    return phrase("#define {0} {1}\n", name, macro.contains('=') ? value : "1");
}

bool isPlainWord(StringRef word) {
    return llvm::all_of(word, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '+'; });
}

} // namespace

NvccVerifier::NvccVerifier(const std::optional<Toolkit> &toolkit, const Plan &plan, WorkerLimits limits)
    : nvcc_(toolkit ? toolkit->nvcc : ""), limits_(limits) {
    if (nvcc_.empty()) throw InputError("--verify needs nvcc, and no toolkit with one was found; pass --cuda-path");
    const std::string resolved = fs::weakly_canonical(nvcc_);
    const auto holdsNvcc = [&](const Job &job) { return resolved.starts_with(job.root + "/"); };
    if (toolkit->foundBy != "--cuda-path" && llvm::any_of(plan.jobs, holdsNvcc))
        throw InputError(phrase("{0}: --verify runs no program from the linted tree; name it with --cuda-path if you "
                                "trust it",
                                nvcc_));
}

/// nvcc hands its arguments to a shell. So none of the project's text goes on its command line: folders get links with
/// plain names, and macros go into a file.
std::string NvccVerifier::compile(const Linted &file, const Overlay &texts) const {
    const TemporaryFolder folder;
    if (folder.path().empty()) throw std::runtime_error("--verify cannot create a temporary folder");
    fs::current_path(folder.path());
    // An nvcc that is killed leaves its intermediate files behind.
    setenv("TMPDIR", folder.path().c_str(), /*overwrite=*/1);
    const ShadowTree shadow(folder.path() + "/tree", file.job.root, file.report.reached, texts);
    const CompileFlags &flags = file.job.flags;
    std::vector<std::string> command = {nvcc_, "-c", "unit.cu", "-o", "unit.o"};
    if (!flags.standard.empty() && isPlainWord(flags.standard))
        command.push_back("-std=c" + flags.standard.substr(flags.standard.find('+')));
    command.push_back("-arch=" +
                      (!flags.arch.empty() && isPlainWord(flags.arch) ? flags.arch : std::string(defaultArch)));
    const auto link = [&](const std::string &target) {
        const std::string name = phrase("link{0}", command.size());
        fs::create_symlink(shadow.pathOf(target), name);
        return name;
    };
    for (const std::string &dir : flags.quoteIncludeDirs) command.push_back("-Xcompiler=-iquote," + link(dir));
    for (const std::string &dir : flags.includeDirs) command.push_back("-I" + link(dir));
    for (const std::string &dir : flags.systemIncludeDirs) command.push_back("-isystem=" + link(dir));
    // Named as a system folder too, a folder for quoted includes would serve all.
    for (const std::string &dir : foundIncludeDirs(file))
        if (!llvm::is_contained(flags.quoteIncludeDirs, dir)) command.push_back("-isystem=" + link(dir));

    std::ofstream unit("unit.cu");
    for (const std::string &macro : flags.macros) unit << directiveFor(macro);
    for (const std::string &header : flags.forcedIncludes) unit << "#include \"" << shadow.pathOf(header) << "\"\n";
    unit << "#include \"" << shadow.pathOf(file.job.file) << "\"\n";
    unit.close();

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
