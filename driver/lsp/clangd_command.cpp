#include "driver/lsp/clangd_command.h"

#include "checks/wording.h"
#include "driver/frontend/builtin_files.h"
#include "driver/project/files/paths.h"

namespace cudalint::lsp {
namespace {

constexpr std::string_view prefaceName = "clangd.h";
constexpr std::string_view preface = R"(// Lets clangd read CUDA without a toolkit.
#pragma clang system_header

// Clang declares these for the host itself, so they come before the prelude makes all functions callable anywhere.
#include <exception>
#include <new>
#define __CLANG_CUDA_WRAPPERS_NEW

#undef __CUDA__
#define __CUDACC__
#include "prelude.h"
)";

} // namespace

ClangdCommands::ClangdCommands(const LintOptions &options, std::string headerFolder)
    : toolkit_(options.toolkit()), headerFolder_(std::move(headerFolder)) {}

std::vector<std::string> ClangdCommands::commandFor(const std::string &file, const CompileFlags &flags) const {
    // The host's side needs no architecture that clangd would have to know. The headers are named here, since Clang's
    // own search takes only a whole toolkit, and any version from 9.2 on picks today's launch function.
    std::vector<std::string> command = {"clang++",    "-xcuda",  "--cuda-host-only",         "-nocudainc",
                                        "-nocudalib", "-Xclang", "-target-sdk-version=12.9", "-ferror-limit=0"};
    const auto add = [&](std::initializer_list<std::string> more) { command.insert(command.end(), more); };
    add({"-Wno-unknown-cuda-version", "-Wno-ignored-attributes", "-Wno-unknown-attributes",
         "-Wno-pragma-once-outside-header"});
    add({"-std=" + (flags.standard.empty() ? "c++17" : flags.standard)});
    llvm::append_range(command, flags.languageOptions);
    if (flags.relocatableDeviceCode) add({"-fgpu-rdc"});
    // Clang can do both anyway, and code tests for them only to demand them.
    add({"-D__CUDACC_EXTENDED_LAMBDA__", "-D__CUDACC_RELAXED_CONSTEXPR__"});
    llvm::append_range(command, flags.macros);

    for (const std::string &folder : flags.quoteIncludeDirs) add({"-iquote", folder});
    for (const std::string &folder : flags.includeDirs) add({"-I", folder});
    for (const std::string &folder : flags.systemIncludeDirs) add({"-isystem", folder});
    if (toolkit_) {
        // Ahead of the C++ library, that folder would break its `#include_next`.
        for (const std::string &folder : toolkit_->includeDirs)
            if (folder != "/usr/include") add({"-isystem", folder});
        add({"-include", "__clang_cuda_runtime_wrapper.h"});
    } else {
        add({phrase("-D__CUDACC_VER_MAJOR__={0}", builtinToolkitVersion / 1000),
             phrase("-D__CUDACC_VER_MINOR__={0}", builtinToolkitVersion % 1000 / 10)});
        add({"-isystem", childOf(headerFolder_, "include"), "-include", childOf(headerFolder_, prefaceName)});
        add({"-idirafter", childOf(headerFolder_, "libraries")});
    }
    for (const std::string &header : flags.forcedIncludes) add({"-include", header});
    add({file});
    return command;
}

std::map<std::string, std::string_view> ClangdCommands::headers() const {
    if (toolkit_) return {};
    std::map<std::string, std::string_view> headers = {{childOf(headerFolder_, prefaceName), preface}};
    for (const BuiltinFile &file : builtinFiles()) headers[childOf(headerFolder_, file.name)] = file.text;
    return headers;
}

} // namespace cudalint::lsp
