#include "test/project/project_fixture.h"

namespace cudalint::test {
namespace {

using Database = ProjectFixture;
using VisualStudio = ProjectFixture;

TEST_F(Database, IsFoundInTheUsualFolders) {
    write("src/a.cu");
    for (const std::string folder : {"src/", "", "build/", "build-cuda/release/", "out/build/x64-Debug/"}) {
        const std::string database = write(folder + "compile_commands.json",
                                           "\xEF\xBB\xBF[\r\n{\"directory\": \"@ROOT@/src\", \"file\": "
                                           "\"../src/a.cu\", \"arguments\": [\"nvcc\", \"-I\", \"é x\"]}]\r\n");
        const Job job = plan({"src/a.cu"}).jobs.at(0);
        EXPECT_EQ(job.flagsOrigin, database);
        EXPECT_EQ(job.flags, (CompileFlags{.includeDirs = {path("src/é x")}, .fromBuild = true}));
        std::filesystem::remove(database);
    }
}

TEST_F(Database, CanBeNamed) {
    write("a.cu");
    write("compile_commands.json", "broken, and not read");
    write("elsewhere/compile_commands.json", R"([{"directory": "..", "file": "a.cu", "command": "nvcc -DA"}])");
    for (const char *named : {"elsewhere", "elsewhere/compile_commands.json"})
        EXPECT_THAT(makePlan({.paths = {path()}, .buildPath = path(named)}).jobs.at(0).flags.macros,
                    ElementsAre("-DA"));
    EXPECT_THAT(errorOf([&] { makePlan({.paths = {path()}, .buildPath = path(".git")}); }),
                HasSubstr("no compile_commands.json"));
}

TEST_F(Database, LendsTheNearestCudaCommand) {
    writeEmpty({"x/a.cu", "y/b.cu", "y/sub/new.cu"});
    write("compile_commands.json", R"([
        {"directory": "@ROOT@", "file": "x/a.cu", "command": "gcc -E -x c++ -DPREPROCESS"},
        {"directory": "@ROOT@", "file": "x/a.cu", "command": "nvcc -DX"},
        {"directory": "@ROOT@", "file": "y/sub/host.cpp", "command": "g++ -DHOST"},
        {"directory": "@ROOT@", "file": "y/b.cu", "command": "nvcc -DY"}])");
    const Plan result = plan();
    EXPECT_EQ(result.jobs.at(0).flags, (CompileFlags{.macros = {"-DX"}, .fromBuild = true}));
    EXPECT_EQ(result.jobs.at(2).flags, CompileFlags{.macros = {"-DY"}});
    EXPECT_THAT(result.jobs.at(2).flagsOrigin, HasSubstr("borrowed from " + path("y/b.cu")));
}

TEST_F(Database, YieldsToTheUser) {
    write("a.cu");
    write("compile_commands.json",
          R"([{"directory": "/", "file": "@ROOT@/a.cu", "command": "nvcc -Ib -DN=1 -arch=sm_90 -std=c++20 -dc"}])");
    EXPECT_EQ(plan({""}, {"-I/u", "-DN=2", "--arch=sm_75", "-rdc=false"}).jobs.at(0).flags,
              (CompileFlags{.includeDirs = {"/u", "/b"},
                            .macros = {"-DN=1", "-DN=2"},
                            .standard = "c++20",
                            .arch = "sm_75",
                            .archList = {750},
                            .fromBuild = true}));
}

TEST_F(Database, FollowsATreeFromWindows) {
    writeEmpty({"src/a.cu", "my inc/h.h"});
    write("build/compile_commands.json", R"([{"directory": "C:\\Dev\\app\\build", "file": "C:\\Dev\\app\\src\\a.cu",
        "command": "\"C:\\Program Files\\CUDA\\bin\\nvcc.exe\" -I\"C:\\Dev\\app\\My Inc\" -ID:\\sdk -I..\\src -Xcompiler=\"/EHsc /DA\""}])");
    EXPECT_EQ(plan().jobs.at(0).flags,
              (CompileFlags{.includeDirs = {path("my inc"), path("src")}, .macros = {"-DA"}, .fromBuild = true}));
}

TEST_F(Database, SaysWhatIsBroken) {
    write("a.cu");
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", "not valid JSON"},
        {"[{\n\"file\": ", "line 2"},
        {"{}", "not a list"},
        {"[1]", "entry 1"},
        {R"([{"directory": "/", "file": "a.cu"}])", "no \"command\""},
        {R"([{"directory": "/", "file": "a.cu", "arguments": [1]}])", "not a list of strings"}};
    for (const auto &[text, cause] : cases) {
        const std::string database = write("compile_commands.json", text);
        EXPECT_THAT(errorOf([&] { plan(); }),
                    testing::AllOf(testing::StartsWith(database), HasSubstr(cause), Not(HasSubstr("\n"))));
    }
}

