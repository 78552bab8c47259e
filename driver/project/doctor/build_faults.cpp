#include "driver/project/doctor/build_faults.h"

#include "driver/project/builds/build_script.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/architecture.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cudalint {

namespace {

using llvm::StringRef;
using Words = llvm::SmallVector<StringRef, 32>;

Words wordsOf(StringRef text) {
    Words words;
    llvm::SplitString(text, words, " \t\r=,;:\"'()[]<>\\");
    return words;
}

bool isCutilLibrary(StringRef word) {
    StringRef name = fileNameOf(word);
    const bool isLibrary = name.consume_front("-l") || name.consume_front("lib") || name.ends_with_insensitive(".lib");
    const bool isHeader = name.ends_with(".h");
    return isLibrary && !isHeader && (name.starts_with_insensitive("cutil") || name.starts_with_insensitive("shrutil"));
}

/// CMake's `CUDA_ARCHITECTURES` and the `SMS` of NVIDIA's Makefiles have bare numbers, as in `52-real`.
std::optional<Architecture> architectureIn(StringRef word, bool takesNumbers) {
    if (takesNumbers && llvm::isDigit(word[0])) return Architecture::parse("sm_" + word.split('-').first.str());
    return Architecture::parse(word);
}

class Reviewer {
public:
    Reviewer(Planner &planner, const std::optional<Toolkit> &toolkit)
        : planner_(planner), toolkit_(toolkit), working_(workingFolder()) {}

    void readDatabase(const CompileDatabase &database) {
        for (const CompileDatabase::Entry &entry : database.entries())
            readLine(database.path(), {.text = entry.command + llvm::join(entry.arguments, " ")});
    }

    void readProject(const std::string &path) {
        const std::string contents = contentsIfReadable(path);
        int number = 0;
        for (const StringRef text : llvm::split(contents, '\n')) readLine(path, {text.str(), ++number});
    }

    void readScript(const std::string &path) {
        const bool isCMake = path.ends_with("CMakeLists.txt") || path.ends_with(".cmake");
        for (const ScriptLine &line : readBuildScript(path)) {
            if (!line.dependsOnVersion) readLine(path, line);
            if (isCMake) readCMakeCommand(path, line);
        }
    }

    void checkSource(const Job &job) {
        if (job.onlyAsIncluder || kindOfFile(job.file) != FileKind::CudaSource) return;
        const std::optional<BuildDescriptions::ProjectItem> listed = planner_.builds().projectItemFor(job.file);
        const std::string itemCure = "tick CUDA under Build Dependencies > Build Customizations, and set the file's "
                                     "Item Type to CUDA C/C++";
        if (job.compiler == Compiler::Host)
            add(shown(job.file) + " is given to the host compiler and not to nvcc",
                listed ? itemCure : "compile it with nvcc; in CMake, do not set its LANGUAGE to CXX");
        else if (listed && !job.flags.fromBuild && listed->item->type != "CudaCompile" &&
                 listed->item->type != "CustomBuild")
            add(shown(job.file) + " is a " + listed->item->type + " item of " + shown(listed->project->path()) +
                    ", so nvcc never compiles it",
                itemCure);
    }

    BuildReview finish() {
        if (!cmakeEnablesCuda_ && !firstCMakeCudaSource_.empty())
            add(firstCMakeCudaSource_ + ", but the project does not enable CUDA, so CMake does not give it to nvcc",
                "add CUDA to the LANGUAGES of project(), or call enable_language(CUDA)");
        return std::move(review_);
    }

private:
    std::string shown(const std::string &path) const {
        return isBelow(path, working_) ? path.substr(childOf(working_, "").size()) : path;
    }

    std::string place(const std::string &path, const ScriptLine &line) const {
        return shown(path) + (line.number > 0 ? ":" + std::to_string(line.number) : "");
    }

    void add(std::string what, std::string cure) { review_.faults.push_back({std::move(what), std::move(cure)}); }

    /// Configurations and commands repeat their settings, and once a file is enough.
    bool isFirst(const std::string &path, const std::string &subject) { return told_.emplace(path, subject).second; }

