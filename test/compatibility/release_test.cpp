// What was written for release 0.1.0, or by it, is tried on today's program.
#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

fs::path releaseFolder() { return sourceFolder() / "test/compatibility/release-0.1.0"; }

class Release : public ProgramFixture {
protected:
    static void expectPasses(const std::string &step, const fs::path &programFolder, const Words &variables = {}) {
        fs::copy(releaseFolder(), path(""), fs::copy_options::recursive);
        const Words environment = {"env", "PATH=" + programFolder.string() + ":" + std::getenv("PATH"),
                                   "XDG_CACHE_HOME=" + sharedCache().back()};
        const Outcome outcome = runProcess(environment + variables + Words{"bash", path("ci.sh"), step});
        EXPECT_EQ(outcome.status, 0) << outcome;
    }

    static fs::path buildFolder() { return fs::path(programPath()).parent_path(); }
};

class ReleaseScript : public Release, public testing::WithParamInterface<const char *> {};

TEST_P(ReleaseScript, StillPasses) { expectPasses(GetParam(), buildFolder()); }

INSTANTIATE_TEST_SUITE_P(Steps, ReleaseScript,
                         testing::Values("configuration", "baseline", "baseline_update", "check_names", "selection",
                                         "fixed_selection", "exit_statuses", "partial_file", "compiler_flags", "json",
                                         "sarif", "gitlab", "line_formats", "fixes", "split_run", "cache_and_limits",
                                         "commands", "servers"),
                         [](const auto &step) { return step.param; });

TEST_F(Release, FlagsForTheToolkitStillWork) {
    if (foundToolkit().nvcc.empty()) GTEST_SKIP() << "there is no nvcc";
    expectPasses("toolkit", buildFolder(), {"CUDA_HOME=" + foundToolkit().folder});
}

TEST_F(Release, CmakeProjectStillBuilds) {
    const Outcome installed =
        runProcess({"cmake", "--install", buildFolder(), "--component", "cudalint", "--prefix", path("../installed")});
    ASSERT_EQ(installed.status, 0) << installed;
    expectPasses("cmake", path("../installed/bin"));
}

TEST_F(Release, HooksAndInputsOfTheActionKeepTheirNames) {
    EXPECT_THAT(linesOf(contentsOf(sourceFolder() / ".pre-commit-hooks.yaml")),
                testing::IsSupersetOf({"- id: cudalint", "- id: cudalint-fix"}));
    const std::string action = contentsOf(sourceFolder() / "action.yml");
    for (const std::string input :
         {"paths", "args", "baseline", "shard", "sarif", "working-directory", "tarball", "sha256"}) {
        EXPECT_THAT(action, HasSubstr("\n  " + input + ":\n"));
        EXPECT_THAT(action, HasSubstr("inputs." + input));
    }
}

} // namespace
} // namespace cudalint::test
