#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

using testing::Contains;

const std::string absent = "#include <absent/library.h>\n";
const std::string fill = "template <class T> __global__ void fill(T *out) { out[threadIdx.x] = 1; }\n";
const std::string overrun = "float *d; cudaMalloc(&d, 100 * sizeof(float)); fill<<<1, 128>>>(d); cudaFree(d);";

class MissingHeaders : public ProgramFixture {
protected:
    /// The checks that speak of a file whose first line includes a header that is nowhere.
    static Words checksOn(const std::string &code, const std::string &include = absent) {
        write("a.cu", include + code);
        Words checks;
        for (const ReportedFinding &finding : report().findings) checks.push_back(finding.check);
        return checks;
    }
};

TEST_F(MissingHeaders, ThatCostNoCudaCodeAreNotesAndPass) {
    write("a.cu", absent + "__global__ void idle() {}\nvoid greet(const Logger &log) { log.info(\"hello\"); }\n");
    const LintReport found = report();
    ASSERT_THAT(placesOf(found), ElementsAre("a.cu:1 missing-header"));
    EXPECT_EQ(found.findings.front().severity, "note");
    EXPECT_EQ(found.kernelsByFile.at("a.cu"), (ReportedKernels{1, 1}));
    EXPECT_EQ(lint().status, 0);
}

TEST_F(MissingHeaders, OfOneLibraryAreOneFinding) {
    write("a.cu", absent + "#include <absent/more/parts.h>\n#include <other.h>\n__global__ void idle() {}\n");
    EXPECT_THAT(findings(), ElementsAre("a.cu:1 missing-header", "a.cu:3 missing-header"));
}

TEST_F(MissingHeaders, ThatCostCudaCodeAreWarningsThatPointAtIt) {
    for (const char *code : {"__global__ void paint(Pixel *out) { out[threadIdx.x].red = 1; }\n",
                             "void upload(float *d, const Image &image) { cudaMemset(d, 0, image.bytes()); }\n",
                             "void start(float *d) { unknown_kernel<<<1, 32>>>(d); }\n"}) {
        write("a.cu", absent + code);
        const LintReport found = report();
        ASSERT_THAT(placesOf(found), ElementsAre("a.cu:1 missing-header")) << code;
        EXPECT_EQ(found.findings.front().severity, "warning") << code;
        ASSERT_EQ(found.findings.front().notes.size(), 1U) << code;
        EXPECT_EQ(found.findings.front().notes.front().line, 2);
    }
}

TEST_F(MissingHeaders, SpoilNoCodeAroundTheirNames) {
    const auto inTemplate = [](const std::string &statement) {
        return "template <class T> void run(T t, lib::Image image) { " + statement + overrun +
               " }\ntemplate void run(int, lib::Image);\n";
    };
    const Words forms = {
        "void run(const lib::Image &image, Matrix<float, 3> *m, Handle) { " + overrun + " }\n",
        "struct Job : public lib::Task { lib::Ptr<Image> image; void run() override { " + overrun + " } };\n",
        "class LIB_EXPORT Job { LIB_EXPORT static void run() { " + overrun + " } };\n",
        "REGISTER_JOB(first, 1)\nTEST(Fill, Works) { " + overrun + " }\n",
        "namespace lib { void run(lib::Image image) { lib::draw(image); " + overrun + " } }\n",
        "using namespace lib;\nusing lib::Ptr;\nvoid run(Ptr<float> p) { LOG(INFO) << p->size(); " + overrun + " }\n",
        inTemplate("log_value(t);"),
        inTemplate("auto row = image.row<T>(3); int n = t ? 0 : row.length;"),
        inTemplate("switch (t) { case LIB_FAST: break; case lib::Slow: break; }"),
        inTemplate("for (auto &pixel : image) pixel = t;"),
    };
    for (const std::string &form : forms) EXPECT_THAT(checksOn(fill + form), Contains("out-of-bounds")) << form;
}

TEST_F(MissingHeaders, LeaveAWrappedCallItsEffect) {
    EXPECT_THAT(checksOn("void run() { float *d; checked(cudaMalloc(&d, 64)); checked(cudaMemset(d, 0, 128)); "
                         "CHECKED(cudaFree(d)); }\n"),
                ElementsAre("missing-header", "buffer-size"));
}