constexpr const char *project = "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n"
                                R"xml(<Project>
  <ItemGroup>
    <ProjectConfiguration Include="Debug|Win32"/><ProjectConfiguration Include="Debug|x64"/>
  </ItemGroup>
  <Import Project="$(VCTargetsPath)\Microsoft.Cpp.props" />
  <Import Project="..\Shared.props" Condition="Exists('..\Shared.props')" />
  <ItemDefinitionGroup Condition="'$(Configuration)|$(Platform)'=='Debug|x64'">
    <ClCompile>
      <AdditionalIncludeDirectories>$(SolutionDir)R&amp;D;Donn&#xE9;es;port;$(Sheet);C:\sdk;gone;$(UNSET)\usr</AdditionalIncludeDirectories>
      <PreprocessorDefinitions>WIN32;_WINDOWS;HOST=1;%(PreprocessorDefinitions)</PreprocessorDefinitions>
    </ClCompile>
    <CudaCompile> <!-- <Defines>COMMENT</Defines> -->
      <Include>$(ProjectDir)INC</Include>
      <Defines>GPU</Defines>
      <CodeGeneration>compute_75,sm_75;compute_86,sm_86</CodeGeneration>
      <AdditionalOptions>--extended-lambda %(AdditionalOptions)</AdditionalOptions>
    </CudaCompile>
  </ItemDefinitionGroup>
  <ItemDefinitionGroup Condition="'$(Configuration)|$(Platform)'=='Debug|Win32'">
    <CudaCompile><Defines>WRONG</Defines></CudaCompile>
  </ItemDefinitionGroup>
  <ItemGroup>
    <CudaCompile Include="..\SRC\Kernel.cu"><Defines>OWN;%(Defines)</Defines></CudaCompile>
    <ClCompile Include="wrong.cu" />
    <ClCompile Include="form.cpp"><CompileAsManaged>true</CompileAsManaged></ClCompile>
  </ItemGroup>
</Project>)xml";

TEST_F(VisualStudio, GivesFlagsAndCompilers) {
    write("app/app.vcxproj", project);
    write("shared.props",
          "<Project><PropertyGroup><Sheet>$(MSBuildThisFileDirectory)third</Sheet></PropertyGroup></Project>");
    writeEmpty({"all.sln", "app/Données/h.h", "app/port/pthread.h", "src/kernel.cu", "src/new.cu", "app/inc/h.h",
                "R&D/h.h", "third/h.h", "app/wrong.cu", "z/other.cu"});
    write("app/form.cpp", "int i = blockIdx.x;");
    const Plan result = plan();
    ASSERT_THAT(names(result.jobs),
                ElementsAre("app/form.cpp (host)", "app/wrong.cu (host)", "src/kernel.cu", "src/new.cu", "z/other.cu"));
    CompileFlags expected{.includeDirs = {path("app/inc"), path("R&D"), path("app/Données"), path("third")},
                          .macros = {"-DHOST=1", "-DOWN", "-DGPU"},
                          .arch = "sm_86",
                          .archList = {750, 860},
                          .fromBuild = true,
                          .extendedLambda = true};
    EXPECT_EQ(result.jobs[2].flags, expected);
    EXPECT_EQ(plan({"src/kernel.cu"}).jobs.at(0).flags, expected);
    expected.fromBuild = false;
    EXPECT_EQ(result.jobs[3].flags, expected);
    EXPECT_EQ(result.jobs[4].flags, CompileFlags{});
}

TEST_F(VisualStudio, IsFoundInAnIgnoredBuildFolder) {
    write(".gitignore", "build/\n");
    write("a.cu");
    write("build/vs/a.vcxproj", R"(<Project><ItemGroup><CudaCompile Include="..\..\a.cu"/></ItemGroup></Project>)");
    EXPECT_TRUE(plan().jobs.at(0).flags.fromBuild);
}

TEST_F(VisualStudio, JoinsTextAcrossCommentsAndFollowsImportGroups) {
    write("a.cu");
    write("a.props", "<Project><PropertyGroup><Own>A;<!-- B; -->C;<![CDATA[D=1<2]]></Own></PropertyGroup></Project>");
    write("a.vcxproj", R"xml(<Project><ImportGroup><Import Project="a.props"/></ImportGroup>
        <ItemGroup><CudaCompile Include="a.cu"><Defines>$(Own)</Defines></CudaCompile></ItemGroup></Project>)xml");
    EXPECT_THAT(plan().jobs.at(0).flags.macros, ElementsAre("-DA", "-DC", "-DD=1<2"));
}

TEST_F(VisualStudio, PassesOverAPathOfEndlessFolders) {
    write("a.cu");
    std::string deep;
    for (int i = 0; i < 100000; ++i) deep += "d\\";
    write("a.vcxproj", "<Project><ItemGroup><CudaCompile Include='" + deep + "b.cu;a.cu'><Include>" + deep +
                           "</Include></CudaCompile></ItemGroup></Project>");
    EXPECT_EQ(plan().jobs.at(0).flags, CompileFlags{.fromBuild = true});
}

TEST_F(VisualStudio, NamesTheLineOfAFault) {
    write("a.cu");
    const std::string file = write("a.vcxproj", "<Project>\r\n<ItemGroup>\r\n</Project>\r\n");
    EXPECT_EQ(errorOf([&] { plan(); }), file + ":3: the project file is not valid XML: start-end tags mismatch");
}

TEST_F(VisualStudio, ABrokenProjectStopsOnlyItsOwnFiles) {
    writeEmpty({"app/a.cu", "other/b.cu"});
    const std::string whole = project;
    for (size_t length = 0; length < whole.size(); length += 7) {
        const std::string file = write("app/app.vcxproj", whole.substr(0, length));
        ASSERT_THAT(errorOf([&] { plan({"app/a.cu"}); }),
                    testing::AllOf(testing::StartsWith(file), HasSubstr("not valid XML")));
    }
    EXPECT_THAT(names(plan({"other"}).jobs), ElementsAre("other/b.cu"));
}

} // namespace
} // namespace cudalint::test
