#include "driver/project/doctor/host_compiler.h"

#include "driver/platform/process.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/toolkit/search_path.h"

#include <llvm/ADT/StringExtras.h>

#include <system_error>

namespace cudalint {

namespace {

using llvm::StringRef;

std::string leadingVersion(StringRef text) {
    return text.take_while([](char c) { return llvm::isDigit(c) || c == '.'; }).str();
}

/// Empty if it cannot be run.
std::string versionOf(const std::string &program) {
    try {
        return leadingVersion(runProgram({program, "-dumpversion"}).out);
    } catch (const std::system_error &) {
        return "";
    }
}

/// 0 if there is none.
int leadingNumber(StringRef text) {
    int number = 0;
    text = text.ltrim();
    return text.consumeInteger(10, number) ? 0 : number;
}

/// From the tests that guard the `#error` lines of `crt/host_config.h`.
int newestSupported(const Toolkit &toolkit, bool isClang) {
    const std::string config = contentsIfReadable(childOf(toolkit.includeDirs[0], "crt/host_config.h"));
    if (isClang) return leadingNumber(StringRef(config).rsplit("__clang_major__ >=").second) - 1;
    return leadingNumber(StringRef(config).split("#if __GNUC__ > ").second);
}

} // namespace

std::optional<HostCompiler> findHostCompiler() {
    for (const StringRef name : {"gcc", "clang"})
        if (const std::vector<std::string> programs = programsOnPath(name); !programs.empty())
            return HostCompiler{programs[0], name == "clang", versionOf(programs[0])};
    return std::nullopt;
}

HostCompiler hostCompilerNamed(std::string_view program) {
    const StringRef name = fileNameOf(program);
    return {std::string(program), name.contains("clang"), leadingVersion(name.rsplit('-').second)};
}

std::optional<SetupFault> checkHostCompiler(const HostCompiler &compiler, const Toolkit &toolkit) {
    const int newest = newestSupported(toolkit, compiler.isClang);
    if (newest <= 0 || leadingNumber(compiler.version) <= newest) return std::nullopt;
    const std::string family = compiler.isClang ? "clang" : "gcc";
    const std::string supported = (compiler.isClang ? "clang++-" : "g++-") + std::to_string(newest);
    return SetupFault{family + " " + compiler.version + " is too new for CUDA " + toolkit.versionText() +
                          ", whose nvcc takes " + family + " up to " + std::to_string(newest),
                      "install " + supported + " and pass '-ccbin " + supported +
                          "' (CMAKE_CUDA_HOST_COMPILER in CMake), or install a newer toolkit"};
}

} // namespace cudalint
