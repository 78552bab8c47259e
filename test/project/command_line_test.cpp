#include "driver/project/flags/build_command.h"
#include "test/project/project_fixture.h"

#include <random>

namespace cudalint::test {
namespace {

class CommandLine : public ProjectFixture {
protected:
    BuildCommand translate(const std::string &command, const std::string &file = "a.cu") const {
        CommandPaths paths;
        return translateCommand(splitCommandLine(command, false), file, {.directory = path()}, paths);
    }

    CompileFlags nvcc(const std::string &arguments) const { return translate("nvcc " + arguments).flags; }

    std::string userError(const std::string &arguments) const {
        write("a.cu");
        return errorOf([&] { plan({""}, splitCommandLine(arguments, false)); });
    }
};

TEST_F(CommandLine, TakesEverySpellingOfAPath) {
    writeEmpty({"d/pre.h", "x,y/h.h"});
    const CompileFlags flags = nvcc("-I a -Ib -I=c --include-path=d,e --include-path 'é f' -Ia -Ix,y -isystem s "
                                    "-isystem=t -isystem/u -include pre.h --pre-include=cstdint");
    EXPECT_THAT(flags.includeDirs,
                ElementsAre(path("a"), path("b"), path("c"), path("d"), path("e"), path("é f"), path("x,y")));
    EXPECT_THAT(flags.systemIncludeDirs, ElementsAre(path("s"), path("t"), "/u"));
    EXPECT_THAT(flags.forcedIncludes, ElementsAre(path("d/pre.h"), "cstdint"));
}

TEST_F(CommandLine, SplitsMacrosAsNvccDoes) {
    EXPECT_THAT(nvcc(R"(-DA=1,B -D C=1\\,2 -DD=\"x,y\" -UA --define-macro=E "-DF(a,b)=a" -DG=\\\"s\\\" -D1)").macros,
                ElementsAre("-DA=1", "-DB", "-DC=1,2", "-DD=\"x,y\"", "-UA", "-DE", "-DF(a,b)=a", "-DG=\"s\""));
    EXPECT_THAT(translate("clang++ -DA=1,B").flags.macros, ElementsAre("-DA=1,B"));
}

TEST_F(CommandLine, TakesTheNewestArchitecture) {
    EXPECT_EQ(
        nvcc(
            "-gencode arch=compute_90a,code=sm_90a --generate-code=arch=compute_90,code=[compute_90,sm_90] -arch=sm_75")
            .arch,
        "sm_90a");
    EXPECT_EQ(nvcc("-gencode=arch=compute_100,code=sm_103 -arch sm_86").arch, "sm_100");
    EXPECT_EQ(nvcc("-arch=native -arch=all").arch, "");
}

TEST_F(CommandLine, ListsEveryArchitectureOnce) {
    EXPECT_THAT(
        nvcc("-gencode arch=compute_90a,code=sm_90a -arch=sm_100 -gencode arch=compute_90,code=sm_90 -arch=sm_75")
            .archList,
        ElementsAre(750, 900, 1000));
}

TEST_F(CommandLine, FindsTheVersionOfTheBuildsToolkit) {
    write("env/include/cuda_runtime_api.h", "#define CUDART_VERSION  12060\n");
    writeEmpty({"env/include/cuda_runtime.h", "env/include/driver_types.h"});
    const std::vector<std::pair<std::string, int>> cases = {
        {"ccache /gone/cuda-11.8/bin/nvcc -I/gone/cuda-10.2/include", 11080},
        {R"('C:\\NVIDIA GPU Computing Toolkit\\CUDA\\v9.1\\bin\\nvcc.exe')", 9010},
        {"nvcc -isystem /apps/CUDA/12.2.2/targets/x86_64-linux/include", 12020},
        {"clang++ --cuda-path=/gone/cuda-12.1/", 12010},
        {path("env/bin/nvcc"), 12060},
        {"nvcc -I/gone/cuda-11.8/app/include -I/gone/cuda-samples-11.6/include -I/gone/fft-cuda-2.1/include", 0},
        {"/gone/cuda/bin/nvcc", 0}};
    for (const auto &[command, version] : cases) EXPECT_EQ(translate(command).flags.toolkitVersion, version) << command;
}

TEST_F(CommandLine, KnowsWhereClangCompilesHostCode) {
    EXPECT_TRUE(nvcc("-ccbin=/usr/bin/clang++-18").hostCompilerIsClang);
    EXPECT_TRUE(translate("clang++ -c", "a.cpp").flags.hostCompilerIsClang);
    EXPECT_FALSE(nvcc("-ccbin /opt/clang/g++").hostCompilerIsClang);
    EXPECT_FALSE(translate("c++ -c", "a.cpp").flags.hostCompilerIsClang);
}

TEST_F(CommandLine, ReadsSwitchesAndHostOptions) {
    const CompileFlags expected{.systemIncludeDirs = {"/s"},
                                .macros = {"-DH", "-DI"},
                                .languageOptions = {"-fopenmp"},
                                .standard = "c++20",
                                .fromBuild = true,
                                .relaxedConstexpr = true,
                                .extendedLambda = true,
                                .relocatableDeviceCode = true,
                                .perThreadDefaultStream = true};
    EXPECT_EQ(translate("env A=/b ccache /opt/bin/nvcc --std c++20 -dc --expt-extended-lambda --expt-relaxed-constexpr "
                        "--default-stream per-thread -Xcompiler '-Wall -DH' -Xcompiler=-fopenmp,-DI "
                        "-Xcompiler -isystem -Xcompiler /s")
                  .flags,
              expected);
    EXPECT_FALSE(nvcc("-rdc=true -rdc false").relocatableDeviceCode);
}

TEST_F(CommandLine, LetsNothingElseThrough) {
    EXPECT_EQ(nvcc("-o -DA -Xptxas -DB -MT -DC -Xlinker -Ix -ccbin -DD -fplugin=evil.so -Xcompiler -fplugin=evil.so "
                   "-Xclang -load -Xclang evil.so -march=evil -ftemplate-depth=x -include-pch p.pch"),
              CompileFlags{.fromBuild = true});
}

TEST_F(CommandLine, DropsTheToolkitsOwnFolders) {
    writeEmpty({"cuda/cuda_runtime.h", "cuda/driver_types.h", "cuda/cccl/x", "stub/cuda_runtime.h"});
    EXPECT_THAT(nvcc("-Icuda -Icuda/cccl -Istub -I/usr/local/cuda-1.0/include").includeDirs, ElementsAre(path("stub")));
}

TEST_F(CommandLine, ReadsResponseFiles) {
    write("sub/a.rsp", "\xEF\xBB\xBF-I\"my dir\"\r\n-DA\r\n@b.rsp\r\n");
    write("b.rsp", "-DB");
    const CompileFlags flags = nvcc("--options-file sub/a.rsp -optf=b.rsp");
    EXPECT_THAT(flags.includeDirs, ElementsAre(path("my dir")));
    EXPECT_THAT(flags.macros, ElementsAre("-DA", "-DB", "-DB"));
    write("loop.rsp", "@loop.rsp");
    EXPECT_EQ(errorOf([&] { nvcc("@loop.rsp"); }), path("loop.rsp") + ": the response file includes itself");
    EXPECT_THAT(errorOf([&] { nvcc("@gone.rsp"); }), HasSubstr(path("gone.rsp") + ": cannot read the response file"));
}

TEST_F(CommandLine, KnowsOtherCompilers) {
    const BuildCommand clang =
        translate("sccache clang++-22 -x cuda --cuda-gpu-arch=sm_80 -fgpu-rdc -std=gnu++1z", "a.cpp");
    EXPECT_EQ(clang.builtAs, BuiltAs::Cuda);
    EXPECT_EQ(clang.flags, (CompileFlags{.standard = "gnu++17",
                                         .arch = "sm_80",
                                         .archList = {800},
                                         .fromBuild = true,
                                         .relocatableDeviceCode = true,
                                         .builtByClang = true}));
    const BuildCommand cl = translate("cl.exe /MT /DA /std:c++20 /openmp /Users/a.cu");
    EXPECT_EQ(cl.builtAs, BuiltAs::Host);
    EXPECT_EQ(
        cl.flags,
        (CompileFlags{.macros = {"-DA"}, .languageOptions = {"-fopenmp"}, .standard = "c++20", .fromBuild = true}));
    EXPECT_EQ(translate("c++ -x c++").builtAs, BuiltAs::Host);
    EXPECT_EQ(translate("./wrapper.sh -c").builtAs, BuiltAs::Cuda);
}

TEST_F(CommandLine, TellsTheUserWhatCannotBeHonoured) {
    EXPECT_EQ(userError("-O3 -O 2 -Wall -Werror all-warnings -g -G -lineinfo -lcublas -L/x -o a -t4 -Xcompiler -fPIC "
                        "--use_fast_math --arch sm_90a -arch=native x.o"),
              "no error");
    EXPECT_THAT(userError("--arch sm_99"), HasSubstr("unknown GPU architecture 'sm_99'"));
    EXPECT_THAT(userError("-std=c++18"), HasSubstr("unknown C++ standard 'c++18'"));
    EXPECT_THAT(userError("-fplugin=x.so"), HasSubstr("unknown compiler option '-fplugin=x.so'"));
    EXPECT_THAT(userError("-traditional-cpp"), HasSubstr("unknown compiler option"));
    EXPECT_THAT(userError("-Xclang -ast-dump"), HasSubstr("unknown compiler option '-ast-dump'"));
    EXPECT_THAT(userError("-I"), HasSubstr("needs a value"));
    EXPECT_THAT(userError("b.cu"), HasSubstr("go before '--'"));
}

TEST_F(CommandLine, RandomLinesYieldOnlyWellFormedFlags) {
    const std::vector<std::string> pieces = {" ",
                                             " ",
                                             " ",
                                             " -",
                                             "=",
                                             ",",
                                             "\"",
                                             "'",
                                             "\\",
                                             "\n",
                                             "é",
                                             "\xFF",
                                             "(",
                                             "/",
                                             "..",
                                             "@",
                                             "a",
                                             "1",
                                             "C:\\",
                                             " -I",
                                             " -D",
                                             " -U",
                                             " -isystem",
                                             " -include",
                                             " -Xcompiler",
                                             " -Xclang",
                                             " -Wp,",
                                             " -gencode",
                                             "arch=",
                                             "sm_90",
                                             " -arch",
                                             " -std",
                                             "c++17",
                                             " -x",
                                             " -optf",
                                             " -march",
                                             " -ftemplate-depth",
                                             " -fplugin=",
                                             " -o",
                                             " -fopenmp"};
    const std::vector<std::string> compilers = {"nvcc", "clang++", "cl", "ccache", ""};
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
    for (int round = 0; round < 5000; ++round) {
        std::string line = compilers[random() % compilers.size()] + " ";
        for (size_t count = random() % 25; count > 0; --count) line += pieces[random() % pieces.size()];
        SCOPED_TRACE(line);
        const CommandContext context{.directory = path(), .windows = random() % 2 == 0, .strict = random() % 4 == 0};
        CommandPaths paths;
        CompileFlags flags;
        errorOf(
            [&] { flags = translateCommand(splitCommandLine(line, context.windows), "a.cu", context, paths).flags; });
        for (const auto *folders : {&flags.includeDirs, &flags.systemIncludeDirs})
            for (const std::string &folder : *folders) ASSERT_TRUE(folder.starts_with('/')) << folder;
        for (const std::string &header : flags.forcedIncludes)
            ASSERT_TRUE(header.find_first_not_of("-@") == 0) << header;
        for (const std::string &macro : flags.macros) ASSERT_THAT(macro, testing::ContainsRegex("^-[DU][A-Za-z_]"));
        for (const std::string &option : flags.languageOptions)
            ASSERT_TRUE(option == "-fopenmp" || option.starts_with("-ftemplate-depth=1")) << option;
        ASSERT_THAT(flags.standard, testing::AnyOf("", "c++17"));
        ASSERT_TRUE(flags.arch.empty() || flags.arch.starts_with("sm_90"));
    }
}

} // namespace
} // namespace cudalint::test
