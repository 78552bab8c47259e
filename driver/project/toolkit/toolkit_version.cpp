#include "driver/project/toolkit/toolkit_version.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"

#include <llvm/ADT/StringRef.h>

namespace cudalint {

namespace {

using llvm::StringRef;

int definedNumber(const std::string &header, StringRef name) {
    const std::string text = contentsIfReadable(header);
    int number = 0;
    StringRef value = StringRef(text).split("#define " + name.str()).second.ltrim();
    return value.consumeInteger(10, number) ? 0 : number;
}

} // namespace

int toolkitVersionInHeaders(std::string_view folder) {
    const int version = definedNumber(childOf(folder, "cuda_runtime_api.h"), "CUDART_VERSION");
    return version != 0 ? version : definedNumber(childOf(folder, "cuda.h"), "CUDA_VERSION");
}

int toolkitVersionInPath(std::string_view folder) {
    const std::string path = absoluteFrom("/", withForwardSlashes(folder));
    StringRef root = path;
    root.consume_back("/cccl");
    root.consume_back_insensitive("/include");
    if (fileNameOf(parentOf(root)) == "targets") root = parentOf(parentOf(root));
    if (const int version = toolkitVersionInName(fileNameOf(root))) return version;
    const std::string_view above = fileNameOf(parentOf(root));
    return toolkitVersionInName(above) == 0 ? toolkitVersionInName(childOf(above, fileNameOf(root))) : 0;
}

int toolkitVersionInName(std::string_view name) {
    constexpr StringRef separators = "-_ /";
    StringRef rest = name;
    if (!rest.consume_front_insensitive("cuda")) return 0;
    rest = rest.ltrim(separators);
    rest.consume_front_insensitive("toolkit");
    rest = rest.ltrim(separators);
    rest.consume_front_insensitive("v");
    unsigned major = 0;
    unsigned minor = 0;
    if (rest.consumeInteger(10, major) || !rest.consume_front(".") || rest.consumeInteger(10, minor)) return 0;
    return major < 100 && minor < 100 ? static_cast<int>(major * 1000 + minor * 10) : 0;
}

} // namespace cudalint
