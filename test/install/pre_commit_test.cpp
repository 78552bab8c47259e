#include "test/install/install_fixture.h"

namespace cudalint::test {
namespace {

class PreCommit : public InstallFixture {
protected:
    static Words ownHome() { return {"PRE_COMMIT_HOME=" + path("pre-commit"), "GIT_CONFIG_GLOBAL=/dev/null"}; }
    static Outcome git(const Words &arguments, const Words &variables = {}) {
        return user(ownHome() + variables +
                    Words{"git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"} + arguments);
    }
    static Outcome commit(const Words &variables = {}) {
        git({"add", "--all"});
        return git({"commit", "-m", "change"}, variables);
    }

    static void setUpProject(const std::string &configuration) {
        put(".pre-commit-config.yaml", configuration);
        ASSERT_THAT(git({"init"}), endedWith(0));
        ASSERT_THAT(user(ownHome() + Words{"pre-commit", "install"}), endedWith(0));
    }

    /// Sets the project up as the manual says, with a local repository for cudalint's.
    static void installHook(const std::string &id) {
        write("hooks/.pre-commit-hooks.yaml", contentsOf(sourceFolder() / ".pre-commit-hooks.yaml"));
        for (const Words &step : {Words{"init"}, {"add", "."}, {"commit", "-m", "hooks"}, {"tag", "v0.1.0"}})
            ASSERT_THAT(git(Words{"-C", path("hooks")} + step), endedWith(0));
        const std::string configuration =
            replaced(documented("repos:").at(0), "https://github.com/OWNER/cudalint", path("hooks"));
        setUpProject(replaced(configuration, "id: cudalint", "id: " + id + "\n        args: [--no-toolkit]"));
    }
};

TEST_F(PreCommit, StopsAFaultAndLetsOtherFilesPass) {
    installHook("cudalint");
    put(".cudalint.yaml", "version: 1\nexclude: [vendor]\n");
    put("vendor/a.cu", snippet::commaShape);
    EXPECT_THAT(commit(), endedWith(0));
    put("étape 1.cu", snippet::commaShape);
    const Outcome stopped = commit();
    EXPECT_THAT(stopped, endedWith(1));
    EXPECT_THAT(stopped, said("étape 1.cu:1:"));
}

TEST_F(PreCommit, FixesAndThenLetsTheCommitPass) {
    installHook("cudalint-fix");
    const std::string file = put("étape 1.cu", snippet::misspelledKernel);
    EXPECT_THAT(commit(), endedWith(1));
    EXPECT_EQ(contentsOf(file), snippet::mendedKernel);
    EXPECT_THAT(commit(), endedWith(0));
}

TEST_F(PreCommit, InstallsTheWheelWhereThereIsNoCudalint) {
    const std::string configuration = documented("repo: local").at(0);
    const std::string upToTheWheel = configuration.substr(0, configuration.find("https://"));
    setUpProject(replaced(upToTheWheel, "entry: cudalint", "entry: cudalint --no-toolkit") + "cudalint\n");
    const Words offline = {"PATH=/usr/bin:/bin", "PIP_NO_INDEX=1",
                           "PIP_FIND_LINKS=" + fs::path(wheel()).parent_path().string(),
                           "XDG_DATA_HOME=" + path("data")};
    put("étape 1.cu", snippet::commaShape);
    const Outcome stopped = commit(offline);
    EXPECT_THAT(stopped, endedWith(1));
    EXPECT_THAT(stopped, said("étape 1.cu:1:"));
    put("étape 1.cu", snippet::clean);
    EXPECT_THAT(commit(offline), endedWith(0));
}

} // namespace
} // namespace cudalint::test
