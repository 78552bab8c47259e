#include "driver/project/files/file_kind.h"

#include "driver/project/files/paths.h"

#include <llvm/ADT/StringSwitch.h>

namespace cudalint {

FileKind kindOfFile(std::string_view path) {
    const llvm::StringRef name = fileNameOf(path);
    const auto [stem, extension] = name.rsplit('.');
    const bool isScript = name == "CMakeLists.txt" || stem.equals_insensitive("makefile") || name == "GNUmakefile";
    return llvm::StringSwitch<FileKind>(extension.lower())
        .Case("cu", FileKind::CudaSource)
        .Case("cuh", FileKind::CudaHeader)
        .Cases({"cpp", "cc", "cxx", "c++", "c"}, FileKind::HostSource)
        .Cases({"h", "hpp", "hh", "hxx", "h++", "inl", "inc", "ipp", "tpp", "tcc", "cuinl"}, FileKind::Header)
        .Case("vcxproj", FileKind::VisualStudioProject)
        .Cases({"mk", "cmake"}, FileKind::BuildScript)
        .Default(isScript ? FileKind::BuildScript : FileKind::Other);
}

} // namespace cudalint
