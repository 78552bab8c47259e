#include "test/project/project_fixture.h"

#include <sys/stat.h>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;
using Paths = ProjectFixture;
using Includes = ProjectFixture;
using HostFiles = ProjectFixture;

constexpr const char *kernel = "__global__ void k() {}\n";

TEST_F(Paths, FindsCudaFilesOnceAndSorted) {
    writeEmpty({"z.cu", "mes données/é t é.cu", "b/a.cuh", "b/a.h", "b/a.cpp"});
    const Plan result = plan({"", "z.cu", "b/../b"});
    EXPECT_THAT(names(result.jobs), ElementsAre("b/a.cuh", "mes données/é t é.cu", "z.cu"));
    EXPECT_EQ(result.jobs[0].root, path());
}

TEST_F(Paths, HonoursGitignore) {
    write(".gitignore", "\xEF\xBB\xBF*.gen.cu\r\n!keep.gen.cu\r\n/top.cu  \r\n# a.cu\r\nout/\r\na/**/deep.cu\r\n"
                        "all/**\r\n!all/back.cu\r\n[\r\n\\#x.cu\r\nv[0-9].cu\r\n!out/lost.cu\r\n");
    write("sub/.gitignore", "local.cu\n!mine.gen.cu\n");
    writeEmpty({"a.cu", "x.gen.cu", "keep.gen.cu", "top.cu", "sub/top.cu", "sub/out/o.cu", "a/deep.cu", "a/b/c/deep.cu",
                "b/a/deep.cu", "all/x.cu", "all/back.cu", "#x.cu", "v1.cu", "out/lost.cu", "local.cu", "sub/local.cu",
                "sub/mine.gen.cu"});
    EXPECT_THAT(names(plan().jobs), ElementsAre("a.cu", "all/back.cu", "b/a/deep.cu", "keep.gen.cu", "local.cu",
                                                "sub/mine.gen.cu", "sub/top.cu"));
    EXPECT_THAT(names(plan({"a", "b"}).jobs), ElementsAre("b/a/deep.cu"));
}

TEST_F(Paths, LintsWhatIsNamedThoughIgnored) {
    write(".gitignore", "x.cu\ngen/\nmade/*\n");
    writeEmpty({"x.cu", "gen/in/a.cu", "made/b.cu", ".hidden/c.cu"});
    EXPECT_THAT(names(plan({"x.cu", "gen/in", "made", ".hidden"}).jobs),
                ElementsAre(".hidden/c.cu", "gen/in/a.cu", "made/b.cu", "x.cu"));
}

TEST_F(Paths, SkipsBuildFoldersByEvidenceAndNotByName) {
    writeEmpty({"b1/CMakeCache.txt", "b1/a.cu", "env/pyvenv.cfg", "env/a.cu", "node_modules/a.cu", ".cache/a.cu",
                "build/real.cu", "inplace/CMakeLists.txt", "inplace/CMakeCache.txt", "inplace/a.cu",
                "inplace/CMakeFiles/id.cu"});
    EXPECT_THAT(names(plan().jobs), ElementsAre("build/real.cu", "inplace/a.cu"));
}

TEST_F(Paths, KeepsSourceFoldersThatCMakeHasWrittenIn) {
    writeEmpty({"src/CMakeFiles/progress.marks", "src/a.cu", "src/deep/b.cu", "cleaned/CMakeFiles/cmake.check_cache",
                "cleaned/made.cu"});
    EXPECT_THAT(names(plan().jobs), ElementsAre("src/a.cu", "src/deep/b.cu"));
}

TEST_F(Paths, SurvivesLinksAndFifos) {
    writeEmpty({"src/a.cu", "other/b.cu"});
    fs::create_directory_symlink("..", path("src/up"));
    fs::create_symlink("loop.cu", path("src/loop.cu"));
    fs::create_symlink("a.cu", path("src/same.cu"));
    ASSERT_EQ(mkfifo(path("src/pipe.cu").c_str(), 0600), 0);
    ASSERT_EQ(mkfifo(path("src/.gitignore").c_str(), 0600), 0);
    EXPECT_THAT(names(plan({"src"}).jobs), ElementsAre("src/a.cu"));

    const Plan result = plan({"src/pipe.cu", "gone.cu", "src/loop.cu", "src/same.cu"});
    EXPECT_THAT(names(result.jobs), ElementsAre("src/a.cu"));
    ASSERT_EQ(result.problems.size(), 3U);
    EXPECT_EQ(result.problems[0].cause, "not a regular file or a folder");
    EXPECT_EQ(result.problems[1].cause, "no such file or folder");
}

