#include "driver/project/builds/msbuild_wildcards.h"
#include "driver/project/builds/wsl_paths.h"
#include "test/project/project_fixture.h"

namespace cudalint::test {
namespace {

using testing::EndsWith;

const std::string callsCuda = "void start(void **p) { cudaMalloc(p, 4); }\n";

class NamedBuilds : public ProjectFixture {
protected:
    void writeProject(const std::string &name, const std::string &items) const {
        write(name, "\uFEFF<?xml version=\"1.0\" encoding=\"utf-8\"?>\r\n<Project>\r\n<ItemGroup>" + items +
                        "</ItemGroup>\r\n</Project>");
    }

    static std::string cuda(const std::string &file, const std::string &macro = "") {
        return "<CudaCompile Include='" + file + "'><Defines>" + macro + "</Defines></CudaCompile>";
    }

    static std::string entry(const std::string &file,
                             const std::string &type = "8BC9CEB8-8B4A-11D0-8D11-00A0C91BC942") {
        return "Project(\"{" + type + "}\") = \"A, b\", \"" + file + "\", \"{1}\"\r\nEndProject\r\n";
    }

    std::string writeSolution(const std::string &name, const std::string &entries) const {
        return write(name, "\uFEFF\r\nMicrosoft Visual Studio Solution File, Format Version 12.00\r\n" + entries +
                               "Global\r\nEndGlobal\r\n");
    }

