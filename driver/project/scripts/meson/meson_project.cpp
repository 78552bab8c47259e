#include "driver/project/scripts/meson/meson_project.h"

#include "driver/project/files/paths.h"
#include "driver/project/flags/command_line.h"
#include "driver/project/scripts/evaluation/cuda_switches.h"
#include "driver/project/scripts/meson/configured_text.h"
#include "driver/project/scripts/meson/meson_library.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using language::Value;
using llvm::StringRef;

/// Adds the functions that declare what is built. A dependency is a dictionary of its `arguments` and `sources`.
class MesonProject : public MesonLibrary {
public:
    using MesonLibrary::MesonLibrary;

    /// Each folder has a twin in the build folder, which matters only if a header is generated there.
    void dropEmptyBuildFolders() {
        const std::string buildRoot = unescapedPath(buildFolderOf(root));
        for (ScriptedTarget &target : evaluation.reading.targets)
            std::erase_if(target.arguments, [&](StringRef folder) {
                if (!folder.consume_front("-I") && !folder.consume_front("-isystem")) return false;
                return isBelow(folder, buildRoot) &&
                       llvm::none_of(evaluation.reading.generatedHeaders,
                                     [&](const GeneratedHeader &header) { return isBelow(header.path, folder); });
            });
    }

private:
    std::optional<Value> callSymbol(StringRef name, const Arguments &arguments) override {
        if (projectArguments_.kind != Value::List) projectArguments_ = heap.list();
        const auto all = [&] { return heap.list(arguments.positional); };
        if (name == "files") return filesIn(all());
        if (name == "include_directories") {
            Value folders = heap.dict("folders");
            const bool isSystem = arguments.keywords.at("is_system").truth() == true;
            heap.set(folders.object, "arguments", includeArguments(all(), isSystem ? "-isystem" : "-I"));
            return folders;
        }
        if (name == "declare_dependency") return usageOf(arguments, "compile_args");
        if (name == "configure_file") return configureFile(arguments.keywords);
        if (name == "subdir") {
            const llvm::SaveAndRestore inside(directory, evaluation.made(absoluteFrom(directory, arguments.text(0))));
            if (!run(unescapedPath(childOf(directory, "meson.build"))))
                evaluation.complain(holdsUnknown(directory) ? "the name of the folder is not known"
                                                            : "'" + arguments.text(0) + "' has no meson.build");
        } else if (name == "add_project_arguments" || name == "add_global_arguments" ||
                   name == "add_project_dependencies") {
            if (llvm::is_contained(heap.textsOf(arguments.keywords.at("language")), "cuda"))
                for (const Value &item : heap.flatten(all()))
                    heap.append(projectArguments_, item.kind == Value::Dict ? item.at("arguments") : item);
        } else if (name == "custom_target") {
            addTarget(arguments.get(0), filesIn(arguments.keywords.at("input")), arguments.keywords.at("command"));
        } else if (llvm::is_contained({"executable", "library", "static_library", "shared_library", "shared_module",
                                       "both_libraries", "build_target"},
                                      name)) {
            addBuildTarget(arguments);
        } else {
            return MesonLibrary::callSymbol(name, arguments);
        }
        return Value();
    }

    std::optional<Value> callMethod(const Value &owner, StringRef name, const Arguments *arguments) override {
        if (arguments && name == "extension_module") return callSymbol("shared_module", *arguments);
        return MesonLibrary::callMethod(owner, name, arguments);
    }

    Value filesIn(const Value &names) {
        Value files = heap.list();
        for (const std::string &name : heap.textsOf(names))
            heap.append(files, text(holdsUnknown(name) ? name : absoluteFrom(directory, name)));
        return files;
    }

    Value includeArguments(const Value &folders, const std::string &option = "-I") {
        Value arguments = heap.list();
        for (const Value &folder : heap.flatten(folders)) {
            const std::string path = absoluteFrom(directory, folder.asText());
            if (folder.kind == Value::Dict)
                heap.append(arguments, folder.at("arguments"));
            else if (!folder.isKnown())
                heap.append(arguments, text(option + folder.asText()));
            else
                heap.append(arguments, {text(option + buildFolderOf(path)), text(option + path)});
        }
        return arguments;
    }