TEST_F(Paths, ReportsAnUnreadableFolderAndGoesOn) {
    if (geteuid() == 0) GTEST_SKIP() << "root reads everything";
    writeEmpty({"a.cu", "locked/b.cu"});
    fs::permissions(path("locked"), fs::perms::none);
    const Plan result = plan();
    fs::permissions(path("locked"), fs::perms::owner_all);
    EXPECT_THAT(names(result.jobs), ElementsAre("a.cu"));
    ASSERT_EQ(result.problems.size(), 1U);
    EXPECT_EQ(result.problems[0].path, path("locked"));
}

TEST_F(Paths, NoCudaFileIsAnError) {
    write("a.cpp", "int main() {}");
    EXPECT_THAT(errorOf([&] { plan(); }), HasSubstr("no CUDA files"));
}

TEST_F(Paths, TakesNamedFilesOfOtherKinds) {
    writeEmpty({"a.h", "a.cpp", "notes.txt"});
    const Plan result = plan({"a.h", "a.cpp", "notes.txt"});
    EXPECT_THAT(names(result.jobs), ElementsAre("a.cpp (probably host)", "a.h"));
    ASSERT_EQ(result.problems.size(), 1U);
    EXPECT_EQ(result.problems[0].path, path("notes.txt"));
    EXPECT_THAT(names(plan({"a.cpp", "notes.txt"}, {"-x", "cu"}).jobs), ElementsAre("a.cpp", "notes.txt"));
}

TEST_F(Paths, RootIsTheRepositoryThenTheWorkingFolderThenTheNamedOne) {
    writeEmpty({"module/.git", "module/a.cu", "src/deep/b.cu"});
    EXPECT_EQ(plan().jobs[0].root, path("module"));
    EXPECT_EQ(plan({"src"}).jobs[0].root, path());
    fs::remove_all(path(".git"));
    EXPECT_EQ(plan({"src"}).jobs[0].root, path("src"));
    EXPECT_EQ(plan({"src/deep/b.cu"}).jobs[0].root, path("src/deep"));
    const fs::path working = fs::current_path();
    fs::current_path(path());
    const Plan result = makePlan({.paths = {"src/deep"}});
    fs::current_path(working);
    EXPECT_EQ(result.jobs[0].root, path());
}

TEST_F(Includes, FragmentsAndHeadersGoThroughTheirIncluder) {
    write("main.cu", "\xEF\xBB\xBF#include \"glue.h\"\r\n  #  include <lib/k.cuh>\r\n// #include \"alone.cu\"\r\n"
                     "/*\n#include \"alone.cu\"\n*/ auto s = R\"x(\n#include \"alone.cu\"\n)x\";");
    write("glue.h", "#include \"Parts\\Part.cu\"");
    writeEmpty({"parts/part.cu", "include/lib/k.cuh", "alone.cu"});
    const Plan result = plan();
    EXPECT_THAT(names(result.jobs), ElementsAre("alone.cu", "main.cu"));
    EXPECT_THAT(names(result.included), ElementsAre("include/lib/k.cuh", "parts/part.cu"));
}

TEST_F(Includes, TheOutermostHeaderIsTheJobAlsoInACycle) {
    write("a.cuh");
    write("b.cuh", "#include \"c.cuh\"\n#include \"a.cuh\"");
    write("c.cuh", "#include \"b.cuh\"");
    write("t.cuh", "#include \"t.cu\"");
    write("t.cu", "#include \"t.cuh\"");
    EXPECT_THAT(names(plan().jobs), ElementsAre("b.cuh", "t.cu"));
    EXPECT_THAT(names(plan({"t.cu"}).jobs), ElementsAre("t.cu"));
}

TEST_F(Includes, ANamedHeaderGetsItsNearestWholeIncluder) {
    write("lib/k.cuh");
    write("lib/part.cu", "#include \"k.cuh\"");
    write("lib/app/main.cu", "#include \"../part.cu\"");
    write("far/main.cu", "#include \"k.cuh\"");
    const Plan result = plan({"lib/k.cuh"});
    EXPECT_THAT(names(result.jobs), ElementsAre("lib/app/main.cu (includer)"));
    EXPECT_THAT(names(result.included), ElementsAre("lib/k.cuh"));
    EXPECT_THAT(names(plan({"lib/part.cu", "lib/k.cuh"}).jobs), ElementsAre("lib/app/main.cu (includer)"));
}

