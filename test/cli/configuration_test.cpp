#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

const std::string uncheckedCall = "#define TRY(call) if (call) return\n#define MUST(call) if (call) return\n"
                                  "void wait() { cudaDeviceSynchronize(); }\n";

class Configuration : public ProgramFixture {
protected:
    static void configure(const std::string &settings, const std::string &folder = ".") {
        write(folder + "/.cudalint.yaml", "version: 1\n" + settings);
    }
};

TEST_F(Configuration, ReadsEveryKeyOfVersion1) {
    write(".cudalint.yaml", contentsOf(sourceFolder() / "test/cli/frozen/configuration-1.yaml"));
    write("known.json", R"({"version": 1, "baseline": []})");
    write("headers/one/level.h", "#define WANTED 1\n");
    write("headers/two/level.h", "#define WANTED 2\n");
    write("a.cu", "#include <level.h>\n#if LEVEL == WANTED && __CUDA_ARCH__ == 800\n" + snippet::commaShape +
                      "#endif\n" + snippet::redundantInclude + snippet::misspelledKernel + snippet::wrongFormat +
                      uncheckedCall);
    write("old/b.cu", snippet::commaShape + snippet::wrongFormat);
    write("vendor/c.cu", snippet::wrongFormat);
    EXPECT_THAT(findings(), ElementsAre("a.cu:3 comma-dim3", "a.cu:7 device-printf-format", "a.cu:10 unchecked-call",
                                        "old/b.cu:2 device-printf-format"));
    const Outcome outcome = lint();
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, testing::ContainsRegex("a.cu:3:[0-9]+: note: "));
    EXPECT_THAT(outcome.err, HasSubstr("the configuration excludes 1 file"));
}

TEST_F(Configuration, TheNearestFileAloneCountsUnlessOneIsNamed) {
    configure("ignore: comma-dim3\n");
    configure("ignore: device-printf-format\n", "inner");
    write("a.cu", snippet::commaShape + snippet::wrongFormat);
    write("inner/deep/b.cu", snippet::commaShape + snippet::wrongFormat);
    EXPECT_THAT(findings(), ElementsAre("a.cu:2 device-printf-format", "inner/deep/b.cu:1 comma-dim3"));
    EXPECT_THAT(findings({"--config", "inner/.cudalint.yaml"}),
                ElementsAre("a.cu:1 comma-dim3", "inner/deep/b.cu:1 comma-dim3"));
    EXPECT_THAT(run({"doctor", "--no-toolkit", "inner"}).out, HasSubstr(path("inner/.cudalint.yaml")));
}

TEST_F(Configuration, FlagsWinOverItAndItWinsOverTheBuild) {
    write("a.cu", "#if LEVEL == 2 && __CUDA_ARCH__ == 800\n" + snippet::commaShape + "#endif\n" + snippet::wrongFormat);
    write("compile_commands.json",
          R"([{"directory": ")" + path("") + R"(", "file": "a.cu", "command": "nvcc -DLEVEL=1 -arch=sm_75 -c a.cu"}])");
    configure("defines: [LEVEL=2]\narchitecture: sm_80\nignore: [device-printf-format]\nfail-on: never\n");
    EXPECT_THAT(findings(), ElementsAre("a.cu:2 comma-dim3"));
    EXPECT_THAT(findings({"-D", "LEVEL=3"}), IsEmpty());
    EXPECT_THAT(findings({"--arch", "sm_90"}), IsEmpty());
    EXPECT_THAT(findings({"--select", "device-printf-format"}), ElementsAre("a.cu:4 device-printf-format"));
    EXPECT_EQ(lint().status, 0);
    EXPECT_EQ(lint({"--fail-on", "error"}).status, 1);
}

TEST_F(Configuration, AHeaderIsJudgedByItsOwnPath) {
    write("lib/shape.h", snippet::commaShape);
    write("vendor/show.h", snippet::wrongFormat);
    write("a.cu", "#include \"lib/shape.h\"\n#include \"vendor/show.h\"\ndim3 other() { return (1, 2); }\n");
    configure("ignore: comma-dim3\nexclude: vendor\noverrides:\n  - {paths: lib/, select: comma-dim3}\n");
    EXPECT_THAT(findings(), ElementsAre("lib/shape.h:1 comma-dim3"));
}

