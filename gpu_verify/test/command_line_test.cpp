#include "stand_in_machine.h"

#include "cli/options.h"

namespace gpu_verify {
namespace {

class CommandLine : public StandInMachine {
protected:
    CommandLine() { addLookAlike("sound/x"); }
};

TEST_F(CommandLine, PrintsHelp) {
    const Outcome outcome = verify({"--help"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.out, "Usage: gpu_verify"));
    EXPECT_TRUE(contains(outcome.out, "--changed-since FILE"));
    EXPECT_EQ(verify({"-h"}).out, outcome.out);
}

TEST(Options, TakeValuesAsWrittenAndTheLastOneWins) {
    const Options options = parseOptions({"--corpus", "first", "--corpus=my \"corpus\"", "--json", "-a b.json", "-j3",
                                          "--timeout=7", "--arch", "sm_90a", "--compile-only", "--compile-only"});
    EXPECT_EQ(options.corpus, "my \"corpus\"");
    EXPECT_EQ(options.json, "-a b.json");
    EXPECT_EQ(options.jobs, 3U);
    EXPECT_EQ(options.timeout.count(), 7);
    EXPECT_EQ(options.toolchain.arch, "sm_90a");
    EXPECT_TRUE(options.toolchain.compileOnly);
}

TEST(Options, AddUpSelections) {
    EXPECT_EQ(parseOptions({"--select", "a, b/*", "--select", "[c-d]", "--select=e"}).select,
              (std::vector<std::string>{"a", "b/*", "[c-d]", "e"}));
}

TEST_F(CommandLine, RefusesAWrongCall) {
    EXPECT_TRUE(isRefused({"--fast"}, "not expected: --fast"));
    EXPECT_TRUE(isRefused({"--select", "sound", "stray"}, "not expected: stray"));
    EXPECT_TRUE(isRefused({"--json"}, "--json"));
    EXPECT_TRUE(isRefused({"--json", ""}, "--json: needs a value"));
    EXPECT_TRUE(isRefused({"--json", "--compile-only"}, "--json: needs a value"));
    EXPECT_TRUE(isRefused({"--select", ","}, "--select: needs a value"));
    EXPECT_TRUE(isRefused({"--compile-only=no"}, "compile-only"));
    for (const std::string option : {"--timeout", "-j"})
        for (const char *number : {"0", "-1", "2x", "1.5", "99999999999999999999"})
            EXPECT_TRUE(isRefused({option, number}, option + ": Value " + number + " not in range"));
    for (const char *arch : {"90", "sm_", "sm_90 -G"}) EXPECT_TRUE(isRefused({"--arch", arch}, "such as sm_90"));
    EXPECT_TRUE(isRefused({"--nvcc", path("absent")}, "is not a program"));
    EXPECT_TRUE(isRefused({"--corpus", path("absent")}, "no corpus at"));
    EXPECT_TRUE(isRefused({"--corpus", path("bin")}, "no cases in"));
    EXPECT_TRUE(isRefused({"--select", "sound,typo"}, "'typo' matches no case"));
    EXPECT_TRUE(isRefused({"--junit", path("bin")}, "cannot write"));
}

TEST_F(CommandLine, RefusesAMalformedCase) {
    addFile("a/x.fixed.cu", "");
    EXPECT_TRUE(isRefused({}, "a/x.fixed.cu: no faulty twin"));
    addFile("a/x.bad.cu", "int n;\n// shows: crash\n");
    EXPECT_TRUE(isRefused({}, "a/x.bad.cu: the first line is not '// shows: HOW'"));
    addFile("a/x.bad.cu", "// shows: smoke\n");
    EXPECT_TRUE(isRefused({}, "unknown value 'smoke'"));
    addFile("b/x.bad.cu", "// shows: crash\n");
    EXPECT_TRUE(isRefused({"--select", "b"}, "b/x.bad.cu: no fixed twin"));
    addFile("c/x.ok.cu", "");
    addFile("c/x.ok.cpp", "");
    EXPECT_TRUE(isRefused({"--select", "c"}, "c/x.ok.cu: x.ok.cpp has the same name"));
    EXPECT_EQ(verify({"--select", "sound"}).status, 0);
}

TEST_F(CommandLine, RefusesAResultFileThatIsNone) {
    for (const char *text : {"<<<<<<< HEAD", R"({"version":2,"cases":[]})", R"({"version":1,"cases":[{}]})"}) {
        writeFile(path("result.json"), text);
        EXPECT_TRUE(isRefused({"--changed-since", path("result.json")}, "result.json: "));
    }
}

TEST_F(CommandLine, SelectsByCheckNameOrGlob) {
    addPair("data-race/sum", "wrong-result", "exit 1");
    addLookAlike("data-race/sum");
    addLookAlike("possible-race/ticket");
    const auto summary = [&](const std::string &list) { return verify({"--select=" + list, "-j2"}).out; };
    EXPECT_TRUE(contains(summary("data-race"), "\n2 passed"));
    EXPECT_TRUE(contains(summary("data-race/sum"), "\n2 passed"));
    EXPECT_TRUE(contains(summary("data-race/sum.ok"), "\n1 passed"));
    EXPECT_TRUE(contains(summary("*-race"), "\n3 passed"));
    EXPECT_TRUE(contains(summary("sound,*/tick*,sound/x"), "\n2 passed"));
}

} // namespace
} // namespace gpu_verify
