#include "test/install/install_fixture.h"

namespace cudalint::test {
namespace {

class HostedCi : public InstallFixture {
protected:
    static void commitAll() {
        const char *script =
            "git init && git add -A && git -c user.name=test -c user.email=test@example.org commit -m step";
        ASSERT_THAT(user({"sh", "-c", script}), endedWith(0));
    }
};

class GithubAction : public HostedCi {
protected:
    /// Runs a step's script with what a runner would give it.
    static Outcome step(const std::string &name, const Words &inputs) {
        const Words runner = {"GITHUB_ACTION_PATH=" + sourceFolder().string(), "GITHUB_PATH=" + path("github-path"),
                              "RUNNER_TEMP=" + path(""), "GITHUB_SERVER_URL=file://" + path("server")};
        return user(runner + inputs + Words{"bash", sourceFolder() / "packaging/action" / name});
    }

    /// A stand-in for a release's tarball, under its name, whose program prints its arguments.
    static std::string release() {
        fs::permissions(write("top/bin/cudalint", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n"), fs::perms::owner_all);
        const std::string version = replaced(linesOf(run({"--version"}).out).at(0), "cudalint ", "");
        const std::string machine = linesOf(user({"uname", "-m"}).out).at(0);
        std::string tarball = write("server/owner/cudalint/releases/download/v" + version + "/cudalint-" + version +
                                        "-linux-" + machine + ".tar.gz",
                                    "");
        EXPECT_THAT(runProcess({"tar", "-czf", tarball, "top"}, path("")), endedWith(0));
        return tarball;
    }
    static std::string checksumOf(const std::string &file) { return user({"sha256sum", file}).out.substr(0, 64); }
    static bool wasInstalled() {
        return fs::exists(path("github-path")) && fs::exists(linesOf(read("github-path")).at(0) + "/cudalint");
    }
};

TEST_F(GithubAction, PassesActionlintWithTheManualsWorkflows) {
    if (!isOnPath("actionlint")) GTEST_SKIP() << "no actionlint here";
    ASSERT_THAT(user({"git", "init"}), endedWith(0));
    const std::string action = contentsOf(sourceFolder() / "action.yml");
    put("action.yml", action);
    int count = 0;
    for (const std::string &workflow : documented("jobs:"))
        put(".github/workflows/" + std::to_string(++count) + ".yml", replaced(workflow, "OWNER/cudalint@v0.1.0", "./"));
    // actionlint does not look into an action's steps, so they are given to it as a workflow's too.
    const size_t inputs = action.find("inputs:\n");
    const std::string declared = action.substr(inputs, action.find("\n\n", inputs) - inputs);
    put(".github/workflows/steps.yml", "on:\n  workflow_dispatch:\n    " + replaced(declared, "\n", "\n    ") +
                                           "\njobs:\n  lint:\n    runs-on: ubuntu-latest\n  " +
                                           replaced(action.substr(action.find("  steps:")), "\n", "\n  "));
    EXPECT_THAT(user({"actionlint"}), endedWith(0));
}

TEST_F(GithubAction, NoInputIsPastedIntoAScript) {
    for (const std::string &line : linesOf(contentsOf(sourceFolder() / "action.yml")))
        if (line.find("${{") != std::string::npos)
            EXPECT_THAT(line, testing::ContainsRegex("^ +([A-Z0-9_]+|working-directory|key|restore-keys): "));
}

TEST_F(GithubAction, InputsStayText) {
    release();
    const std::string program = "PATH=" + path("top/bin") + ":/usr/bin:/bin";
    const Outcome shown = step("lint", {program, "INPUT_PATHS=a b\r\n\n--fix\n$(touch made)", "INPUT_SARIF=`id`; x",
                                        "INPUT_SHARD=1/2", "INPUT_ARGS=-D 'A=b c' *\n-- $HOME"});
    EXPECT_THAT(linesOf(shown.out), ElementsAre("--format", "github", "--shard=1/2", "--sarif=`id`; x", "a b",
                                                "./--fix", "$(touch made)", "-D", "A=b c", "*", "--", "$HOME"));
    EXPECT_THAT(step("lint", {program, "INPUT_ARGS=-D 'A"}), endedWith(2));
}

TEST_F(GithubAction, AnnotatesWritesSarifAndTakesABaseline) {
    put("src/a.cu", snippet::commaShape);
    const Words inputs = {"INPUT_PATHS=src", "INPUT_ARGS=--no-toolkit", "INPUT_SARIF=out.sarif", "INPUT_SHARD=1/1"};
    const Outcome found = step("lint", inputs);
    EXPECT_THAT(found, endedWith(1));
    EXPECT_THAT(found.out, testing::ContainsRegex("::error .*file=src/a.cu"));
    EXPECT_THAT(contentsOf(inProject("out.sarif")), HasSubstr("comma-dim3"));
    user({"cudalint", "--no-toolkit", "--write-baseline", "known"});
    EXPECT_THAT(step("lint", inputs + Words{"INPUT_BASELINE=known"}), endedWith(0));
}

TEST_F(GithubAction, ShowsOnlyWhatAPullRequestBrings) {
    put("a.cu", snippet::commaShape);
    commitAll();
    put("b.cu", snippet::wrongFormat);
    const Outcome found = step("lint", {"INPUT_ARGS=--no-toolkit", "INPUT_CHANGED_SINCE=HEAD"});
    EXPECT_THAT(found.out, testing::AllOf(HasSubstr("file=b.cu"), Not(HasSubstr("file=a.cu"))));
}

TEST_F(GithubAction, UsesTheProgramOnThePathOrElseItsRelease) {
    release();
    EXPECT_THAT(step("install", {"ACTION_REPOSITORY=owner/cudalint"}), endedWith(0));
    EXPECT_FALSE(wasInstalled());
    // A checksum asks for the tarball, whatever is on the PATH.
    EXPECT_THAT(step("install", {"ACTION_REPOSITORY=owner/cudalint", "INPUT_SHA256=" + checksumOf(release())}),
                endedWith(0));
    EXPECT_TRUE(wasInstalled());
}

TEST_F(GithubAction, RefusesAWrongTarball) {
    const auto expectRefused = [](const Words &inputs, const char *cause) {
        const Outcome outcome = step("install", inputs);
        EXPECT_THAT(outcome, endedWith(2));
        EXPECT_THAT(outcome, said(cause));
    };
    expectRefused({"INPUT_TARBALL=" + release(), "INPUT_SHA256=*"}, "checksum");
    expectRefused({"INPUT_TARBALL=missing"}, "names no file");
    expectRefused({"INPUT_TARBALL=file://" + path("missing")}, "could not download");
    expectRefused({"INPUT_TARBALL=" + write("text", "text")}, "cannot be unpacked");
    EXPECT_FALSE(wasInstalled());
}

using GitlabJob = HostedCi;

TEST_F(GitlabJob, TheManualsCommandWritesItsReport) {
    const std::string job = documented("codequality:").at(0);
    const size_t command = job.find("- cudalint ") + 2;
    put("a.cu", snippet::commaShape);
    const Words line = {"sh", "-c", job.substr(command, job.find('\n', command) - command) + " --no-toolkit"};
    commitAll();
    EXPECT_THAT(user(Words{"CI_MERGE_REQUEST_DIFF_BASE_SHA=HEAD"} + line), endedWith(0));
    EXPECT_THAT(user(Words{"CI_NODE_INDEX=1", "CI_NODE_TOTAL=1"} + line), endedWith(1));
    EXPECT_THAT(job, HasSubstr("codequality: cudalint.json"));
    EXPECT_THAT(contentsOf(inProject("cudalint.json")), HasSubstr("\"fingerprint\""));
}

} // namespace
} // namespace cudalint::test
