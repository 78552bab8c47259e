#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

const std::string overrun = "__global__ void fill(int *out, int value) {\n"
                            "    out[threadIdx.x] = value;\n"
                            "}\n"
                            "int main() {\n"
                            "    int *d_out;\n"
                            "    cudaMalloc(&d_out, 100 * sizeof(int));\n"
                            "    fill<<<1, 128>>>(d_out, 7);\n"
                            "}\n";

const std::string withStruct = "namespace image {\n"
                               "template <class T> class View {\n"
                               "    T *cells;\n"
                               "public:\n"
                               "    int width;\n"
                               "    View(T *cells, int width) : cells(cells), width(width) {}\n"
                               "    __device__ T &at(int row, int column) { return cells[row * width + column]; }\n"
                               "};\n"
                               "enum class Mode { Plain, Twice };\n"
                               "__constant__ int first;\n"
                               "template <class T, int rows> __global__ void clear(View<T> view, Mode mode) {\n"
                               "    if (mode == Mode::Twice) view.at(rows, first + threadIdx.x) = 0;\n"
                               "}\n"
                               "}\n"
                               "void elsewhere();\n"
                               "int main() {\n"
                               "    float *d;\n"
                               "    int three = 3;\n"
                               "    cudaMalloc(&d, 64 * sizeof(float));\n"
                               "    elsewhere();\n"
                               "    cudaMemcpyToSymbol(image::first, &three, sizeof three);\n"
                               "    image::clear<float, 1><<<1, 32>>>({d, 32}, image::Mode::Twice);\n"
                               "}\n";

class Reproduce : public ProgramFixture {
protected:
    static Outcome reproduce(const Words &arguments) {
        return run(Words{"reproduce", "--no-toolkit"} + sharedCache() + arguments);
    }
};

TEST_F(Reproduce, LaunchesWithTheWitnessAndSaysWhatWillShow) {
    write("a.cu", overrun);
    const Outcome outcome = reproduce({"a.cu:2"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, testing::StartsWith("// a.cu:2:5: kernel 'fill' writes past the end of 'd_out'"));
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("//     nvcc "), HasSubstr("//     compute-sanitizer --tool memcheck"),
                                   HasSubstr("outside 'd_out', in line 2 of a.cu"),
                                   HasSubstr("#include \"" + path("a.cu")), HasSubstr("d_out(\"d_out\", 400);"),
                                   HasSubstr("const int value = 7;"), HasSubstr("kernel<<<1, 128,")));
}

TEST_F(Reproduce, IsNotServedWhatLintingHasCached) {
    write("a.cu", overrun);
    EXPECT_EQ(lint({"a.cu"}).status, 1);
    EXPECT_EQ(reproduce({"a.cu:2"}).status, 0);
}

TEST_F(Reproduce, MakesStructsTemplatesAndConstants) {
    write("a.cu", withStruct);
    EXPECT_THAT(reproduce({"a.cu:12"}).out,
                AllOf(HasSubstr("= ::image::clear<float, 1>;"), HasSubstr("cudalint::Object<image::View<float>> view;"),
                      HasSubstr("view.set<void *>(0, d.at(0));"), HasSubstr("view.set<int32_t>(8, 32);"),
                      HasSubstr("mode = (image::Mode)1;"), HasSubstr("first_symbol.set<int32_t>(0, 3);")));
}

TEST_F(Reproduce, TheCommandInItsFirstLinesBuildsIt) {
    if (foundToolkit().nvcc.empty()) GTEST_SKIP() << "there is no nvcc";
    write("my src/inc lude/é.cuh", withStruct);
    write("my src/a.cu", "#if WANTED == 2\n#include <é.cuh>\n#endif\n");
    write("out/keep", "");
    ASSERT_EQ(reproduce({"my src/inc lude/é.cuh:12", "-DWANTED=2", "-I", "my src/inc lude", "-o", "out/r.cu"}).status,
              0);
    std::string command = linesOf(read("out/r.cu"))[3].substr(std::string("//     nvcc").size());
    command.replace(command.find("native"), 6, "sm_90");
    const Outcome built = runProcess({"/bin/sh", "-c", "cd '" + path("out") + "' && " + foundToolkit().nvcc + command});
    EXPECT_EQ(built.status, 0) << built;
    EXPECT_TRUE(fs::exists(path("out/r")));
}