    void readLine(const std::string &path, const ScriptLine &line) {
        const Words words = wordsOf(line.text);
        bool takesNumbers = false;
        std::vector<std::string> dropped;
        // With no toolkit to go by, only what CUDA 12 lacks is surely a fault.
        const int version = toolkit_ ? toolkit_->version : 12000;
        for (size_t index = 0; index < words.size(); ++index) {
            const StringRef word = words[index];
            const StringRef next = index + 1 < words.size() ? words[index + 1] : "";
            if (word.ends_with("CUDA_ARCHITECTURES") || word == "SMS") takesNumbers = true;
            if (const auto architecture = architectureIn(word, takesNumbers);
                architecture && architecture->isKnown() && architecture->removedIn() != 0 &&
                architecture->removedIn() <= version && isFirst(path, architecture->name()))
                dropped.push_back(architecture->name());
            if ((word == "-deviceemu" || word == "--device-emulation" || (word == "Emulation" && next == "true") ||
                 (word == "CUDA_BUILD_EMULATION" && next == "ON")) &&
                isFirst(path, "emulation"))
                add(place(path, line) + " asks for device emulation, which nvcc no longer has",
                    "remove the option, and debug on a GPU with cuda-gdb or compute-sanitizer");
            if (isCutilLibrary(word) && isFirst(path, "cutil"))
                add(place(path, line) + " links " + std::string(fileNameOf(word)) +
                        ", a library of the old SDK that CUDA 5.0 removed",
                    "drop it from the link line; the header helper_cuda.h of NVIDIA's cuda-samples replaces it");
            const bool namesHostCompiler = word == "-ccbin" || word == "--compiler-bindir" ||
                                           (word == "CMAKE_CUDA_HOST_COMPILER" && words[0].equals_insensitive("set"));
            if (namesHostCompiler && review_.hostCompiler.empty() && !next.contains('$')) review_.hostCompiler = next;
            if (word.ends_with("-allow-unsupported-compiler")) review_.allowsUnsupportedCompiler = true;
        }
        if (dropped.empty()) return;
        add(place(path, line) + " asks for " + llvm::join(dropped, ", ") + ", which " +
                (toolkit_ ? "CUDA " + toolkit_->versionText() + " no longer has" : "CUDA 12 and later no longer have"),
            std::string("name ") + (toolkit_ && version < 13000 ? "sm_50" : "sm_75") +
                " or newer, or use -arch=native");
    }

    void readCMakeCommand(const std::string &path, const ScriptLine &line) {
        const Words words = wordsOf(line.text);
        if (words.empty()) return;
        const std::string command = words[0].lower();
        // A variable among the languages may hold CUDA, and a module of another project may enable it.
        auto mayBeCuda = [](StringRef word) {
            return word == "CUDA" || (word.contains_insensitive("lang") && word.contains('$'));
        };
        if (command == "enable_language" || command == "project") cmakeEnablesCuda_ |= llvm::any_of(words, mayBeCuda);
        if (command == "find_package" && llvm::is_contained(words, "Torch")) cmakeEnablesCuda_ = true;
        if (command.starts_with("cuda_") || command.starts_with("hip_") || StringRef(line.text).contains("LANGUAGE "))
            cmakeEnablesCuda_ = true;
        if (command != "add_executable" && command != "add_library" && command != "target_sources") return;
        for (const StringRef word : words)
            if (word.ends_with(".cu") && firstCMakeCudaSource_.empty())
                firstCMakeCudaSource_ = place(path, line) + " lists " + word.str();
    }

    Planner &planner_;
    const std::optional<Toolkit> &toolkit_;
    std::string working_;
    BuildReview review_;
    std::set<std::pair<std::string, std::string>> told_;
    bool cmakeEnablesCuda_ = false;
    std::string firstCMakeCudaSource_;
};

} // namespace

BuildReview reviewBuild(Planner &planner, const Plan &plan, const std::vector<CompileDatabase *> &databases,
                        const std::optional<Toolkit> &toolkit) {
    Reviewer reviewer(planner, toolkit);
    for (const CompileDatabase *database : databases) reviewer.readDatabase(*database);
    for (const Folder *folder : planner.selection().folders) {
        if (!planner.selection().concerns(folder->path)) continue;
        for (const FolderEntry &entry : folder->entries) {
            if (entry.kind == FileKind::BuildScript) reviewer.readScript(folder->pathOf(entry));
            if (entry.kind == FileKind::VisualStudioProject) reviewer.readProject(folder->pathOf(entry));
        }
    }
    for (const Job &job : plan.jobs) reviewer.checkSource(job);
    return reviewer.finish();
}

} // namespace cudalint
