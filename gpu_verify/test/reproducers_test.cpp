#include "stand_in_machine.h"

#include "reproduce/cudalint_call.h"

#include <algorithm>

namespace gpu_verify {
namespace {

using Words = std::vector<std::string>;

// It answers as the line that it is asked about says.
constexpr const char *cudalint = R"sh(
echo "$(basename "$PWD"): $*" >> "$0.calls"
case $(sed -n "${2##*:}p" "${2%:*}") in
    shown*) echo "not confirmed: an earlier line"; echo "confirmed: a[i] | b"; seq 5000 >&2;;
    hidden*) echo "not confirmed: it ran clean"; exit 1;;
    unshowable*) echo "not run: no run shows it"; exit 1;;
    host*) echo "cudalint: $2 is not a finding in a kernel" >&2; exit 2;;
    *) echo "cudalint: nvcc rejects it" >&2; echo "1 error" >&2; exit 2;;
esac
)sh";

class Reproducers : public StandInMachine {
protected:
    Reproducers() { installTool("cudalint", cudalint); }

    Words call(Words arguments = {}) const {
        // Relative, since the calls have another working directory.
        arguments.insert(arguments.end(), {"--reproducers", std::filesystem::relative(path("bin/cudalint")).string()});
        return arguments;
    }

    void addMarked(const std::string &id, const std::string &shows, const Words &lines) const {
        std::string text;
        for (const std::string &line : lines) text += line + " // expect: a\n";
        addPair(id, shows, text);
    }

    Words callForFindings(const std::string &text) const {
        writeFile(path("real/one/src/k.cu"), "shown\nhidden\nhost\n");
        writeFile(path("real/findings.tsv"), text);
        return call({"--findings", path("real/findings.tsv")});
    }
};

TEST_F(Reproducers, AreCalledForEachMarkWithTheFlagsOfTheCase) {
    addPair("a/x", "memcheck", "// nvcc: -G -lcublas\n\nshown // expect: a, b\r\nhidden // expect: a");
    addFile("a/y.bad/main.cu", "// shows: crash\n");
    addFile("a/y.bad/detail/k.cuh", "shown // expect: c\n");
    addFile("a/y.fixed/main.cu", "");
    addMarked("b/unselected", "memcheck", {"shown"});
    EXPECT_EQ(verify(call({"-j1", "--select", "a"})).status, 0);
    EXPECT_EQ(takeCalls("cudalint"), (Words{"a: reproduce x.bad.cu:4 --run --select a -- -G -lcublas",
                                            "a: reproduce x.bad.cu:4 --run --select b -- -G -lcublas",
                                            "a: reproduce x.bad.cu:5 --run --select a -- -G -lcublas",
                                            "y.bad: reproduce detail/k.cuh:1 --run --select c"}));
    EXPECT_EQ(takeCalls("nvcc"), Words{});
}

TEST_F(Reproducers, AreNotCalledForFaultsThatNoRunShows) {
    for (const std::string shows : {"compile-error", "link-error", "same-output", "slower"})
        addMarked("a/" + shows, shows, {"shown"});
    addMarked("a/unmarked", "memcheck", {});
    addLookAlike("a/x");
    const Outcome outcome = verify(call());
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.out, "left-out      a/slower: shows slower\n"));
    EXPECT_TRUE(contains(outcome.out, "left-out      a/unmarked: no line is marked\n"));
    EXPECT_TRUE(contains(outcome.out, "sanitizer: 0 of 0 confirmed"));
    EXPECT_EQ(takeCalls("cudalint"), Words{});
}

