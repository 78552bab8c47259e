#include "test/install/install_fixture.h"

#include <regex>
#include <set>

namespace cudalint::test {
namespace {

using testing::AllOf;

class Targets : public InstallFixture {
protected:
    static std::string targets() { return prefix() + "/share/cudalint/msbuild/cudalint.targets"; }

    /// Its name holds what cmd, a shell and MSBuild would each act on.
    static std::string writeProject(const std::string &source, const std::string &item = "CudaCompile") {
        put(folder + "a.cu", source);
        put(folder + "stray.cu", snippet::commaShape);
        fs::copy_file(targets(), inProject(folder + "cudalint.targets"), fs::copy_options::overwrite_existing);
        return put(folder + "l'app $x.vcxproj", "<Project><ItemGroup><" + item + R"( Include="a.cu"/></ItemGroup>
            <Target Name="ClCompile"><Message Importance="high" Text="now compiling"/></Target>
            <Import Project="cudalint.targets"/></Project>)");
    }

    static inline const std::string folder = "c/R&D; 100% `é` $(x) %41/";
};

TEST_F(Targets, AreInstalledAndLeaveAProjectReadable) {
    const Outcome outcome = user({"cudalint", "--no-toolkit", writeProject(snippet::misspelledKernel)});
    EXPECT_THAT(outcome, AllOf(endedWith(1), said("a.cu:1:1: error"), Not(said("stray.cu"))));
}

TEST_F(Targets, HaveThePropertiesThatTheManualLists) {
    const auto namesIn = [](const std::string &text, const std::regex &pattern) {
        return std::set<std::string>(std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {});
    };
    const std::set<std::string> used = namesIn(contentsOf(targets()), std::regex(R"(\$\((Cudalint\w+))"));
    EXPECT_THAT(used, Not(IsEmpty()));
    EXPECT_EQ(used, namesIn(contentsOf(sourceFolder() / "docs/visual-studio.md"), std::regex(R"(\| `(Cudalint\w+)`)")));
}

/// Under the MSBuild of the .NET SDK, where that is installed.
class MsBuild : public Targets {
protected:
    void SetUp() override {
        Targets::SetUp();
        if (!isOnPath("dotnet")) GTEST_SKIP() << "needs dotnet";
        fs::create_directories(lasting("home/.local/bin"));
        if (!fs::exists(program())) fs::create_symlink(prefix() + "/bin/cudalint", program());
    }

    static std::string program() { return lasting("home/.local/bin/cudalint"); }

    static Outcome build(const std::string &project, const Words &arguments = {}) {
        const Words environment = {"DOTNET_CLI_TELEMETRY_OPTOUT=1",
                                   "DOTNET_GENERATE_ASPNET_CERTIFICATE=false",
                                   "DOTNET_NOLOGO=1",
                                   "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
                                   "DOTNET_CLI_HOME=" + lasting("dotnet"),
                                   "MOCK_WSL_HOME=" + lasting("home")};
        return user(environment +
                    Words{"dotnet", "msbuild", project, "-nodeReuse:false", "-t:ClCompile",
                          "-p:CudalintWsl=" + (sourceFolder() / "test/install/mock_wsl.py").string(),
                          "-p:CudalintDriveRoot=" + inProject(), "-p:CudalintArguments=--no-toolkit"} +
                    arguments);
    }

    static inline const std::string failBuild = "-p:CudalintFailBuild=true";
};

TEST_F(MsBuild, ShowsFindingsAsWarningsAtPathsOfWindows) {
    const std::string project = writeProject(snippet::misspelledKernel);
    EXPECT_THAT(build(project, {"-p:CudalintDistribution=Debian"}),
                AllOf(endedWith(0), said(R"(C:\R&D; 100% `é` $(x) %41\a.cu(1,1): warning unmarked-kernel: )"),
                      said("now compiling"), Not(said("stray.cu")), Not(said("warning cudalint"))));
    EXPECT_THAT(build(project, {"-p:CudalintDriveRoot=/mnt"}), said(R"(\\wsl.localhost\Debian\)"));
    EXPECT_THAT(build(project, {"-p:CudalintArguments=--no-toolkit --fail-on never"}),
                AllOf(endedWith(0), said("warning unmarked-kernel"), Not(said("warning cudalint"))));
}

TEST_F(MsBuild, FailsOnFindingsIfAsked) {
    EXPECT_THAT(build(writeProject(snippet::misspelledKernel), {failBuild}),
                AllOf(endedWith(1), said("a.cu(1,1): error unmarked-kernel"), Not(said("now compiling"))));
    EXPECT_THAT(build(writeProject(snippet::misspelledKernel),
                      {failBuild, "-p:CudalintArguments=--no-toolkit --fail-on never"}),
                AllOf(endedWith(1), Not(said("now compiling"))));
    const std::string project = writeProject(snippet::wrongFormat);
    EXPECT_THAT(build(project, {failBuild}),
                AllOf(endedWith(1), said("warning device-printf-format"), said("CudalintFailBuild is true")));
    EXPECT_THAT(build(project, {failBuild, "-p:CudalintArguments=--no-toolkit --fail-on error"}),
                AllOf(endedWith(0), said("warning device-printf-format"), said("now compiling")));
}

TEST_F(MsBuild, RunsOnlyWhereItIsWanted) {
    const auto isSilent = AllOf(endedWith(0), said("now compiling"), Not(said("warning")));
    const std::string project = writeProject(snippet::misspelledKernel);
    EXPECT_THAT(build(project, {"-p:CudalintEnabled=false"}), isSilent);
    EXPECT_THAT(build(project, {"-p:DesignTimeBuild=true"}), isSilent);
    EXPECT_THAT(build(writeProject(snippet::misspelledKernel, "CustomBuild")), said("unmarked-kernel"));
    EXPECT_THAT(build(writeProject(snippet::misspelledKernel, "None")), isSilent);
    EXPECT_THAT(build(project, {"-p:CudalintEnabled=true"}), said("no CUDA files"));
}

TEST_F(MsBuild, SaysWhatKeepsItFromLinting) {
    const std::string project = writeProject(snippet::clean);
    for (const auto &[setting, message] :
         {std::pair{"-p:CudalintWsl=/gone/wsl.exe", "cudalint: cudalint needs WSL, and there is no /gone/wsl.exe"},
          {"-p:CudalintDistribution=Gone", "'wsl --list'. WSL said: No such distribution."},
          {"-p:CudalintProgram=/gone/cudalint", "cudalint: WSL cannot find or load '/gone/cudalint'"},
          {"-p:CudalintArguments=--wrong", "not linted in full (exit status 2). cudalint: The following argument"}}) {
        EXPECT_THAT(build(project, {setting}), AllOf(endedWith(0), said(message), said("now compiling")));
        EXPECT_THAT(build(project, {setting, failBuild}),
                    AllOf(endedWith(1), said(message), Not(said("now compiling"))));
    }
}

} // namespace
} // namespace cudalint::test
