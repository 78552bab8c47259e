#include "driver/project/scripts/python/setup_py.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/evaluation/cuda_switches.h"
#include "driver/project/scripts/python/python_library.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using language::Arguments;
using language::Value;
using llvm::StringRef;

/// Adds setuptools' extensions, and a PyTorch that was built for CUDA.
class SetupScript : public PythonLibrary {
public:
    using PythonLibrary::PythonLibrary;

    /// After the run, since a script may change an extension that it has made.
    void addTargets() {
        for (const Value &extension : extensions_) addTarget(extension);
    }

private:
    std::optional<Value> constant(StringRef name) override {
        if (!name.starts_with("torch.")) return PythonLibrary::constant(name);
        const StringRef last = name.rsplit('.').second;
        // Only that these are set is known.
        if (last == "CUDA_HOME") return text(unknownMark() + "/.");
        if (name == "torch.version.cuda") return text(unknownMark() + "." + unknownMark());
        if (name == "torch.version.hip" || last == "ROCM_HOME") return Value::none();
        if (last == "IS_HIP_EXTENSION" || last == "IS_WINDOWS" || last == "IS_MACOS") return Value::ofTruth(false);
        return std::nullopt;
    }

    std::optional<Value> callSymbol(StringRef name, const Arguments &arguments) override {
        if (name.ends_with("cuda.is_available") || name.ends_with("cuda.is_built")) return Value::ofTruth(true);
        const StringRef last = name.substr(name.rfind('.') + 1);
        if (!llvm::is_contained({"Extension", "CUDAExtension", "CppExtension"}, last))
            return PythonLibrary::callSymbol(name, arguments);
        Value extension = heap.dict(last.str());
        for (const char *field : {"include_dirs", "define_macros", "undef_macros", "extra_compile_args"})
            heap.set(extension.object, field, heap.list());
        heap.update(extension, arguments.keywords);
        for (const auto &[field, value] :
             llvm::zip(std::array{"name", "sources", "include_dirs"}, arguments.positional))
            heap.set(extension.object, field, value);
        extensions_.push_back(extension);
        return extension;
    }

    std::vector<std::string> argumentsOf(const Value &extension) {
        std::vector<std::string> arguments;
        for (const std::string &folder : heap.textsOf(extension.at("include_dirs"))) arguments.push_back("-I" + folder);
        if (const Value macros = extension.at("define_macros"); macros.kind != Value::None)
            for (const Value &macro : sequenceOf(macros))
                arguments.push_back("-D" + llvm::join(heap.textsOf(macro), "="));
        for (const std::string &macro : heap.textsOf(extension.at("undef_macros"))) arguments.push_back("-U" + macro);
        const bool isOfTorch = extension.text != "Extension";
        if (isOfTorch) {
            const std::string name = extension.at("name").asText();
            arguments.insert(arguments.end(),
                             {"-D__CUDA_NO_HALF_OPERATORS__", "-D__CUDA_NO_HALF_CONVERSIONS__",
                              "-D__CUDA_NO_BFLOAT16_CONVERSIONS__", "-D__CUDA_NO_HALF2_OPERATORS__",
                              "--expt-relaxed-constexpr", "-std=c++17", "-DTORCH_API_INCLUDE_EXTENSION_H",
                              "-DTORCH_EXTENSION_NAME=" + name.substr(name.rfind('.') + 1)});
        }
        const Value extra = extension.at("extra_compile_args");
        llvm::append_range(arguments, heap.textsOf(extra.kind == Value::Dict ? extra.at("nvcc") : extra));
        return arguments;
    }

    void addTarget(const Value &extension) {
        ScriptedTarget target{.name = extension.at("name").asText(), .script = script, .directory = directory};
        bool hasUnknownSource = false;
        for (const std::string &source : heap.textsOf(extension.at("sources"))) {
            const std::string path = absoluteFrom(directory, source);
            hasUnknownSource |= holdsUnknown(source);
            if (kindOfFile(path) == FileKind::CudaSource && evaluation.entryAt(path)) target.sources.push_back(path);
        }
        if (target.sources.empty() && (!hasUnknownSource || extension.text != "CUDAExtension")) return;
        target.arguments = argumentsOf(extension);
        evaluation.addTarget(std::move(target));
    }

    std::vector<Value> extensions_;
};

} // namespace

ScriptReading readSetupPy(const std::string &path, FolderTree &tree) {
    return readWithCudaOn(tree, [&](Evaluation &evaluation) {
        SetupScript script(evaluation, path);
        evaluation.bounded([&] { script.run(path); });
        evaluation.bounded([&] { script.addTargets(); });
    });
}

} // namespace cudalint