TEST_F(Reproduce, TakesTheLaunchFromAnotherFile) {
    write("kernel.cu", "__global__ void fill(int *out) { out[threadIdx.x] = 1; }\n"
                       "void fillAll(int *out, int threads) { fill<<<1, threads>>>(out); }\n");
    write("main.cpp", "#include <cuda_runtime.h>\nvoid fillAll(int *, int);\n"
                      "int main() { int *d; cudaMalloc(&d, 10 * sizeof(int)); fillAll(d, 96); }\n");
    EXPECT_THAT(reproduce({"kernel.cu:1"}).out, AllOf(HasSubstr("\", 40);"), HasSubstr("kernel<<<1, 96,")));
}

TEST_F(Reproduce, FindsAHeadersFindingThatOnlyOneIncluderShows) {
    write(".git/HEAD", "");
    write("fill.cuh", "static __global__ void fill(int *out) { out[threadIdx.x] = 1; }\n");
    const auto user = [](const std::string &name, const std::string &padding, int threads) {
        write(name + ".cu", "#include \"fill.cuh\"\n//" + padding + "\nvoid " + name +
                                "() { int *d; cudaMalloc(&d, 10 * sizeof(int)); fill<<<1, " + std::to_string(threads) +
                                ">>>(d); cudaFree(d); }\n");
    };
    user("a", "", 10);
    user("z", std::string(1000, '-'), 64);
    EXPECT_THAT(reproduce({"fill.cuh:1"}).out, AllOf(HasSubstr("z.cu\"\n"), HasSubstr("kernel<<<1, 64,")));
}

TEST_F(Reproduce, SaysWhatItAssumes) {
    write("a.cu", "__global__ void add(float *x, int n) {\n"
                  "    x[blockIdx.x * blockDim.x + threadIdx.x] += 1;\n"
                  "}\n"
                  "void run(float *x, int n) { add<<<(n + 255) / 256, 256>>>(x, n); }\n");
    EXPECT_THAT(reproduce({"a.cu:2"}).out, AllOf(HasSubstr("The size of 'x' is not in sight"),
                                                 HasSubstr("x(\"x\", 4004);"), HasSubstr("n = 1001;")));
}

TEST_F(Reproduce, ARaceInGlobalMemoryIsShownByComparingRuns) {
    write("a.cu",
          "__global__ void sum(int *total) { *total += threadIdx.x; }\nvoid run(int *t) { sum<<<8, 64>>>(t); }\n");
    EXPECT_THAT(reproduce({"a.cu:1"}).out,
                AllOf(HasSubstr("the sanitizer cannot see this fault"), Not(HasSubstr("compute-sanitizer --tool")),
                      HasSubstr("trial.compareRuns({&t})")));
}

TEST_F(Reproduce, ComparesOnlyWhatTheRaceCanReach) {
    write("a.cu", "__global__ void k(int *total, int *seen, long long *stamps) {\n"
                  "    *total += threadIdx.x;\n"
                  "    seen[threadIdx.x] = *total;\n"
                  "    stamps[threadIdx.x] = clock64();\n"
                  "}\nvoid run(int *total, int *seen, long long *stamps) { k<<<1, 64>>>(total, seen, stamps); }\n");
    EXPECT_THAT(reproduce({"a.cu:2"}).out, HasSubstr("compareRuns({&seen, &total})"));
}

TEST_F(Reproduce, AHangCountsOnlyIfMadeUpDataCannotCauseIt) {
    const auto programFor = [](const std::string &start) {
        write("a.cu", "__global__ void k(volatile int *ready, int *out) { " + start +
                          "\n"
                          "    if (threadIdx.x < 5) __syncthreads();\n"
                          "    out[threadIdx.x] = 1;\n"
                          "}\nvoid run(int *ready, int *out) { k<<<1, 64>>>(ready, out); }\n");
        return reproduce({"a.cu:2"}).out;
    };
    EXPECT_THAT(programFor(""), HasSubstr("trial.awaitEnd()"));
    EXPECT_THAT(programFor("while (*ready != 1000) {}"), HasSubstr("trial.once()"));
}