    /// What a target or a declared dependency has of its own and from its dependencies.
    Value usageOf(const Arguments &given, StringRef keywordOfArguments) {
        const Value arguments = includeArguments(given.keywords.at("include_directories"));
        const Value sources = filesIn(given.keywords.at("sources"));
        for (const Value &dependency : heap.flatten(given.keywords.at("dependencies"))) {
            heap.append(arguments, dependency.at("arguments"));
            heap.append(sources, dependency.at("sources"));
        }
        heap.append(arguments, given.keywords.at(keywordOfArguments));
        Value usage = heap.dict("dependency");
        heap.set(usage.object, "found", Value::ofTruth(true));
        heap.set(usage.object, "arguments", arguments);
        heap.set(usage.object, "sources", sources);
        return usage;
    }

    void addBuildTarget(const Arguments &given) {
        if (given.positional.empty()) return;
        const Value usage = usageOf(given, "cuda_args");
        const Value sources = filesIn(heap.list(llvm::ArrayRef(given.positional).drop_front().vec()));
        heap.append(sources, usage.at("sources"));
        std::map<std::string, std::string> settings = settingsIn(given.keywords.at("override_options"));
        for (const char *name : {"cuda_std", "cuda_args"})
            if (defaults.contains(name)) settings.try_emplace(name, evaluation.made(defaults[name]));
        const Value arguments = heap.listOfTexts(splitCommandLine(settings["cuda_args"], false));
        if (const StringRef standard = StringRef(settings["cuda_std"]).split(',').first;
            !standard.empty() && standard != "none")
            heap.append(arguments, text("-std=" + standard.str()));
        if (given.keywords.at("implicit_include_directories").kind == Value::None ||
            given.keywords.at("implicit_include_directories").truth() == true)
            heap.append(arguments, includeArguments(text(".")));
        heap.append(arguments, {projectArguments_, usage.at("arguments")});
        addTarget(given.get(0), sources, arguments);
    }

    void addTarget(const Value &name, const Value &sources, const Value &arguments) {
        ScriptedTarget target{.name = name.kind == Value::None ? "" : name.asText(),
                              .script = evaluation.line.script.str(),
                              .directory = buildFolderOf(root)};
        for (const std::string &path : heap.textsOf(sources))
            if (kindOfFile(path) == FileKind::CudaSource && evaluation.entryAt(path)) target.sources.push_back(path);
        if (target.sources.empty()) return;
        target.arguments = heap.textsOf(arguments);
        evaluation.addTarget(std::move(target));
    }

    Value configureFile(const Value &keywords) {
        const std::string path = absoluteFrom(buildFolderOf(directory), keywords.at("output").asText());
        const FileKind kind = kindOfFile(path);
        if (kind != FileKind::Header && kind != FileKind::CudaHeader) return {};
        const Value data = keywords.at("configuration");
        const std::vector<std::string> inputs = heap.textsOf(filesIn(keywords.at("input")));
        const bool copies = keywords.at("copy").truth() == true && !inputs.empty();
        const auto input = inputs.empty() ? std::nullopt : evaluation.read(unescapedPath(inputs[0]));
        if (holdsUnknown(path) || (data.kind != Value::Dict && !copies) || (!inputs.empty() && !input)) {
            evaluation.complain("the header cannot be made without running the build");
            return {};
        }
        heap.spendOn(data.items());
        GeneratedHeader header{unescapedPath(path), (input ? input->first.script : evaluation.line.script).str()};
        header.text = !input   ? configuredHeader(data)
                      : copies ? input->second.str()
                               : configuredText(input->second, data, keywords.at("format").text, evaluation);
        evaluation.spend(header.text.size() / 16 + 8 * evaluation.reading.generatedHeaders.size());
        std::erase_if(evaluation.reading.generatedHeaders,
                      [&](const GeneratedHeader &old) { return old.path == header.path; });
        evaluation.reading.generatedHeaders.push_back(std::move(header));
        return text(path);
    }

    Value projectArguments_;
};

} // namespace

ScriptReading readMesonProject(const std::string &path, FolderTree &tree) {
    return readWithCudaOn(tree, [&](Evaluation &evaluation) {
        MesonProject project(evaluation, path);
        evaluation.bounded([&] { project.run(path); });
        project.dropEmptyBuildFolders();
    });
}

} // namespace cudalint
