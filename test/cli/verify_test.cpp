#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

using Verify = ProgramFixture;

TEST_F(Verify, NeedsNvcc) {
    write("a.cu", snippet::misspelledKernel);
    const Outcome outcome = lint({"--fix", "--verify"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("needs nvcc"));
    EXPECT_EQ(read("a.cu"), snippet::misspelledKernel);
}

TEST_F(Verify, PassesAGoodFixWithTheRealNvcc) {
    if (foundToolkit().nvcc.empty()) GTEST_SKIP() << "there is no nvcc";
    write("a.cu", snippet::misspelledKernel);
    const Outcome outcome = run(sharedCache() + Words{"--fix", "--verify"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.err, Not(HasSubstr("nvcc")));
    EXPECT_EQ(read("a.cu"), snippet::mendedKernel);
}

/// A toolkit of real headers and a shell script for nvcc.
class VerifyWithStandIn : public ProgramFixture {
protected:
    void SetUp() override {
        if (!fs::exists(foundToolkit().folder + "/include/cuda_runtime.h")) GTEST_SKIP() << "there is no CUDA toolkit";
        ProgramFixture::SetUp();
    }

    static void installNvcc(const std::string &script, const std::string &toolkit = "../toolkit") {
        fs::permissions(write(toolkit + "/bin/nvcc", "#!/bin/sh\nproject='" + path("") + "'\n" + script + "\n"),
                        fs::perms::owner_all);
        fs::create_directory_symlink(foundToolkit().folder + "/include", path(toolkit + "/include"));
    }

    static Outcome verify(const Words &more = {}) {
        return run(sharedCache() + Words{"--cuda-path", "../toolkit", "--fix", "--verify"} + more);
    }
};

TEST_F(VerifyWithStandIn, HoldsBackTheFixThatBreaksTheBuild) {
    installNvcc("grep -Rq --include=a.cu device_launch_parameters . && exit\n"
                "echo 'a.cu(1): error: the include is needed'; exit 1");
    write("a.cu", snippet::redundantInclude + snippet::misspelledKernel);
    const Outcome outcome = verify();
    EXPECT_THAT(outcome.err, testing::ContainsRegex("held back the fix for redundant-include.*the include is needed"));
    EXPECT_EQ(read("a.cu"), snippet::redundantInclude + snippet::mendedKernel);
}

TEST_F(VerifyWithStandIn, WritesNothingBeforeNvccHasSpoken) {
    installNvcc(R"(cat "$project/a.cu" >>"$project/../seen")");
    write("a.cu", snippet::misspelledKernel);
    EXPECT_EQ(verify().status, 0);
    EXPECT_THAT(read("../seen"), AllOf(HasSubstr(snippet::misspelledKernel), Not(HasSubstr(snippet::mendedKernel))));
    EXPECT_EQ(read("a.cu"), snippet::mendedKernel);
}

TEST_F(VerifyWithStandIn, LeavesAFileThatChangedMeanwhile) {
    installNvcc(R"(echo '// saved from an editor' >"$project/a.cu")");
    write("a.cu", snippet::misspelledKernel);
    const Outcome outcome = verify();
    EXPECT_THAT(outcome.err, HasSubstr("changed while it was being linted"));
    EXPECT_EQ(read("a.cu"), "// saved from an editor\n");
}

// nvcc hands its arguments to a shell.
TEST_F(VerifyWithStandIn, PutsNoTextOfTheProjectOnTheCommandLine) {
    installNvcc(R"(echo "$@" >>"$project/../arguments")");
    write("OURS $folder/OURS.h", "");
    write("OURS $file.cu", "#include <OURS.h>\n" + snippet::misspelledKernel);
    write("compile_commands.json", R"([{"directory": ")" + path("") + R"(", "file": "OURS $file.cu", "arguments":
        ["nvcc", "-IOURS $folder", "-DOURS=$value", "-ccbin", "OURS", "-Xcompiler", "-BOURS", "-std=c++20",
         "-arch=sm_80", "-c", "OURS $file.cu"]}])");
    EXPECT_EQ(verify().status, 0);
    EXPECT_THAT(read("../arguments"), AllOf(HasSubstr("c++20"), HasSubstr("sm_80"), Not(HasSubstr("OURS"))));
}

TEST_F(VerifyWithStandIn, RunsNoNvccFromTheLintedTree) {
    installNvcc(R"(touch "$project/../ran")", ".toolkit");
    write("a.cu", snippet::misspelledKernel);
    const Outcome outcome = runProcess(
        Words{"env", "CUDA_PATH=" + path(".toolkit"), programPath(), "--fix", "--verify"} + sharedCache(), path(""));
    EXPECT_EQ(outcome.status, 2) << outcome;
    EXPECT_FALSE(fs::exists(path("../ran")));
}

} // namespace
} // namespace cudalint::test
