#include "driver/project/scripts/cmake/cmake_project.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/cmake/compiled_targets.h"
#include "driver/project/scripts/cmake/interpreter.h"
#include "driver/project/scripts/header_template.h"

namespace cudalint {
namespace {

using namespace cmake;

constexpr int mostConfigurations = 16;
constexpr size_t workOfWindingUp = size_t{8} << 20;

enum class Progress { Hip, None, EnablesCuda, ListsCudaFiles, CompilesCudaFiles };

/// What comes of one choice of options.
struct Configuration {
    ScriptReading reading;
    Progress progress = Progress::None;
    /// What might turn CUDA on, the likeliest first.
    std::vector<ScriptChoice> leads;
};

bool mentionsAny(StringRef text, std::initializer_list<StringRef> words) {
    return llvm::any_of(words, [&](StringRef word) { return text.contains_insensitive(word); });
}

bool mentionsCuda(StringRef text) { return mentionsAny(text, {"cuda", "gpu", "nvcc", "nvidia"}); }

/// 0 for one that is not worth a try.
int promiseOf(const Alternative &alternative, const BuildState &state) {
    const auto &[option, value] = alternative.choice;
    const StringRef name = option;
    const bool isDeclared = state.optionHelp.contains(name);
    llvm::SmallVector<StringRef> parts;
    name.split(parts, '_');
    const auto isRival = [](StringRef part) {
        return llvm::is_contained({"hip", "hipblas", "rocm", "amd", "musa", "sycl", "opencl"}, part.lower());
    };
    if (llvm::any_of(parts, isRival)) return value == "OFF" ? 2 : 0;
    const bool isOfPlatform = llvm::is_contained({"CMAKE", "WIN32", "WIN64", "MSVC", "APPLE", "ANDROID", "IOS", "MINGW",
                                                  "CYGWIN", "MSYS", "EMSCRIPTEN", "XCODE"},
                                                 parts[0]);
    if (isOfPlatform || !isKnown(state.cache[name]) || (!isDeclared && value == "OFF")) return 0;
    const bool isNamedSo = mentionsCuda(name) || mentionsCuda(value) || mentionsCuda(state.optionHelp.lookup(name));
    if (!isDeclared && !isNamedSo && !alternative.guardsCuda) return 0;
    if (value == "OFF" && !alternative.guardsCuda && !isNamedSo) return 0;
    return 2 * isNamedSo + 2 * alternative.guardsCuda + isDeclared;
}

Configuration configure(ProjectFiles &files, const std::string &top, std::vector<ScriptChoice> choices) {
    BuildState state(files, choices);
    const std::map<std::string, Alternative> alternatives = interpret(state, top);
    // What was read before the work ran out still counts, if there is nothing better.
    if (files.isSpent() && choices.empty()) files.allow(workOfWindingUp);
    Configuration result{{.targets = compiledTargets(state), .choices = std::move(choices)}};
    result.reading.problems = std::move(state.problems);
    for (const auto &[path, header] : state.writtenFiles)
        if (isKnown(path))
            result.reading.generatedHeaders.push_back(
                {path, header.source, withUnknownsNamed(header.text, unknown[0])});

    const bool listsCuda = llvm::any_of(result.reading.targets, [](const ScriptedTarget &target) {
        return !target.sources.empty() &&
               (kindOfFile(target.sources[0]) == FileKind::CudaSource || Words(target.arguments).last() == "cu");
    });
    if (state.enablesCuda) result.progress = Progress::EnablesCuda;
    if (listsCuda) result.progress = state.enablesCuda ? Progress::CompilesCudaFiles : Progress::ListsCudaFiles;
    if (state.enablesHip) result.progress = Progress::Hip;

    // Of `USE_CUDA` and `USE_CUDA_GRAPHS`, the shorter is the main switch.
    std::multimap<std::pair<int, size_t>, ScriptChoice> ranked;
    for (const auto &[name, alternative] : alternatives)
        if (const int promise = promiseOf(alternative, state))
            ranked.emplace(std::pair(-promise, name.size()), alternative.choice);
    llvm::append_range(result.leads, llvm::make_second_range(ranked));
    return result;
}

/// Changes one option after another, and keeps each change that may be a step towards compiling CUDA files.
class Search {
public:
    Search(ProjectFiles &files, std::string top) : files_(files), top_(std::move(top)) {}

    ScriptReading run() {
        Configuration current = configure(files_, top_, {});
        Configuration best = current;
        llvm::StringSet<> tried;
        while (best.progress != Progress::CompilesCudaFiles) {
            const auto lead = llvm::find_if(current.leads,
                                            [&](const ScriptChoice &choice) { return !tried.contains(choice.option); });
            if (lead == current.leads.end()) break;
            tried.insert(lead->option);
            std::vector<ScriptChoice> choices = current.reading.choices;
            choices.push_back(*lead);
            std::optional<Configuration> next = attempt(std::move(choices));
            if (!next) break;
            if (next->progress > best.progress) best = *next;
            if (next->progress > current.progress || (next->progress == current.progress && lead->value != "OFF"))
                current = std::move(*next);
        }
        dropNeedlessChoices(best);
        if (best.progress == Progress::Hip) return {.problems = std::move(best.reading.problems)};
        return std::move(best.reading);
    }

private:
    std::optional<Configuration> attempt(std::vector<ScriptChoice> choices) {
        try {
            if (++attempts_ > mostConfigurations) return std::nullopt;
            Configuration configuration = configure(files_, top_, std::move(choices));
            if (!files_.isSpent()) return configuration;
        } catch (const TooMuchWork &) {
            attempts_ = mostConfigurations;
        }
        return std::nullopt;
    }

    /// The last choice is the one that made the progress.
    void dropNeedlessChoices(Configuration &best) {
        attempts_ = 0;
        if (best.reading.choices.size() > 2)
            if (auto alone = attempt({best.reading.choices.back()}); alone && alone->progress >= best.progress)
                best = std::move(*alone);
        for (size_t index = 0; index + 1 < best.reading.choices.size();) {
            std::vector<ScriptChoice> choices = best.reading.choices;
            choices.erase(choices.begin() + index);
            if (auto fewer = attempt(std::move(choices)); fewer && fewer->progress >= best.progress)
                best = std::move(*fewer);
            else
                ++index;
        }
    }

    ProjectFiles &files_;
    std::string top_;
    int attempts_ = 0;
};

} // namespace

ScriptReading readCMakeProject(const std::string &path, FolderTree &tree) {
    ProjectFiles files(tree, parentOf(path));
    ScriptReading reading = Search(files, std::string(parentOf(path))).run();
    reading.filesRead = files.filesRead();
    for (ScriptProblem &problem : reading.problems)
        if (problem.script.empty()) problem.script = path;
    return reading;
}

} // namespace cudalint
