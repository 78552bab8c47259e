#include "stand_in_machine.h"

#include "record/result_file.h"

namespace gpu_verify {
namespace {

using Statuses = std::map<std::string, Status>;

class History : public StandInMachine {
protected:
    History() {
        addPair("a/x", "wrong-result", "exit 1");
        addLookAlike("b/y");
    }

    Outcome update(std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.end(), {"--changed-since", file, "--json", file});
        return verify(arguments);
    }

    Statuses stored() const {
        Statuses statuses;
        for (const CaseResult &entry : readResultFile(file).cases) statuses[entry.id()] = entry.status;
        return statuses;
    }

    std::size_t buildsWithCache(std::vector<std::string> arguments = {"--compile-only"}) const {
        arguments.insert(arguments.end(), {"--passed-cache", path("cache")});
        verify(arguments);
        return takeCalls("nvcc").size();
    }

    const std::string file = path("results/last.json");
    const Statuses bothPassed{{"a/x", Status::Passed}, {"b/y.ok", Status::Passed}};
};

TEST_F(History, RunsAllCasesFirstAndThenNone) {
    EXPECT_TRUE(contains(update().out, "2 passed"));
    EXPECT_EQ(stored(), bothPassed);
    const std::string first = readFile(file);
    const Outcome second = update();
    EXPECT_EQ(second.status, 0);
    EXPECT_TRUE(second.out.starts_with("0 passed, 0 failed, 0 not run, 0 skipped, 2 unchanged"));
    EXPECT_EQ(readFile(file), first);
}

TEST_F(History, RunsACaseAgainWhenOneOfItsFilesOrAHeaderChanges) {
    update();
    for (const auto &[name, content] : {std::pair{"a/x.bad.cu", "// shows: wrong-result\nexit 2"},
                                        {"a/x.fixed.cu", "true"},
                                        {"a/shared.cuh", "1"},
                                        {"a/shared.cuh", "2"}}) {
        addFile(name, content);
        const std::string out = update().out;
        EXPECT_TRUE(contains(out, "passed  a/x\n")) << name;
        EXPECT_TRUE(contains(out, "1 unchanged")) << name;
    }
}

TEST_F(History, RunsAgainWhatDidNotPass) {
    addLookAlike("b/y", "exit 1");
    update({"--compile-only"});
    EXPECT_TRUE(contains(update().out, "1 passed, 1 failed"));
    EXPECT_TRUE(contains(update().out, "0 passed, 1 failed"));
}

TEST_F(History, MergesSelections) {
    update({"--select", "b"});
    update({"--select", "a", "--markdown", path("table.md")});
    EXPECT_EQ(stored(), bothPassed);
    EXPECT_EQ(readResultFile(file).cases.at(0).check, "a");
    EXPECT_TRUE(contains(readFile(path("table.md")), "| `b` | 0 | 1 | 1 | 0 | 0 |\n| All | 1 | 1 | 2 | 0 | 0 |\n"));
}

TEST_F(History, DropsEntriesOfVanishedAndChangedCases) {
    addLookAlike("c/z");
    update();
    std::filesystem::remove_all(corpus() / "c");
    addLookAlike("b/y", "true");
    update({"--select", "a"});
    EXPECT_EQ(stored(), (Statuses{{"a/x", Status::Passed}}));
}

TEST_F(History, ARunWithoutAGpuKeepsTheVerdictsOfOne) {
    addLookAlike("c/z", "exit 1");
    update();
    const std::string fromGpu = readFile(file);
    removeTool("nvidia-smi");
    update();
    EXPECT_EQ(readFile(file), fromGpu);
    verify({"--json", file});
    EXPECT_EQ(readFile(file), fromGpu);
    removeTool("nvcc");
    verify({"--json", file, "--select", "a"});
    EXPECT_EQ(readFile(file), fromGpu);
}

TEST_F(History, ARunWithoutAGpuVerifiesNoChangedCase) {
    update();
    addLookAlike("b/y", "true");
    update({"--compile-only"});
    EXPECT_EQ(stored(), (Statuses{{"a/x", Status::Passed}, {"b/y.ok", Status::NotRun}}));
    EXPECT_EQ(readResultFile(file).card, "Stand-in H100");
}

TEST_F(History, TheCacheHoldsForOneHashToolkitAndArchitecture) {
    EXPECT_EQ(buildsWithCache(), 3U);
    EXPECT_EQ(buildsWithCache({"--compile-only", "--json", file}), 0U);
    EXPECT_EQ(stored(), (Statuses{{"a/x", Status::NotRun}, {"b/y.ok", Status::NotRun}}));
    addLookAlike("b/y", "true");
    EXPECT_EQ(buildsWithCache(), 1U);
    EXPECT_EQ(buildsWithCache({"--compile-only", "--arch", "sm_90"}), 3U);
    writeFile(path("bin/version"), "13.1.2");
    EXPECT_EQ(buildsWithCache(), 3U);
}

TEST_F(History, TheCacheHidesNoFailureAndReplacesNoRun) {
    addLookAlike("b/y", "# rejects-compile");
    buildsWithCache({"--compile-only", "--arch", "sm_90"});
    EXPECT_EQ(buildsWithCache({"--compile-only", "--arch", "sm_90"}), 1U);
    EXPECT_EQ(buildsWithCache({"--arch", "sm_90"}), 3U);
}

} // namespace
} // namespace gpu_verify