TEST_F(MissingHeaders, GiveNoValueToWhatRestsOnThem) {
    const std::string launch = "void run(float *d) { fill<<<1, width>>>(d); }\n";
    const std::string copy = "void run() { char *d; cudaMalloc(&d, 16); cudaMemset(d, 0, width); cudaFree(d); }\n";
    const Words programs = {
        "const int width = TUNED;\n" + launch,
        "enum { first = TUNED, second }; constexpr int width = second - 1;\n" + launch,
        "enum { tuned = TUNED }; struct Row { char cells[tuned]; }; const int width = sizeof(Row);\n" + launch,
        "struct Wide { Header header; char rest[16]; }; const int width = sizeof(Wide);\n" + copy,
        "#if TUNED_LEVEL > 1\n#define width 16\n#else\n#define width 32\n#endif\n" + copy,
        ("void run() { int width = 0; ask_width(width); float *d; cudaMalloc(&d, 4096); fill<<<1, width>>>(d); "
         "cudaFree(d); }\n"),
        ("void run(int n) { CHECK_EQ(n % 32, 0); float *d; cudaMalloc(&d, n * sizeof(float)); "
         "fill<<<(n + 31) / 32, 32>>>(d); cudaFree(d); }\n"),
        "void run() { float *d; cudaMalloc(&d, 64); lib::Owner owner(d); }\n",
    };
    const std::string instance = fill + "template __global__ void fill(float *);\n";
    for (const std::string &program : programs)
        EXPECT_THAT(checksOn(instance + program), ElementsAre("missing-header")) << program;
}

TEST_F(MissingHeaders, PutABranchInDoubtThatTheyMayHavePicked) {
    const std::string choice = "__global__ void vote(int *out) {\n#ifdef HAS_SYNC\n*out = __ballot_sync(~0u, 1);\n"
                               "#else\n*out = __ballot(1);\n#endif\n}\n";
    EXPECT_THAT(checksOn(choice, "#include \"tuning.h\"\n"), ElementsAre("missing-header"));
    EXPECT_THAT(checksOn(choice, ""), ElementsAre("removed-api"));
}

TEST_F(MissingHeaders, ReadTheSameFromAPrefix) {
    write("shared.h", "#pragma once\n#include <vector>\n#include <string>\n" + absent +
                          "template <class T> int widthOf(T image) { return image.width; }\n");
    const std::string user = "#include \"shared.h\"\n" + fill +
                             "template <class T> void run(T image) { widthOf(image); " + overrun +
                             " }\ntemplate void run(Image);\n";
    for (const char *name : {"a.cu", "b.cu"}) write(name, user);
    const Outcome shared = lint({"--timings"});
    EXPECT_THAT(shared.err, HasSubstr("3 headers precompiled"));
    EXPECT_THAT(shared.out, HasSubstr("out-of-bounds"));
    EXPECT_EQ(runProcess({"env", "TMPDIR=absent", programPath(), "--no-toolkit", "--no-cache"}, path("")).out,
              shared.out);
}

TEST_F(MissingHeaders, OfAnEmptySubmoduleSayHowToFetchIt) {
    write(".gitmodules", "[submodule \"absent\"]\n\tpath = external/absent\n");
    write("a.cu", absent + "__global__ void idle() {}\n");
    EXPECT_THAT(lint().out, HasSubstr("the submodule 'external/absent' is empty"));
}

TEST_F(MissingHeaders, InCAVariableWithAnUnknownInitializerIsNotUnset) {
    write("a.c", "#include <cuda_runtime.h>\n"
                 "#include \"tuning.h\"\n"
                 "void allocate(void **d) {\n"
                 "    const size_t rows = TUNED_ROWS;\n"
                 "    cudaMalloc(d, rows * sizeof(float));\n"
                 "}\n");
    EXPECT_THAT(findings({"--ignore", "missing-header"}), IsEmpty());
}

} // namespace
} // namespace cudalint::test
