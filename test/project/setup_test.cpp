#include "driver/project/doctor/doctor.h"
#include "driver/project/toolkit/toolkit.h"
#include "test/project/project_fixture.h"

#include <sstream>

namespace cudalint::test {
namespace {

class Toolkits : public ProjectFixture {
protected:
    Toolkits() {
        for (const char *name : {"CUDA_PATH", "CUDA_HOME", "NVCC_CCBIN", "TMPDIR", "TEMP", "TMP"})
            setVariable(name, "");
        setVariable("PATH", path(".bin"));
    }

    void writeHeaders(const std::string &folder, int version) const {
        write(folder + "/cuda_runtime.h");
        write(folder + "/cuda_runtime_api.h", "#define CUDART_VERSION  " + std::to_string(version) + "\n");
        write(folder + "/crt/host_config.h", "#if __GNUC__ > 14\n#error\n#endif\n#if (__clang_major__ >= 20)\n");
    }
};

TEST_F(Toolkits, AreTriedInOrder) {
    for (const std::string name : {"a", "b", "c", "d"}) writeHeaders(name + "/include", 12090);
    writeProgram("d/bin/nvcc", "");
    std::filesystem::create_directory(path(".bin"));
    std::filesystem::create_symlink(path("d/bin/nvcc"), path(".bin/nvcc"));
    setVariable("CUDA_PATH", path("nowhere"));
    EXPECT_EQ(findToolkit("")->nvcc, path("d/bin/nvcc"));
    setVariable("CUDA_HOME", path("c"));
    EXPECT_EQ(findToolkit("")->foundBy, "CUDA_HOME");
    setVariable("CUDA_PATH", path("b"));
    EXPECT_EQ(findToolkit("")->root, path("b"));
    EXPECT_EQ(findToolkit(path("a"))->root, path("a"));
    EXPECT_EQ(findToolkit(path("a"))->versionText(), "12.9");
    EXPECT_THAT(errorOf([&] { findToolkit(path()); }), HasSubstr("not a CUDA toolkit"));
}

TEST_F(Toolkits, ComeInCondaAndDebianLayouts) {
    for (const std::string target : {"x86_64-linux", "sbsa-linux"}) {
        writeHeaders("conda/targets/" + target + "/include", 13020);
        write("conda/targets/" + target + "/include/cccl/x");
    }
    const Toolkit conda = *findToolkit(path("conda"));
    EXPECT_THAT(conda.includeDirs, ElementsAre(testing::EndsWith("-linux/include"), testing::EndsWith("/cccl")));
    EXPECT_EQ(conda.version, 13020);
    EXPECT_EQ(conda.nvcc, "");

    writeHeaders("usr/include", 11080);
    write("usr/lib/cuda/version.txt");
    writeProgram("usr/bin/nvcc", "");
    for (const char *root : {"usr", "usr/lib/cuda"}) {
        EXPECT_THAT(findToolkit(path(root))->includeDirs, ElementsAre(path("usr/include")));
        EXPECT_EQ(findToolkit(path(root))->nvcc, path("usr/bin/nvcc"));
    }
}

class Doctor : public Toolkits {
protected:
    Doctor() {
        writeHeaders(".cuda/include", 12090);
        writeProgram(".cuda/bin/nvcc", "");
        writeProgram(".bin/gcc", "echo 14");
    }

    std::string report(int expectedStatus, bool noToolkit = false) const {
        std::ostringstream out;
        EXPECT_EQ(runDoctor({.paths = {path()}}, path(".cuda"), noToolkit, out), expectedStatus) << out.str();
        return out.str();
    }
};

TEST_F(Doctor, ShowsASoundSetUp) {
    write("a.cu");
    write("build/compile_commands.json", R"([{"directory": "@ROOT@", "file": "a.cu", "command": "nvcc -arch=sm_52"}])");
    write("Makefile", "# -arch=sm_10\nifeq ($(CUDA_VERSION),6)\nARCH = sm_20\nendif\n");
    write("CMakeLists.txt",
          "project(p LANGUAGES\n CXX CUDA)\nadd_executable(p a.cu)\nif(CMAKE_CUDA_HOST_COMPILER STREQUAL x)\nendif()");
    EXPECT_THAT(report(0), testing::AllOf(HasSubstr("CUDA 12.9"), HasSubstr(path(".bin/gcc") + ", version 14"),
                                          HasSubstr(path("build/compile_commands.json")), HasSubstr("No faults")));
    EXPECT_THAT(report(0, true), HasSubstr("built-in declarations"));
}

TEST_F(Doctor, NamesBadTemporaryFolders) {
    setVariable("TMPDIR", path("gone"));
    setVariable("TEMP", "/tmp;/var/tmp");
    setVariable("TMP", "C:\\Users\\José\\Temp");
    EXPECT_THAT(report(1), testing::AllOf(HasSubstr("does not exist"), HasSubstr("';' list"), HasSubstr("not ASCII")));
}

TEST_F(Doctor, NamesAHostCompilerThatIsTooNew) {
    writeProgram(".bin/gcc", "echo 15.1.0");
    EXPECT_THAT(report(1), HasSubstr("gcc 15.1.0 is too new for CUDA 12.9, whose nvcc takes gcc up to 14"));
    write("Makefile", "FLAGS = -allow-unsupported-compiler");
    report(0);
}

TEST_F(Doctor, DoesNotRunTheBuildsCompiler) {
    writeProgram("tools/clang++-21", ": > @ROOT@/ran");
    write("Makefile", "FLAGS = -ccbin @ROOT@/tools/clang++-21");
    EXPECT_THAT(report(1), HasSubstr("takes clang up to 19"));
    EXPECT_FALSE(std::filesystem::exists(path("ran")));
}

TEST_F(Doctor, NamesWhatTheBuildAsksForInVain) {
    writeEmpty({"a.cu", "b.cu", "c.cu"});
    write("Makefile", "\nall:\n\tnvcc -arch=sm_10 -deviceemu a.cu -lcutil_x86_64\n");
    write("CMakeLists.txt", "project(p CXX)\nset(CMAKE_CUDA_ARCHITECTURES 35-real 80)\nadd_executable(p a.cu)");
    write("p.vcxproj", R"(<Project><ItemGroup><ClCompile Include="b.cu"/><None Include="c.cu"/></ItemGroup>
        <ItemDefinitionGroup><Link><AdditionalDependencies>cutil32D.lib</AdditionalDependencies></Link></ItemDefinitionGroup></Project>)");
    const std::string text = report(1);
    for (const char *fault :
         {"Makefile:3 asks for sm_10,", "Makefile:3 asks for device emulation", "links -lcutil_x86_64",
          "CMakeLists.txt:2 asks for sm_35,", "does not enable CUDA", "p.vcxproj:2 links cutil32D.lib",
          "b.cu is given to the host compiler", "c.cu is a None item", "8 faults"})
        EXPECT_THAT(text, HasSubstr(fault));
}

} // namespace
} // namespace cudalint::test
