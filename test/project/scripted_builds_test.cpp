#include "test/project/project_fixture.h"

namespace cudalint::test {
namespace {

class ScriptedFlags : public ProjectFixture {
protected:
    Job jobOf(const std::string &file) const { return plan({file}).jobs.at(0); }
};

TEST_F(ScriptedFlags, SayWhereTheyComeFrom) {
    const std::string script = write("CMakeLists.txt", "option(FAST \"\" OFF)\nif(FAST)\ninclude(gpu.cmake)\nendif()");
    write("gpu.cmake", "enable_language(CUDA)\nadd_library(k a.cu)\ntarget_compile_definitions(k PRIVATE GPU)");
    write("a.cu");
    Planner planner({.paths = {path()}});
    const Job job = planner.plan().jobs.at(0);
    EXPECT_EQ(job.flags, CompileFlags{.macros = {"-DGPU"}});
    EXPECT_EQ(job.flagsOrigin, script + " (target k, assuming FAST=ON)");
    EXPECT_THAT(planner.filesRead(), ElementsAre(script, path("gpu.cmake")));
}

TEST_F(ScriptedFlags, GiveWayToADatabase) {
    write("CMakeLists.txt", "project(p CUDA)\nadd_definitions(-DSCRIPT)\nadd_library(k a.cu)");
    write("compile_commands.json", R"([{"directory": "@ROOT@", "file": "a.cu", "command": "nvcc -DREAL a.cu"}])");
    write("a.cu");
    EXPECT_THAT(jobOf("a.cu").flags.macros, ElementsAre("-DREAL"));
}

TEST_F(ScriptedFlags, OfTheNearestTargetServeAFileThatNoneLists) {
    write("CMakeLists.txt", "project(p CUDA)\nadd_subdirectory(off)\nadd_library(x x/a.cu)\nadd_library(y y/a.cu)\n"
                            "target_compile_definitions(x PRIVATE X)\ntarget_compile_definitions(y PRIVATE Y)");
    write("off/CMakeLists.txt", "add_definitions(-DFOLDER)\nif(WIN32)\nadd_library(o a.cu)\nendif()");
    write("y/part/CMakeLists.txt", "add_library(part a.cu)");
    write("y/whole/CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.20)\nproject(w CUDA)\nadd_definitions(-DWHOLE)\nadd_library(w a.cu)");
    writeEmpty({"x/b.cuh", "y/part/a.cu", "y/whole/a.cu", "off/a.cu"});
    EXPECT_THAT(jobOf("x/b.cuh").flags.macros, ElementsAre("-DX"));
    EXPECT_THAT(jobOf("x/b.cuh").flagsOrigin, testing::StartsWith("borrowed from"));
    EXPECT_THAT(jobOf("y/part/a.cu").flags.macros, ElementsAre("-DY"));
    EXPECT_THAT(jobOf("y/whole/a.cu").flags.macros, ElementsAre("-DWHOLE"));
    EXPECT_THAT(jobOf("off/a.cu").flags.macros, ElementsAre("-DFOLDER"));
}

TEST_F(ScriptedFlags, AreEqualWhereTheDifferencesCannotMatter) {
    write("CMakeLists.txt", R"(project(p CUDA)
        add_library(a a.cu)
        target_compile_options(a PRIVATE -DB -DA=1 -DA=2 -DC -UC -DMODULE=a -DNDEBUG -arch=sm_35 -include nowhere.h)
        target_include_directories(a PRIVATE inc absent /usr/include)
        add_library(b b.cu)
        target_compile_options(b PRIVATE -DA=2 -DB -I${CMAKE_SOURCE_DIR}/inc))");
    writeEmpty({"a.cu", "b.cu", "inc/a.h"});
    const CompileFlags expected{.includeDirs = {path("inc")}, .macros = {"-DA=2", "-DB"}};
    EXPECT_EQ(jobOf("a.cu").flags, expected);
    EXPECT_EQ(jobOf("b.cu").flags, expected);
    write("a.cu", "#include <a.h>");
    write("inc/a.h", "int MODULE;");
    EXPECT_THAT(jobOf("a.cu").flags.macros, testing::Contains("-DMODULE=a"));
}

TEST_F(ScriptedFlags, LackAPrivateFolderThatTheSearchOfTheTreeWouldFind) {
    for (const std::string sample : {"plain", "hidden"}) {
        write(sample + "/CMakeLists.txt", "project(p CUDA)\ninclude_directories(inc)\nadd_library(a src/a.cu)");
        writeEmpty({sample + "/src/a.cu", sample + "/inc/kernels.h"});
    }
    write("hidden/src/old/kernels.h");
    EXPECT_THAT(jobOf("plain/src/a.cu").flags.includeDirs, IsEmpty());
    EXPECT_THAT(jobOf("hidden/src/a.cu").flags.includeDirs, ElementsAre(path("hidden/inc")));
}

TEST_F(ScriptedFlags, ComeFromWhicheverKindOfScriptCompilesTheFile) {
    write("CMakeLists.txt", "project(p CUDA)\nadd_definitions(-DCMAKE)\nadd_library(a a.cu)");
    write("make/Makefile", "all: a.cu\n\tnvcc -DMAKE a.cu\n");
    write("rule/Makefile", "%.o: %.cu\n\tnvcc -DRULE -c $<\n");
    write("meson/meson.build", "project('p', 'cuda')\nexecutable('a', 'a.cu', cuda_args: ['-DMESON'])\n");
    write("python/setup.py", "setup(ext_modules=[CUDAExtension('a', ['a.cu'], define_macros=[('PYTHON', None)])])\n");
    for (const auto &[file, macro] : {std::pair("a.cu", "-DCMAKE"),
                                      {"make/a.cu", "-DMAKE"},
                                      {"rule/a.cu", "-DRULE"},
                                      {"meson/a.cu", "-DMESON"},
                                      {"python/a.cu", "-DPYTHON"}}) {
        write(file);
        EXPECT_THAT(jobOf(file).flags.macros, testing::Contains(macro));
    }
}

TEST_F(ScriptedFlags, HaveNoStandardThatIsTooOldForThrust) {
    write("CMakeLists.txt", "project(p CUDA)\nset(CMAKE_CUDA_STANDARD 11)\nadd_library(a a.cu b.cu)");
    write("a.cu");
    write("b.cu", "#include <thrust/sort.h>");
    EXPECT_THAT(jobOf("a.cu").flags.standard, testing::EndsWith("++11"));
    EXPECT_EQ(jobOf("b.cu").flags.standard, "");
}

TEST_F(ScriptedFlags, MakeCudaOfTheCxxFilesThatAreBuiltSo) {
    write("CMakeLists.txt",
          "project(p CUDA)\nadd_library(a a.cpp)\nset_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)");
    write("a.cpp", "__global__ void k() {}");
    EXPECT_THAT(names(plan().jobs), ElementsAre("a.cpp"));
}

TEST_F(ScriptedFlags, FillATemplateThatNoScriptNames) {
    write("a.cu", "#include <lib/config.h>");
    write("inc/lib/config.h.in", "#undef GPU\n#undef HAVE_X\n#undef N\n#define N @N@\n");
    EXPECT_EQ(plan({"a.cu"}, {"-DGPU"}).jobs.at(0).flags.generatedHeaders.at(0),
              (GeneratedHeader{path("inc/lib/config.h"), path("inc/lib/config.h.in"),
                               "#define GPU 1\n\n#undef N\n#define N __cudalint_unknown\n\n"}));
    write("inc/lib/config.h");
    EXPECT_THAT(jobOf("a.cu").flags.generatedHeaders, IsEmpty());
}

} // namespace
} // namespace cudalint::test
