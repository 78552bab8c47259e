#include "driver/project/scripts/evaluation/unknown_text.h"
#include "driver/project/scripts/make/makefile.h"
#include "driver/project/scripts/meson/meson_project.h"
#include "driver/project/scripts/python/setup_py.h"
#include "test/fuzz/fuzz_target.h"

namespace cudalint::test {
namespace {

using Reader = ScriptReading (*)(const std::string &, FolderTree &);

void readScript(Reader reader, const std::string &name, const std::string &input) {
    writeInput("scripted/a.cu", "#ifdef USE_CUDA\n__global__ void kernel() {}\n#endif\n");
    writeInput("scripted/config.h.in", "#mesondefine A\n#cmakedefine B @A@\n#define C ${B}\n");
    FolderTree tree;
    const ScriptReading reading = reader(writeInput("scripted/" + name, input), tree);
    for (const ScriptedTarget &target : reading.targets) {
        demand(target.directory.starts_with('/'), "a folder is absolute");
        for (const std::string &source : target.sources) demand(source.starts_with('/'), "a source is absolute");
        for (const std::string &argument : target.arguments) demand(!holdsUnknown(argument), "an argument is known");
    }
    for (const ScriptProblem &problem : reading.problems)
        demand(problem.line > 0 && reading.filesRead.contains(problem.script), "a problem has a place");
}

const RegisteredTarget makefile("makefile",
                                [](const std::string &input) { readScript(readMakefile, "Makefile", input); });
const RegisteredTarget setupPy("setup-py",
                               [](const std::string &input) { readScript(readSetupPy, "setup.py", input); });
const RegisteredTarget meson("meson",
                             [](const std::string &input) { readScript(readMesonProject, "meson.build", input); });

} // namespace
} // namespace cudalint::test