    std::vector<std::string> problemsOf(const std::string &named) const {
        std::vector<std::string> problems;
        for (const auto &[file, cause] : plan({named}).problems)
            problems.push_back(file.substr(path().size() + 1) + ": " + cause);
        return problems;
    }
};

TEST_F(NamedBuilds, ASolutionStandsForWhatItsProjectsCompile) {
    writeEmpty({"vs/Mon Été/a.cu", "vs/Mon Été/stray.cu", "vs/Mon Été/off.cu", "vs/Mon Été/kept.cu", "src/b.cu",
                "vs/lib/step.cu", "vs/lib/plain.cpp", "vs/lib/gpu.cpp", "vs/other/c.cu"});
    write("vs/lib/host.cpp", callsCuda);
    write("vs/lib/stray.cpp", callsCuda);
    writeProject("vs/Mon Été/app.vcxproj", cuda("A.CU") + cuda(R"(..\..\SRC\b.cu)") + R"(<None Include="kept.cu"/>
        <CudaCompile Include="off.cu"><ExcludedFromBuild>true</ExcludedFromBuild></CudaCompile>)");
    writeProject("vs/lib/lib.vcxproj", cuda("gpu.cpp") + R"(<ClCompile Include="host.cpp;plain.cpp;generated.cpp"/>
        <CustomBuild Include="step.cu"/>)");
    writeProject("vs/other/other.vcxproj", cuda("c.cu"));
    write("vs/lib/backup.vcxproj", "<Project");
    writeSolution("vs/App.sln", entry(R"(mon Été\APP.vcxproj)") + entry(R"(lib\lib.vcxproj)") +
                                    entry(R"(ui\ui.csproj)") +
                                    entry("old.vcxproj", "2150E333-8FDC-42A3-9474-1A3956D46DE8"));
    write("vs/App.slnx", R"(<Solution><Project Path="mon Été/APP.vcxproj"/><Project Path="ui/ui.csproj"/>
        <Folder Name="/libs/"><File Path="other/other.vcxproj"/><Project Path="lib\lib.vcxproj"/></Folder></Solution>)");
    for (const char *solution : {"vs/App.sln", "vs/App.slnx", R"(VS\app.SLN)"}) {
        const Plan result = plan({solution});
        EXPECT_THAT(names(result.jobs), ElementsAre("src/b.cu", "vs/Mon Été/a.cu", "vs/lib/gpu.cpp",
                                                    "vs/lib/host.cpp (host)", "vs/lib/step.cu"));
        EXPECT_THAT(result.problems, IsEmpty());
    }
    EXPECT_THAT(names(plan({"vs/Mon Été/app.vcxproj", "vs/other/other.vcxproj"}).jobs),
                ElementsAre("src/b.cu", "vs/Mon Été/a.cu", "vs/other/c.cu"));
}

TEST_F(NamedBuilds, TheNamedProjectsFlagsWinUnlessADatabaseIsNamed) {
    write("src/a.cu");
    std::filesystem::create_directory_symlink("src", path("link"));
    writeProject("src/near.vcxproj", cuda("a.cu", "NEAR"));
    writeProject("vs/far.vcxproj", cuda(R"(..\link\a.cu)", "FAR"));
    write("compile_commands.json",
          R"([{"directory": "@ROOT@", "file": "src/a.cu", "command": "nvcc -DBASE src/a.cu"}])");
    EXPECT_THAT(plan({"vs/far.vcxproj"}).jobs.at(0).flags.macros, ElementsAre("-DFAR"));
    EXPECT_THAT(makePlan({.paths = {path("vs/far.vcxproj")}, .buildPath = path()}).jobs.at(0).flags.macros,
                ElementsAre("-DBASE"));
}

TEST_F(NamedBuilds, TheNamedSolutionGivesItsFolderAndCountsAsRead) {
    writeEmpty({"all/a.cu", "app/near.sln"});
    writeProject("app/app.vcxproj", cuda("$(SolutionDir)a.cu"));
    const std::string solution = writeSolution("all/All.sln", entry(R"(..\app\app.vcxproj)"));
    Planner planner({.paths = {solution}});
    EXPECT_THAT(names(planner.plan().jobs), ElementsAre("all/a.cu"));
    EXPECT_THAT(planner.filesRead(), testing::IsSupersetOf({solution, path("app/app.vcxproj")}));
}

TEST_F(NamedBuilds, WithoutARepositoryTheRootTakesInWhatIsBesideTheSolution) {
    std::filesystem::remove_all(path(".git"));
    writeEmpty({"1/2/3/4/vs/a.cu", "1/2/3/4/common/b.h", "sdk/c.cu"});
    writeProject("1/2/3/4/vs/a.vcxproj", cuda("a.cu;@ROOT@/sdk/c.cu") + R"(<ClInclude Include="..\common\b.h"/>)");
    const Plan result = plan({"1/2/3/4/vs/a.vcxproj"});
    EXPECT_EQ(result.jobs.at(0).root, path("1/2/3/4"));
    EXPECT_EQ(result.jobs.at(1).root, path("sdk"));
}

TEST_F(NamedBuilds, FollowsWildcardsAndChangesOfItems) {
    writeEmpty({"src/a.cu", "src/[x]/deep/B.CU", "src/old/c.cu", "src/d_test.cu", "src/e.cu", "src/f.cu", "k1.cu",
                "k12.cu", "k/k2.cu"});
    std::filesystem::create_directory_symlink("..", path("src/circle"));
    writeProject("a.vcxproj", R"xml(<Mine Include="k?.cu"/>
        <CudaCompile Include="SRC\**\*.cu;@(Mine);none\*.cu" Exclude="src\old\**"/><CudaCompile Remove="**\*_test.cu"/>
        <CudaCompile Update="src\e.cu" ExcludedFromBuild="true"/><CudaCompile Update="src\F.cu" Defines="F"/>)xml");
    const Plan result = plan({"a.vcxproj"});
    EXPECT_THAT(names(result.jobs), ElementsAre("k1.cu", "src/[x]/deep/B.CU", "src/a.cu", "src/f.cu"));
    EXPECT_THAT(result.jobs.at(3).flags.macros, ElementsAre("-DF"));
    EXPECT_THAT(result.problems, IsEmpty());
    EXPECT_TRUE(matchesWildcards("/[x]/**/*.cu", "/[X]/a.cu"));
    EXPECT_FALSE(matchesWildcards("/[x]/*.cu", "/x/a.cu"));
}

TEST_F(NamedBuilds, EndsItemsThatDoubleThemselves) {
    std::string items = "<A Include='a'/>";
    for (int line = 0; line < 40; ++line) items += "<A Include='@(A)'/>";
    writeProject("a.vcxproj", items);
    EXPECT_THAT(errorOf([&] { plan({"a.vcxproj"}); }), EndsWith("a.vcxproj: the project has too many items"));
}

TEST_F(NamedBuilds, FindsPathsOfWindowsWhereWslMountsThem) {
    setVariable("CUDALINT_DRIVE_ROOT", path("mnt"));
    writeEmpty({"mnt/d/Src/a.cu", "mnt/c/sdk/one/h.h", "mnt/c/sdk/two/h.h"});
    write("mnt/c/sdk/sdk.props", "<Project><PropertyGroup><Sdk>C:\\SDK</Sdk></PropertyGroup></Project>");
    write("mnt/c/CUDA 12.4.props", "not read");
    write("mnt/c/app/a.vcxproj", R"xml(<Project><Import Project="C:\CUDA 12.4.props"/>
        <Import Project="C:\sdk\sdk.props" Condition="Exists('C:\sdk')"/>
        <ItemGroup><CudaCompile Include="D:\src\a.cu"><Include>$(Sdk)\one</Include><Defines>DATA=C:\data</Defines>
        <AdditionalOptions>-I"C:\sdk\two"</AdditionalOptions></CudaCompile></ItemGroup></Project>)xml");
    writeSolution("mnt/d/A.sln", entry(R"(C:\app\a.vcxproj)"));
    const Job job = makePlan({.paths = {R"(D:\a.sln)"}}).jobs.at(0);
    EXPECT_EQ(job.file, path("mnt/d/Src/a.cu"));
    EXPECT_THAT(job.flags.includeDirs, ElementsAre(path("mnt/c/sdk/two"), path("mnt/c/sdk/one")));
    EXPECT_THAT(job.flags.macros, ElementsAre(R"(-DDATA=C:\data)"));
    EXPECT_EQ(job.flags.toolkitVersion, 12040);
}

TEST_F(NamedBuilds, TranslatesPathsBetweenWindowsAndWsl) {
    setVariable("CUDALINT_DRIVE_ROOT", "");
    setVariable("WSL_DISTRO_NAME", "");
    EXPECT_EQ(toWindowsPath("/mnt/c/a.cu"), std::nullopt);
    setVariable("WSL_DISTRO_NAME", "Debian");
    for (const auto &[here, there] : {std::pair{"/mnt/c/é b/a.cu", R"(C:\é b\a.cu)"},
                                      {"/mnt/wsl/a.cu", R"(\\wsl.localhost\Debian\mnt\wsl\a.cu)"},
                                      {"/src/a.cu", R"(\\wsl.localhost\Debian\src\a.cu)"}}) {
        EXPECT_EQ(toWindowsPath(here), there);
        EXPECT_EQ(fromWindowsPath(there), here);
    }
    EXPECT_EQ(fromWindowsPath(R"(\\WSL$\debian\a.cu)"), "/a.cu");
    EXPECT_EQ(fromWindowsPath(R"(\\wsl$\Ubuntu\a.cu)"), "//wsl$/Ubuntu/a.cu");
    for (const char *folder : {"/", "/mnt", "/mnt/c"}) EXPECT_TRUE(holdsDrive(folder)) << folder;
    EXPECT_FALSE(holdsDrive("/mnt/c/src"));
    setVariable("CUDALINT_DRIVE_ROOT", "/");
    EXPECT_EQ(toWindowsPath("/d/a.cu"), R"(D:\a.cu)");
}

TEST_F(NamedBuilds, NamesWhatIsMissingAndLintsTheRest) {
    write("a.cu");
    writeProject("a.vcxproj", cuda(R"(a.cu;gone.cu;$(Sdk)\b.cu)"));
    writeSolution("A.sln", entry("a.vcxproj") + entry("gone.vcxproj") + entry("old.vcproj"));
    EXPECT_THAT(names(plan({"A.sln"}).jobs), ElementsAre("a.cu"));
    EXPECT_THAT(problemsOf("A.sln"),
                ElementsAre("gone.vcxproj: A.sln lists this project, but there is no such file",
                            HasSubstr("old.vcproj: a project of Visual Studio 2008 or older"),
                            "gone.cu: a.vcxproj compiles it, but there is no such file",
                            "$(Sdk)/b.cu: a.vcxproj compiles it, but does not define all of its path"));
}

TEST_F(NamedBuilds, SaysWhyThereIsNothingToLint) {
    writeEmpty({"stray.cu", "main.cpp"});
    writeSolution("Ui.sln", entry("ui.csproj"));
    EXPECT_THAT(problemsOf("Ui.sln"), ElementsAre(HasSubstr("Ui.sln: the solution has no C++ project")));
    writeProject("host.vcxproj", "<ClCompile Include='main.cpp'/>");
    EXPECT_THAT(errorOf([&] { plan({"host.vcxproj"}); }), HasSubstr("no CUDA files"));
    EXPECT_THAT(errorOf([&] { plan({"Gone.sln"}); }), EndsWith("Gone.sln: no such solution or project"));
}

TEST_F(NamedBuilds, NamesTheFaultOfABrokenFile) {
    const auto errorFor = [&](const std::string &name, const std::string &text) {
        write(name, text);
        return errorOf([&] { plan({name}); }).substr(path().size() + 1);
    };
    const std::string head = "Microsoft Visual Studio Solution File, Format Version 12.00\r\n";
    EXPECT_THAT(errorFor("a.sln", ""), HasSubstr("a.sln: not a solution"));
    EXPECT_THAT(errorFor("a.sln", head + "Project(\"{1}\") = \"a\", \"a.vc"), HasSubstr("a.sln:2: expected Project("));
    EXPECT_THAT(errorFor("a.sln", head + R"(Project("{1}") = "a", "a.vcxproj", "{2}")"),
                HasSubstr("a.sln:2: the solution ends before"));
    EXPECT_THAT(errorFor("a.slnx", "<Solution>\n<Project"), HasSubstr("a.slnx:2: the solution is not valid XML"));
    EXPECT_EQ(errorFor("a.slnx", "<Project/>"), "a.slnx: the solution has no <Solution> element");
    EXPECT_EQ(errorFor("a.slnx", "<Solution>\n<Project/></Solution>"), "a.slnx:2: the project has no Path");
    write("a.vcxproj", "<Project");
    EXPECT_THAT(errorFor("a.sln", head + entry("a.vcxproj")), HasSubstr("a.vcxproj:1: the project file is not valid"));
}

TEST_F(NamedBuilds, AFolderOfSuchANameIsAFolder) {
    write("a.sln/a.cu");
    EXPECT_THAT(names(plan({"a.sln"}).jobs), ElementsAre("a.sln/a.cu"));
}

} // namespace
} // namespace cudalint::test