TEST_F(Reproduce, KeepsARealConstantAndAvoidsTheFilesOwnNames) {
    write("a.cu",
          "struct params { int step; };\n"
          "__global__ void k(int *out, params params, float limit, int N) { out[threadIdx.x * params.step] = limit + "
          "N; }\n"
          "#define N 32\n"
          "void run() { int *d; cudaMalloc(&d, 8 * sizeof(int)); k<<<1, N>>>(d, {1}, -0.3f, N); cudaFree(d); }\n");
    EXPECT_THAT(reproduce({"a.cu:2"}).out,
                AllOf(HasSubstr("limit = -0.30000001"), HasSubstr("Object<params> params2;"), HasSubstr("#undef N\n")));
}

TEST_F(Reproduce, NamesWhatStandsInTheWay) {
    const std::string race = "{ __shared__ int s[1]; s[0] += threadIdx.x; }\n";
    write("texture.cu", "__global__ void k(cudaTextureObject_t image) " + race +
                            "void f(cudaTextureObject_t t) { k<<<1, 64>>>(t); }\n");
    write("lambda.cu",
          "template <class F> __global__ void k(F f) " + race + "void f() { k<<<1, 64>>>([] __device__() {}); }\n");
    write("field.cu", "struct S { cudaTextureObject_t image; }; __global__ void k(S p) { __shared__ int s[1]; s[0] += "
                      "tex1Dfetch<int>(p.image, threadIdx.x); }\nvoid f(S p) { k<<<1, 64>>>(p); }\n");
    write("host.cu", "void f() { int *d; cudaMalloc(&d, 4); cudaFree(d); cudaFree(d); }\n");
    write("a.cu", overrun);
    for (const auto &[place, cause] :
         std::map<std::string, std::string>{{"texture.cu:1", "parameter 'image' of kernel 'k' is a texture"},
                                            {"field.cu:1", "'p.image' is a texture"},
                                            {"lambda.cu:1", "instantiated for a lambda"},
                                            {"host.cu:1", "invalid-free here is not a finding in a kernel"},
                                            {"a.cu:5", "no finding here; those in kernels are in line 2"},
                                            {"a.cu:2:9", "no finding here"},
                                            {"absent.cu:1", "absent.cu: no such file"},
                                            {"a.cu", "as FILE:LINE"}}) {
        const Outcome outcome = reproduce({place});
        EXPECT_EQ(outcome.status, 2) << place;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST_F(Reproduce, OverwritesNothing) {
    write("a.cu", overrun);
    fs::create_symlink(path("target.cu"), path("link.cu"));
    for (const char *name : {"a.cu", "link.cu"}) {
        const Outcome outcome = reproduce({"a.cu:2", "-o", name});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(name + std::string(": File exists")));
    }
    EXPECT_EQ(read("a.cu"), overrun);
    EXPECT_FALSE(fs::exists(path("target.cu")));
}

TEST_F(Reproduce, RejectsOptionsThatDoNotFit) {
    write("a.cu", overrun);
    EXPECT_THAT(run({"--run", "a.cu"}).err, HasSubstr("--run goes with reproduce"));
    EXPECT_THAT(reproduce({"a.cu:2", "--fix"}).err, HasSubstr("takes no fixes"));
    EXPECT_THAT(reproduce({"a.cu:2", "-o", "r.txt"}).err, HasSubstr("ends in .cu"));
    EXPECT_THAT(reproduce({"a.cu:2", "--run"}).err, HasSubstr("--run needs nvcc"));
}

/// A toolkit of real headers, with shell scripts for nvcc and the sanitizer.
class ReproduceWithStandIn : public ProgramFixture {
protected:
    void SetUp() override {
        if (!fs::exists(foundToolkit().folder + "/include/cuda_runtime.h")) GTEST_SKIP() << "there is no CUDA toolkit";
        ProgramFixture::SetUp();
        write("a.cu", overrun);
        install("nvcc", "echo \"$*\" >>'" + path("../calls") + "'; echo \"$*\" >flags");
        fs::create_directory_symlink(foundToolkit().folder + "/include", path("../toolkit/include"));
    }

    static void install(const std::string &program, const std::string &script) {
        fs::permissions(write("../toolkit/bin/" + program, "#!/bin/sh\n" + script + "\n"), fs::perms::owner_all);
    }

    static std::string reportAt(const std::string &place) {
        return "echo '=========     at fill(int *, int)+0x70 in " + place + "'; echo 'the kernel has ended: failure'";
    }

    static Outcome reproduce(const Words &more = {"--run"}) {
        return run(Words{"reproduce", "a.cu:2", "--cuda-path", "../toolkit"} + sharedCache() + more);
    }

    const std::string silence = "echo 'the kernel has ended: no error'; echo '========= ERROR SUMMARY: 0 errors'";
};

TEST_F(ReproduceWithStandIn, RunsNothingUnlessAsked) {
    EXPECT_EQ(reproduce({}).status, 0);
    EXPECT_FALSE(fs::exists(path("../calls")));
}

TEST_F(ReproduceWithStandIn, OnlyAnErrorOnTheFindingsLineConfirmsIt) {
    install("compute-sanitizer", reportAt("a.cu:2"));
    const Outcome confirmed = reproduce();
    EXPECT_EQ(confirmed.status, 0) << confirmed;
    EXPECT_EQ(linesOf(confirmed.out).back(), "confirmed: compute-sanitizer reports an error in line 2 of a.cu");
    for (const std::string &script : {reportAt("a.cu:20"), reportAt("data.cu:2"), silence}) {
        install("compute-sanitizer", script);
        const Outcome outcome = reproduce();
        EXPECT_EQ(outcome.status, 1) << outcome;
        EXPECT_THAT(linesOf(outcome.out).back(), testing::StartsWith("not confirmed: "));
    }
}

TEST_F(ReproduceWithStandIn, TriesAgainWithoutTheOptimiser) {
    install("compute-sanitizer",
            "if grep -q -e ' -G' flags; then " + reportAt("a.cu:2") + "; else " + silence + "; fi");
    EXPECT_THAT(reproduce().out, HasSubstr("in line 2 of a.cu, but only with -G"));
}

TEST_F(ReproduceWithStandIn, WhatKeepsItFromRunningIsNoVerdict) {
    const auto errorOf = [](const Words &more = {"--run"}) {
        const Outcome outcome = reproduce(more);
        EXPECT_EQ(outcome.status, 2) << outcome;
        return outcome.err;
    };
    EXPECT_THAT(errorOf(), HasSubstr("compute-sanitizer: not there"));
    install("compute-sanitizer", "echo 'could not run: no CUDA-capable device is detected'");
    EXPECT_THAT(errorOf(), HasSubstr("no CUDA-capable device"));
    install("compute-sanitizer", "echo '========= Error: Device not supported'");
    EXPECT_THAT(errorOf(), HasSubstr("Device not supported"));
    install("nvcc", "echo 'a.cu(1): error: no such thing'; exit 1");
    EXPECT_THAT(errorOf(), HasSubstr("nvcc rejects the reproducer: a.cu(1): error: no such thing"));
}

TEST_F(ReproduceWithStandIn, NoTextOfTheProjectGetsOntoNvccsCommandLine) {
    install("compute-sanitizer", reportAt("a.cu:2"));
    write("odd;folder/x.h", "");
    write(".cudalint.yaml", "version: 1\ninclude-paths: ['odd;folder']\ndefines: ['ODD=$(id)']\n");
    const Outcome outcome = reproduce();
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(read("../calls"), AllOf(HasSubstr("-Ilink"), Not(HasSubstr("odd")), Not(HasSubstr("ODD"))));
}

} // namespace
} // namespace cudalint::test
