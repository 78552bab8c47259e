#include "driver/project/flags/build_command.h"

#include "driver/project/files/file_kind.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/option_values.h"

namespace cudalint {

namespace {

using llvm::StringRef;

std::string programName(std::string_view word) {
    std::string name = StringRef(fileNameOf(withForwardSlashes(word))).lower();
    if (name.ends_with(".exe")) name.resize(name.size() - 4);
    return name;
}

/// Such as `ccache`, or a word of `cmake -E env NAME=value`.
bool precedesCompiler(const std::string &word) {
    const std::string name = programName(word);
    return word == "-E" || (StringRef(word).contains('=') && isMacroDefinition(word)) ||
           llvm::is_contained({"ccache", "sccache", "buildcache", "distcc", "icecc", "env", "cmake", "time", "nice"},
                              name);
}

BuiltAs languageOf(StringRef compiler, StringRef language, bool isCudaFile) {
    if (language == "hip" || (compiler.contains("hipcc") && language.empty())) return BuiltAs::Hip;
    if (language == "cu" || language == "cuda") return BuiltAs::Cuda;
    // Kokkos' wrapper and NVIDIA's HPC compiler take device code in any file.
    if (compiler.contains("nvcc_wrapper") || compiler == "nvc++") return BuiltAs::Cuda;
    if (!language.empty() && language != "none") return BuiltAs::Host;
    const bool knowsNoCuda =
        compiler == "cl" || compiler.contains("gcc") || (compiler.contains("g++") && !compiler.contains("clang"));
    return isCudaFile && !knowsNoCuda ? BuiltAs::Cuda : BuiltAs::Host;
}

} // namespace

BuildCommand translateCommand(llvm::ArrayRef<std::string> command, std::string_view file, const CommandContext &context,
                              CommandPaths &paths) {
    command = command.drop_while(precedesCompiler);
    const std::string name = command.empty() ? "" : programName(command[0]);
    const StringRef compiler = name;
    const FileKind kind = kindOfFile(file);
    const bool isCudaFile = kind == FileKind::CudaSource || kind == FileKind::CudaHeader;
    const bool isClang = compiler.contains("clang") || compiler == "c++" || compiler == "cc";

    // A wrapper script of unknown name gets nvcc's syntax, which has the others' options too.
    OptionSyntax syntax = OptionSyntax::Nvcc;
    if (compiler == "cl" || compiler.starts_with("clang-cl"))
        syntax = OptionSyntax::Msvc;
    else if (isClang || compiler.contains("gcc") || compiler.contains("g++"))
        syntax = OptionSyntax::Gnu;

    TranslatedArguments translated =
        translateArguments(command.drop_front(command.empty() ? 0 : 1), syntax, context, paths);
    BuildCommand result{languageOf(compiler, translated.language, isCudaFile), std::move(translated.flags)};
    result.flags.fromBuild = true;
    result.flags.builtByClang = result.builtAs == BuiltAs::Cuda && isClang;
    result.flags.hostCompilerIsClang |= result.builtAs == BuiltAs::Host && compiler.contains("clang");
    if (compiler == "nvcc") {
        const std::string program = withForwardSlashes(command[0]);
        const std::string_view programs = parentOf(program);
        if (const int version = fileNameOf(programs) == "bin" ? paths.toolkitVersionOf(parentOf(programs)) : 0)
            result.flags.toolkitVersion = version;
    }
    return result;
}

} // namespace cudalint