TEST_F(Configuration, AnExcludedFileIsLeftAloneEvenIfNamed) {
    write("vendor/a.cu", snippet::misspelledKernel);
    write("vendor/broken.vcxproj", "<Project");
    write("vendor/.cudalint.yaml", "nonsense: [");
    write("vendor/patched.cu", snippet::commaShape);
    configure("exclude: [vendor/]\n");
    for (const char *named : {"vendor/a.cu", "vendor", "."}) {
        const Outcome outcome = lint({"--fix", named});
        EXPECT_EQ(outcome.status, 0) << outcome;
        EXPECT_THAT(outcome.err, HasSubstr("the configuration excludes"));
    }
    EXPECT_EQ(read("vendor/a.cu"), snippet::misspelledKernel);

    fs::remove(path("vendor/.cudalint.yaml"));
    configure("exclude: [vendor/, '!patched.cu']\n");
    EXPECT_THAT(findings(), ElementsAre("vendor/patched.cu:1 comma-dim3"));
}

TEST_F(Configuration, ExcludingAHeaderDoesNotMakeItsIncluderLookClean) {
    write("vendor/lib.h", "#include \"absent.h\"\n");
    write("a.cu", "#include \"vendor/lib.h\"\n");
    configure("exclude: [vendor/]\n");
    EXPECT_THAT(findings(), ElementsAre("vendor/lib.h:1 missing-header"));
}

TEST_F(Configuration, AChangeOfConventionsIsNotServedFromTheCache) {
    write("a.cu", uncheckedCall);
    const auto patchWith = [](const std::string &settings) {
        configure("profile: strict\n" + settings);
        return lint({"--diff", "--unsafe-fixes", "--timings"});
    };
    EXPECT_THAT(patchWith("checking-macro: TRY\n").out, HasSubstr("TRY(cudaDeviceSynchronize())"));
    EXPECT_THAT(patchWith("checking-macro: MUST\n").out, HasSubstr("MUST(cudaDeviceSynchronize())"));
    EXPECT_THAT(patchWith("checking-macro: MUST\n").err, HasSubstr("from the cache"));
    EXPECT_THAT(patchWith("checking-macro: MUST\nfunctions: {name: get, acts-like: cudaMalloc}\n").err,
                testing::AllOf(HasSubstr("flags ("), Not(HasSubstr("from the cache"))));
}

TEST_F(Configuration, MayComeFromWindows) {
    write("größe x/a.cu", snippet::commaShape);
    write("b.cu", snippet::commaShape);
    write(".cudalint.yaml", "\xEF\xBB\xBFversion: 1\r\nexclude:\r\n  - größe x/\r\n");
    EXPECT_THAT(findings(), ElementsAre("b.cu:1 comma-dim3"));
}

