#include "driver/project/scripts/cmake/cmake_project.h"
#include "driver/project/scripts/header_template.h"
#include "test/fuzz/fuzz_target.h"

namespace cudalint::test {
namespace {

/// A form feed ends the script, and the rest is the template `config.h.in`.
const RegisteredTarget cmakeProject("cmake-project", [](const std::string &input) {
    const auto [script, header] = llvm::StringRef(input).split('\f');
    writeInput("cmake/config.h.in", withAutoconfBlanksMarked(header));
    writeInput("cmake/part/CMakeLists.txt", "add_library(part part.cu)");
    FolderTree tree;
    const ScriptReading reading = readCMakeProject(writeInput("cmake/CMakeLists.txt", script.str()), tree);
    for (const std::string &file : reading.filesRead)
        demand(file.starts_with(fuzzFolder().path("cmake/")), "only the project is read");
    for (const ScriptedTarget &target : reading.targets)
        for (const std::string &source : target.sources) demand(source.starts_with('/'), "a source is absolute");
    for (const GeneratedHeader &generated : reading.generatedHeaders)
        demand(generated.path.starts_with('/'), "a header is absolute");
});

} // namespace
} // namespace cudalint::test
