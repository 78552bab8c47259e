#include "test/survey/compile_judge.h"

#include "test/lines.h"
#include "test/scratch_folder.h"
#include "test/survey/source_files.h"

#include <fstream>
#include <unistd.h>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

std::string extensionToCompile(const fs::path &file) { return isTranslationUnit(file) ? file.extension() : ".cu"; }

Words flagsFor(const fs::path &file) {
    if (extensionToCompile(file) != ".cu") return {"-w", "-c", "-Xcompiler", "-fopenmp,-fsyntax-only"};
    // The cheaper modes are blind: -ptx to what only the host compiles, and --fdevice-syntax-only to a kernel's call of
    // a host function. The architecture is cudalint's default, so that both take the same branches.
    return Words{"-w", "--cuda", "-Xcicc", "-O0", "-Xptxas", "-O0", "-arch=compute_90", "-Xcompiler", "-fopenmp"} +
           Words{"-rdc=true", "--extended-lambda", "--expt-relaxed-constexpr"};
}

std::string defineOf(std::string macro) {
    const size_t equals = macro.find('=');
    return "#define " + (equals == std::string::npos ? macro + " 1" : macro.replace(equals, 1, " ")) + "\n";
}

std::string firstErrorIn(const Outcome &outcome, const std::string &root) {
    if (outcome.status == 0) return "";
    for (std::string line : linesOf(outcome.err + outcome.out)) {
        if (line.find("error") == std::string::npos || line.find(" from " + root) != std::string::npos) continue;
        return line.starts_with(root + "/") ? line.erase(0, root.size() + 1) : line;
    }
    return "nvcc ended with status " + std::to_string(outcome.status) + ": " + outcome.err;
}

/// As when memory runs out, which says nothing about the file.
bool wasKilled(const Outcome &outcome) {
    return (outcome.status > 128 && outcome.status < 255) || outcome.err.find("due to signal") != std::string::npos ||
           outcome.err.find("signal terminated") != std::string::npos;
}

} // namespace

CompileJudge::CompileJudge(std::string nvcc, fs::path verdictFolder)
    : nvcc_(std::move(nvcc)), verdictFolder_(std::move(verdictFolder)) {
    if (nvcc_.empty()) throw std::runtime_error("there is no nvcc to judge the fixes; put one on the PATH");
    compilerVersions_ = runProcess({nvcc_, "--version"}).out + runProcess({"gcc", "--version"}).out;
    fs::create_directories(verdictFolder_);
    const ScratchFolder tree;
    tree.write("empty.cu", "");
    const std::string error = firstError(tree.path(), {.file = "empty.cu", .needs = {.files = {"empty.cu"}}});
    if (!error.empty()) throw std::runtime_error(nvcc_ + " cannot compile an empty file: " + error);
    compiled_ = reused_ = 0;
}

std::string CompileJudge::firstError(const fs::path &root, const UnitToCompile &unit) {
    const fs::path verdict = verdictFolder_ / keyOf(root, unit);
    if (fs::exists(verdict)) {
        ++reused_;
        return contentsOf(verdict);
    }
    ++compiled_;
    const Outcome outcome = compile(root, unit);
    if (wasKilled(outcome)) throw std::runtime_error("nvcc was killed on " + unit.file + ": " + outcome.err);
    std::string error = firstErrorIn(outcome, root);
    // An empty file says that the unit compiles, so a verdict appears in one step.
    const std::string unfinished = verdict.string() + "." + std::to_string(gettid());
    if ((std::ofstream(unfinished, std::ios::binary) << error).flush()) fs::rename(unfinished, verdict);
    return error;
}

std::string CompileJudge::effort() const {
    return std::to_string(compiled_) + " compiler runs, and " + std::to_string(reused_) + " verdicts reused";
}

/// nvcc hands its arguments to a shell. So folders get links with plain names, and the rest goes into a file.
Outcome CompileJudge::compile(const fs::path &root, const UnitToCompile &unit) const {
    const ScratchFolder folder;
    const std::string wrapper = "cudalint-unit" + extensionToCompile(unit.file);
    std::string text;
    for (const std::string &macro : unit.macros) text += defineOf(macro);
    folder.write(wrapper, text + "#include \"" + (root / unit.file).string() + "\"\n");

    Words command = Words{nvcc_, wrapper} + flagsFor(unit.file);
    const auto search = [&](const std::string &option, const fs::path &target) {
        const std::string link = "include" + std::to_string(command.size());
        fs::create_directory_symlink(target, folder.path(link));
        command.push_back("-Xcompiler=" + option + link);
    };
    for (const std::string &found : unit.needs.quoteFolders) search("-iquote", root / found);
    // After the system's folders, so that a port of <unistd.h> in the tree hides nothing.
    for (const std::string &found : unit.needs.angleFolders) search("-idirafter", root / found);
    // Many a file includes <conio.h> or the like and uses none of it.
    const ScratchFolder emptyHeaders;
    for (const fs::path name : unit.needs.foreignHeaders)
        if (isSource(name) && staysInside(name)) emptyHeaders.write(name, "");
    search("-idirafter", emptyHeaders.path());
    return runProcess(command, folder.path());
}

/// Holds no path of the copy, so that the next run can use the verdict.
std::string CompileJudge::keyOf(const fs::path &root, const UnitToCompile &unit) const {
    const UnitNeeds &needs = unit.needs;
    Words parts = Words{compilerVersions_, unit.file} + flagsFor(unit.file) + unit.macros;
    for (const std::set<std::string> *names : {&needs.quoteFolders, &needs.angleFolders, &needs.foreignHeaders})
        parts.insert(parts.end(), names->begin(), names->end());
    for (const std::string &file : needs.files) parts.insert(parts.end(), {file, contentsOf(root / file)});
    std::string all;
    for (const std::string &part : parts) all += std::to_string(part.size()) + ":" + part;
    return std::to_string(std::hash<std::string>()(all)) + "-" + std::to_string(all.size());
}

fs::path defaultVerdictFolder() {
    const char *cache = std::getenv("XDG_CACHE_HOME");
    const char *home = std::getenv("HOME");
    if (cache && *cache == '/') return fs::path(cache) / "cudalint-dev/survey-verdicts";
    if (!home) throw std::runtime_error("HOME is not set; name a folder with --verdicts");
    return fs::path(home) / ".cache/cudalint-dev/survey-verdicts";
}

} // namespace cudalint::test