TEST_F(Configuration, AMistakeGetsItsLineAndExitStatus2) {
    write("a.cu", snippet::clean);
    const auto expectRejected = [](const std::string &text, const std::string &message) {
        write(".cudalint.yaml", text);
        const Outcome outcome = lint();
        EXPECT_EQ(outcome.status, 2) << text;
        EXPECT_THAT(outcome.err, HasSubstr(".cudalint.yaml:" + message)) << text;
    };
    const std::string top = "version: 1\n";
    expectRejected(top + "\nselct: [source]\n", "3: unknown key 'selct'; did you mean 'select'?");
    expectRejected(top + "arch: sm_80\n", "2: unknown key 'arch'; did you mean 'architecture'?");
    expectRejected(top + "ignore:\n  - source\n  - coma-dim3\n",
                   "4: unknown check 'coma-dim3'; did you mean 'comma-dim3'?");
    expectRejected(top + "severities:\n  comma-dim3: warn\n", "3: unknown severity 'warn'; did you mean 'warning'?");
    expectRejected(top + "overrides:\n  - paths: a\n    ignor: source\n", "4: unknown key 'ignor'");
    expectRejected(top + "overrides:\n  - ignore: source\n", "3: 'paths' is missing");
    expectRejected(top + "profile:\nselect: source\n", "2: a value is missing");
    expectRejected(top + "profile: [strict]\n", "2: expected one value");
    expectRejected(top + "ignore: source\nignore: api\n", "3: 'ignore' is set already, in line 2");
    expectRejected(top + "architecture: sm_999\n", "2: unknown GPU architecture");
    expectRejected(top + "defines: [-fplugin=x]\n", "2: '-fplugin=x' does not name a macro");
    expectRejected(top + "checking-macro: a b\n", "2: 'a b' is not a name");
    expectRejected(top + "functions:\n  - name: f\n    acts-like: cudaMemcpy\n", "4: 'cudaMemcpy' is no barrier");
    expectRejected(top + "functions:\n  - name: f\n    parameters: [reads(n), m]\n",
                   "4: 'reads(n)' needs one parameter");
    expectRejected(top + "functions:\n  - name: f\n    parameters: [reads, wirtes]\n", "4: 'wirtes' is no role");
    expectRejected(top + "functions:\n  - name: f\n    acts-like: cudaFree\n    parameters: [_]\n", "5: one parameter");
    expectRejected(top + "exclude:\n  - *.cu\n", "3: a value that starts with '*' needs quotes");
    expectRejected(top + "exclude:\n  - !keep.cu\n", "3: a value that starts with '!' needs quotes");
    expectRejected(top + "exclude: !keep.cu # Why.\n\n# More.\nselect: api\n", "2: a value that starts with '!'");
    expectRejected(top + "exclude: [old/, !keep.cu ]\n", "2: a value that starts with '!'");
    expectRejected(top + "exclude:\n  - old/\n  -\n\nselect: api\n", "4: a value is missing");
    expectRejected(top + "exclude: src\\old\n", "2: 'src\\old': write paths with forward slashes");
    expectRejected(top + "select: [source\n", "2: not valid YAML");
    expectRejected(top + "select: " + std::string(1000, '['), "2: nested too deeply");
    expectRejected(top + "---\nselect: source\n", "3: a second YAML document");
    expectRejected(top + "# Gr\xF6\xDF"
                         "e\n",
                   "2: not UTF-8");
    expectRejected("", "1: the format version is missing");
    expectRejected("- source\n", "1: expected 'key: value'");
    expectRejected("novelty: 1\nversion: 2\n", "2: format version 2 needs a newer cudalint");
    EXPECT_THAT(lint({"--config", "absent.yaml"}).err, HasSubstr("absent.yaml: cannot read the configuration"));
}

TEST_F(Configuration, InitWritesWhatItFindsAndOverwritesNothing) {
    write("Makefile", "NVCCFLAGS = -gencode arch=compute_75,code=sm_75 -arch=sm_86\n");
    write("include/check.h", "#define GUARD(call) if (call) return\n");
    write("src/a.cu", "#include <check.h>\n// OLD(cudaFree(0)) OLD(cudaFree(0))\n"
                      "void wait() { GUARD(cudaDeviceSynchronize()); }\n");
    write("third_party/lib/b.cu", snippet::commaShape);
    write("third_party/lib/CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES 90)\n");
    ASSERT_EQ(run({"init"}).status, 0);
    const std::string written = read(".cudalint.yaml");
    EXPECT_THAT(linesOf(written),
                testing::IsSupersetOf({"version: 1", R"(exclude: ["/third_party/"])", "include-paths: [include]",
                                       "architecture: sm_86", "checking-macro: GUARD"}));
    EXPECT_EQ(lint().status, 0);

    configure("");
    EXPECT_EQ(run({"init"}).status, 2);
    EXPECT_EQ(read(".cudalint.yaml"), "version: 1\n");
}

TEST_F(Configuration, InitPinsNoArchitectureThatNvccHasDropped) {
    write("a.cu", snippet::clean);
    write("CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES 35)\n");
    ASSERT_EQ(run({"init"}).status, 0);
    EXPECT_THAT(read(".cudalint.yaml"), Not(HasSubstr("sm_35")));
}

TEST_F(Configuration, TheExamplesOfInitAreValid) {
    write("a.cu", snippet::commaShape);
    write("CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES \"75-real;89\")\n");
    ASSERT_EQ(run({"init"}).status, 0);
    EXPECT_THAT(linesOf(read(".cudalint.yaml")), testing::Contains("architecture: sm_89"));
    std::string uncommented;
    for (const std::string &line : linesOf(read(".cudalint.yaml")))
        uncommented += (line.starts_with("# ") && !line.ends_with(".") ? line.substr(2) : line) + "\n";
    write(".cudalint.yaml", uncommented);
    EXPECT_EQ(lint({"--write-baseline", ".cudalint-baseline.json"}).status, 0);
    EXPECT_THAT(lint().err, HasSubstr("the baseline hides 1 finding"));
}

} // namespace
} // namespace cudalint::test