TEST_F(Includes, AFileThatTheBuildCompilesStaysAJob) {
    write("compile_commands.json", R"([{"directory": "@ROOT@", "file": "a.cu", "command": "nvcc -c a.cu"}])");
    write("a.cu");
    write("test.cu", "#include \"a.cu\"");
    EXPECT_THAT(names(plan().jobs), ElementsAre("a.cu", "test.cu"));
    EXPECT_THAT(names(plan({"a.cu"}).jobs), ElementsAre("a.cu"));
}

TEST_F(Includes, AProgramThatATestIncludesStaysAJob) {
    write("train.cu", "#ifndef TESTING\nint main (int, char **) {}\n#endif");
    write("test.cu", "#define TESTING\n#include \"train.cu\"\nint main() {}");
    write("body.cu", "int main() { return N; }");
    write("variant.cu", "#define N 0 // int main()\nint domain();\n#include \"body.cu\"");
    EXPECT_THAT(names(plan().jobs), ElementsAre("test.cu", "train.cu", "variant.cu"));
    EXPECT_THAT(names(plan({"train.cu"}).jobs), ElementsAre("train.cu"));
    EXPECT_THAT(names(plan({"body.cu"}).jobs), ElementsAre("variant.cu (includer)"));
}

TEST_F(Includes, AHeaderOfDeclarationsGoesThroughItsCppFile) {
    write("api.cuh", "void simulate(Settings *settings);");
    write("app.cpp", "struct Settings;\n#include \"api.cuh\"");
    write("alone.cuh", "void other();");
    EXPECT_THAT(names(plan().jobs), ElementsAre("alone.cuh", "app.cpp (includer)"));
    EXPECT_THAT(names(plan({"api.cuh"}).included), ElementsAre("api.cuh"));
}

TEST_F(HostFiles, AreJobsOnlyWithDeviceCode) {
    write("launch.cpp", "int n = 1'000; void f() { k << <1, 1 >> >(); }");
    write("header.cc", "#include \"k.h\"");
    write("k.h", "#error don't\nint i = threadIdx.x;");
    write("quiet.cpp", "// k<<<1, 1>>>() \\\n blockIdx\nauto s = \"\\\"__global__\"; char c = '\"'; int my_threadIdx; "
                       "/* blockIdx */ auto r = R\"(\"\n__global__)\";");
    write("included.cpp", kernel);
    write("hip.cpp", std::string("#include <hip/hip_runtime.h>\n") + kernel);
    write("main.cu", "#include \"included.cpp\"");
    EXPECT_THAT(names(plan().jobs), ElementsAre("header.cc (probably host)", "launch.cpp (probably host)", "main.cu"));
}

TEST_F(HostFiles, AreLeftOutWhereAScriptBuildsThemAsCuda) {
    for (const std::string folder : {"cmake", "flag", "rule", "plain"}) write(folder + "/src/a.cpp", kernel);
    write("cmake/CMakeLists.txt", "set_source_files_properties(src/a.cpp PROPERTIES\n LANGUAGE CUDA)");
    write("flag/Makefile", "FLAGS = -O2 \\\n -x cu\n");
    write("rule/Makefile", "GPU := /opt/bin/nvcc\n%.o: %.cpp\n\t$(GPU) -c $<\n");
    write("plain/Makefile", "# -x cu\n%.o: %.cu\n\tnvcc -c $<\n%.o: %.cpp\n\tg++ -c $<\n");
    write("plain/CMakeLists.txt", "project(p LANGUAGES CUDA)");
    EXPECT_THAT(names(plan().jobs), ElementsAre("plain/src/a.cpp (probably host)"));
    EXPECT_THAT(names(plan({"flag/src/a.cpp"}).jobs), ElementsAre("flag/src/a.cpp"));
}

TEST_F(HostFiles, FollowTheDatabase) {
    write("compile_commands.json", R"([
        {"directory": "@ROOT@", "file": "cuda.cpp", "command": "nvcc -x cu -c cuda.cpp"},
        {"directory": "@ROOT@", "file": "hip.cpp", "command": "clang++ -x hip -c hip.cpp"},
        {"directory": "@ROOT@", "file": "host.cpp", "command": "g++ @host.cpp.o.modmap -c host.cpp"},
        {"directory": "@ROOT@", "file": "nvcc.cpp", "command": "nvcc -c nvcc.cpp"},
        {"directory": "@ROOT@", "file": "plain.cpp", "command": "g++ @missing.rsp -c plain.cpp"}])");
    writeEmpty({"cuda.cpp", "plain.cpp"});
    for (const char *file : {"hip.cpp", "host.cpp", "nvcc.cpp"}) write(file, kernel);
    EXPECT_THAT(names(plan().jobs), ElementsAre("cuda.cpp", "host.cpp (host)", "nvcc.cpp (host)"));
}

} // namespace
} // namespace cudalint::test