TEST_F(Reproducers, GiveACaseTheBestAnswerOfItsLines) {
    addMarked("a/1", "racecheck", {"host", "hidden", "shown"});
    addMarked("a/2", "memcheck", {"host", "host"});
    addMarked("a/3", "memcheck", {"host", "rejected"});
    addMarked("a/4", "wrong-result", {"rejected", "hidden"});
    addMarked("a/5", "crash", {"unshowable"});
    const Outcome outcome = verify(call({"-j1"}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, R"(confirmed     a/1: a[i] | b
left-out      a/2: 2.bad.cu:2 is not a finding in a kernel
obstacle      a/3: nvcc rejects it
not-confirmed a/4: it ran clean
not-run       a/5: no run shows it

sanitizer: 1 of 2 (50%) confirmed, 0 not confirmed, 0 not run, 1 with an obstacle
other: 0 of 2 (0%) confirmed, 1 not confirmed, 1 not run, 0 with an obstacle
FAILED: fewer than 90% of the sanitizer group are confirmed
)");
}

TEST_F(Reproducers, MustConfirmNineInTenOfTheSanitizerGroup) {
    addMarked("a/missed", "initcheck", {"hidden"});
    addMarked("a/other", "wrong-result", {"hidden"});
    for (int i = 0; i < 8; ++i) addMarked("a/" + std::to_string(i), "memcheck", {"shown"});
    EXPECT_TRUE(failsWith("sanitizer: 8 of 9 (88%)", call()));
    addMarked("a/ninth", "memcheck", {"shown"});
    EXPECT_EQ(verify(call()).status, 0);
}

TEST(ReproducerAnswer, IsAnObstacleUnlessVerdictAndEndingAgree) {
    const auto messageOfObstacle = [](Ending ending, int code, const std::string &printed) {
        ProcessResult process;
        process.ending = ending;
        process.code = code;
        process.tail = process.printedTail = printed;
        const Call call = readAnswer({}, process);
        EXPECT_EQ(call.answer, Answer::Obstacle);
        return call.message;
    };
    EXPECT_EQ(messageOfObstacle(Ending::TimedOut, 0, "confirmed: x\n"), "cudalint timed out");
    EXPECT_EQ(messageOfObstacle(Ending::Signalled, 11, "confirmed: x\n"), "cudalint crashed with signal 11");
    EXPECT_EQ(messageOfObstacle(Ending::Exited, 1, "confirmed: x\n"),
              "cudalint exited with status 1 without a verdict that fits: confirmed: x");
    EXPECT_EQ(messageOfObstacle(Ending::Exited, 0, ""), "cudalint exited with status 0 without a verdict that fits");
}

TEST_F(Reproducers, WriteJsonAndMarkdown) {
    addMarked("a/x", "memcheck", {"shown"});
    addMarked("a/y", "slower", {"shown"});
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(verify(call({"--json", path("r.json"), "--markdown", path("r.md")})).status, 0);
    EXPECT_EQ(readFile(path("r.json")),
              R"({"version":1,"reproducers":[
{"name":"a/x","group":"sanitizer","answer":"confirmed","message":"a[i] | b","calls":[)"
              R"({"place":"x.bad.cu:2","check":"a","answer":"confirmed","message":"a[i] | b"}]},
{"name":"a/y","group":"other","answer":"left-out","message":"shows slower","calls":[]}
]}
)");
    EXPECT_EQ(readFile(path("r.md")), R"(| Group | Confirmed | Not confirmed | Not run | Obstacle |
|---|--:|--:|--:|--:|
| sanitizer | 1 of 1 (100%) | 0 | 0 | 0 |
| other | 0 of 0 | 0 | 0 | 0 |

| Case | Group | Answer | Message |
|---|---|---|---|
| `a/x` | sanitizer | confirmed | a\[i] \| b |
)");
}

TEST_F(Reproducers, DoNotReplaceTheResultOfProofs) {
    addLookAlike("a/x");
    verify({"--json", path("result.json")});
    const std::string proofs = readFile(path("result.json"));
    EXPECT_TRUE(isRefused(call({"--json", path("result.json")}), "holds the result of proofs"));
    EXPECT_EQ(readFile(path("result.json")), proofs);
}

TEST_F(Reproducers, TakeFindingsInProjects) {
    const Outcome outcome = verify(callForFindings("check\tproject\tnote\tplace\tflags\r\n"
                                                   "a\tone\t\tsrc/k.cu:1\t-Isrc -DN=2\r\n\n"
                                                   "b\tone\tsee\tsrc/k.cu:2\t\n"
                                                   "c\tone\t\tsrc/k.cu:3"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.out, "not-confirmed one/src/k.cu:2 b: it ran clean\n"));
    EXPECT_TRUE(outcome.out.ends_with(
        "\n\nprojects: 1 of 2 (50%) confirmed, 1 not confirmed, 0 not run, 0 with an obstacle\n"));
    Words calls = takeCalls("cudalint");
    std::ranges::sort(calls);
    EXPECT_EQ(calls,
              (Words{"one: reproduce src/k.cu:1 --run --select a -- -Isrc -DN=2",
                     "one: reproduce src/k.cu:2 --run --select b", "one: reproduce src/k.cu:3 --run --select c"}));
}

TEST_F(Reproducers, RefuseMalformedFindingsBeforeAnyCall) {
    const std::string sound = "project\tplace\tcheck\tflags\none\tsrc/k.cu:1\ta\t\n";
    EXPECT_TRUE(isRefused(callForFindings(""), "findings.tsv:1: the header has no column 'project'"));
    EXPECT_TRUE(isRefused(callForFindings(sound + "two\tk.cu:1\ta"), "findings.tsv:3: no project folder 'two'"));
    for (const char *row : {"one\tk.cu\ta", "one\tk.cu:\ta", "one\t:1\ta", "one\t1\ta"})
        EXPECT_TRUE(isRefused(callForFindings(sound + row), "is not FILE:LINE"));
    EXPECT_TRUE(isRefused(callForFindings(sound + "one\tk.cu:1"), "no check"));
    EXPECT_TRUE(isRefused(callForFindings(sound + "one\tk.cu:1\ta\t-G\t-O2"), "more cells"));
    EXPECT_TRUE(isRefused(call({"--findings", path("absent")}), "cannot read"));
    EXPECT_EQ(takeCalls("cudalint"), Words{});
}

TEST_F(Reproducers, RefuseConflictingOptions) {
    for (const char *option :
         {"--compile-only", "--changed-since=f", "--passed-cache=f", "--junit=f", "--arch=sm_90", "--nvcc=f"})
        EXPECT_TRUE(isRefused(call({option}), "excludes --reproducers"));
    EXPECT_TRUE(isRefused(call({"--findings=f", "--select=a"}), "--select excludes --findings"));
    EXPECT_TRUE(isRefused({"--findings=f"}, "--findings requires --reproducers"));
    EXPECT_TRUE(isRefused({"--reproducers", path("absent")}, "is not a program"));
}

} // namespace
} // namespace gpu_verify
