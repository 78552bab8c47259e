#include "driver/embedded/embedded_code.h"

#include "driver/embedded/script_results.h"
#include "driver/link/linking.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/planning/planner.h"
#include "driver/project/sources/source_scan.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cudalint {
namespace {

/// Nothing if a look shows that it has no CUDA.
std::optional<Script> read(const SelectedFile &file, const PlanRequest &request, Linter &linter) {
    Script script{file.path, file.outerRoot};
    const auto look = [&] { return mayEmbedCuda(contentsIfReadable(file.path)) ? "yes" : ""; };
    if (request.unsavedText && file.path == request.unsavedFile) {
        script.text = *request.unsavedText;
    } else if (!file.named && linter.cache().memo().recall("embedded code", file.path, look).empty()) {
        return std::nullopt;
    } else if (const DiskView::Entry &entry = linter.disk().look(file.path); entry.contents) {
        script.text = entry.contents->getBuffer();
    } else {
        script.failure = entry.obstacle.empty() ? entry.status.getError().message() : entry.obstacle;
        return script;
    }
    extract(script);
    return script.holdsNothing() ? std::nullopt : std::optional(std::move(script));
}

} // namespace

EmbeddedCode::EmbeddedCode(const std::vector<SelectedFile> &scripts, PlanRequest request, Linter &linter,
                           std::vector<PathProblem> &problems)
    : request_(std::move(request)), linter_(linter) {
    for (const SelectedFile &file : scripts)
        if (std::optional<Script> script = read(file, request_, linter))
            scripts_.push_back(std::move(*script));
        else if (file.named && !request_.skipsUnknown)
            problems.push_back({file.path, "it has no CUDA cell, and gives no code to PyTorch, CuPy or PyCUDA"});
}

void EmbeddedCode::keepShard(Shard shard) {
    for (auto [index, script] : llvm::enumerate(std::exchange(scripts_, {})))
        if (index % shard.count + 1 == shard.number) scripts_.push_back(std::move(script));
}

const Script *EmbeddedCode::scriptOf(const std::string &file) const {
    if (root_.empty() || !isBelow(file, root_)) return nullptr;
    return byFolder_.lookup(llvm::StringRef(file).substr(root_.size() + 1).split('/').first);
}

void EmbeddedCode::writeFiles() {
    if (folder_.emplace().path().empty()) throw InputError("cannot make a temporary folder for the code in scripts");
    root_ = realPathOf(folder_->path());
    // It makes that folder the top of the project.
    createFile(childOf(root_, ".git"), "");
    const auto isInOtherProject = [&](const Script &script) { return script.root != scripts_.front().root; };
    const bool isOneProject = llvm::none_of(scripts_, isInOtherProject);
    for (const Script &script : scripts_) {
        // The name is the same in each run and each checkout, so that the cache knows the files.
        const std::string name = digestOf(script.path.substr(isOneProject ? script.root.size() : 0));
        byFolder_[name] = &script;
        folders_[&script] = childOf(root_, name);
        for (const EmbeddedFile &file : script.extraction.files)
            createFile(childOf(folders_[&script], file.path), file.code.text());
    }
}

void EmbeddedCode::addOwnFlags(Job &job) const {
    const Script &script = *scriptOf(job.file);
    const std::string &folder = folders_.at(&script);
    const std::string home(parentOf(script.path));
    const std::vector<EmbeddedFile> &files = script.extraction.files;
    const auto own = llvm::find_if(files, [&](auto &file) { return childOf(folder, file.path) == job.file; });
    CommandPaths paths;
    overrideFlags(job.flags, translateArguments(own->arguments, OptionSyntax::Nvcc,
                                                {.directory = home, .readResponseFiles = false}, paths));

    // A header may have been written before this version of the file was, and then the latest counts.
    for (const EmbeddedFile &earlier : llvm::reverse(llvm::make_range(files.begin(), own)))
        if (const std::string other(parentOf(childOf(folder, earlier.path)));
            other != parentOf(job.file) && kindOfFile(earlier.path) != FileKind::CudaSource)
            job.flags.includeDirs.push_back(other);
    // Files with the same flags share a prefix, so the script's folder is added only where a header needs it.
    const auto liesAtHome = [&](const std::string &name) { return llvm::sys::fs::exists(childOf(home, name)); };
    if (llvm::any_of(scanIncludes(own->code.text()), liesAtHome)) job.flags.includeDirs.push_back(home);
}

std::vector<Linted> EmbeddedCode::lint(const std::function<void(Job &)> &addFlags) {
    if (scripts_.empty()) return {};
    if (!folder_) writeFiles();
    const auto addAllFlags = [&](Job &job) {
        addOwnFlags(job);
        // The configuration is the one that holds where the script lies.
        const std::string copy = std::exchange(job.file, scriptOf(job.file)->path);
        addFlags(job);
        job.file = copy;
    };
    const PlanRequest request{.paths = {root_}, .compilerArguments = request_.compilerArguments, .isCopy = true};
    Planner planner(request, {.addFlags = addAllFlags});
    std::vector<Linted> results = linter_.lint(planner.plan(), {});
    const Overlay none;
    linkUnits(results, {planner, linter_, none, [](const std::string &) { return true; }});

    std::map<const Script *, std::vector<Linted>> byScript;
    for (Linted &result : results) byScript[scriptOf(result.job.file)].push_back(std::move(result));
    results.clear();
    for (const Script &script : scripts_)
        results.push_back(resultFor(script, folders_.at(&script), std::move(byScript[&script])));
    return results;
}

} // namespace cudalint
