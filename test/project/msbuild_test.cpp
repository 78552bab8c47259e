#include "driver/project/builds/msbuild_condition.h"
#include "test/project/project_fixture.h"

namespace cudalint::test {
namespace {

class MsBuild : public ProjectFixture {
protected:
    /// Writes `app/app.vcxproj`, which builds `a.cu` with the macros in the property `Own`.
    Job jobWith(const std::string &elements) const {
        write("app/a.cu");
        write("app/app.vcxproj", "<Project>" + elements + R"xml(<ItemGroup><CudaCompile Include="a.cu">
            <Defines>$(Own);%(Defines)</Defines></CudaCompile></ItemGroup></Project>)xml");
        return plan().jobs.at(0);
    }

    static std::string adding(const std::string &macro) {
        return "<PropertyGroup><Own>$(Own);" + macro + "</Own></PropertyGroup>";
    }
};

TEST_F(MsBuild, EvaluatesConditions) {
    write("Sub Folder/x.props");
    MsBuildProperties properties;
    properties.set("Mode", "Debug GPU");
    properties.set("Tricky", "a' or 'b");
    properties.set("Tools", "14.2");
    properties.set("Fast", "True");
    for (const char *condition :
         {"", "'$(mode)'=='debug gpu'", "1==1 or 1==2 and 1==2", "!(1==2 Or 1==3)AND(1==1)", "$(Fast)", "!'$(Unset)'",
          "'$(Fast)'=='on'", "'$(Unset)' == ''", "$(Tools) >= 9.0", "'1.10.0' > '1.9.3'", "'a;b'=='a%3Bb'",
          "Exists('sub folder\\X.props')", "HasTrailingSlash('a\\')", "$(Mode.Contains('GPU'))",
          "'$(Mode.ToLower().StartsWith(`debug`))' == 'true'", "'a or b' != 'a'"})
        EXPECT_TRUE(msBuildConditionHolds(condition, properties, path())) << condition;
    for (const char *condition :
         {"(1==1 or 1==2) and 1==2", "!(1==1 or 1==2)", "'$(Tricky)'=='b'", "Exists('$(Unset)')", "Exists('gone')",
          "'$(Unset)' < '16.0'", "$(Mode.EndsWith('Debug'))", "(1==1", "1==1)", "'a'=='a", "1==1 and", "Unknown('a')"})
        EXPECT_FALSE(msBuildConditionHolds(condition, properties, path())) << condition;
    EXPECT_FALSE(msBuildConditionHolds(std::string(100000, '('), properties, path()));
}

TEST_F(MsBuild, TakesOneBranchOfAChoice) {
    const std::string inner = "<Choose><When Condition='false'>" + adding("NO") + "</When><Otherwise>" +
                              adding("INNER") +
                              "<ItemDefinitionGroup><CudaCompile><Defines>DEFINED</Defines></CudaCompile></"
                              "ItemDefinitionGroup></Otherwise></Choose>";
    EXPECT_THAT(jobWith("<Choose><When Condition='$(Platform)==Win32'>" + adding("NO") +
                        "</When><When Condition='true'>" + inner + "</When><When Condition='true'>" + adding("NO") +
                        "</When><Otherwise>" + adding("NO") + "</Otherwise></Choose>")
                    .flags.macros,
                ElementsAre("-DINNER", "-DDEFINED"));
}

TEST_F(MsBuild, RefusesEndlessNesting) {
    std::string opening;
    std::string closing;
    for (int level = 0; level < 1000; ++level) {
        opening += "<Choose><Otherwise>";
        closing += "</Otherwise></Choose>";
    }
    EXPECT_THAT(errorOf([&] { jobWith(opening + closing); }),
                HasSubstr("app.vcxproj: <Choose> and <Import> are nested too deeply"));
}

TEST_F(MsBuild, ReadsTheNearestDirectoryFiles) {
    write("Directory.Build.props", "<Project>" + adding("TOP") + "</Project>");
    write("directory.build.targets", "<Project>" + adding("LAST") + "</Project>");
    EXPECT_THAT(jobWith(adding("OWN")).flags.macros, ElementsAre("-DTOP", "-DOWN", "-DLAST"));
    write("app/Directory.Build.props", "<Project>" + adding("NEAR") + "</Project>");
    EXPECT_THAT(jobWith("").flags.macros, ElementsAre("-DNEAR", "-DLAST"));
    for (
        const std::string above :
        {"$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))",
         R"($([MSBuild]::GetDirectoryNameOfFileAbove($(MSBuildThisFileDirectory).., Directory.Build.props))\Directory.Build.props)"}) {
        write("app/Directory.Build.props",
              "<Project><Import Project=\"" + above + "\"/>" + adding("NEAR") + "</Project>");
        EXPECT_THAT(jobWith("").flags.macros, ElementsAre("-DTOP", "-DNEAR", "-DLAST")) << above;
    }
    Planner planner({.paths = {path()}});
    planner.plan();
    EXPECT_THAT(planner.builds().filesRead(), testing::Contains(path("Directory.Build.props")));
}

TEST_F(MsBuild, ReadsThemWhereVisualStudiosSheetsDo) {
    write("Directory.Build.props", "<Project>" + adding("TOP") + R"(<PropertyGroup>
        <ForceImportAfterCppProps>$(MSBuildThisFileDirectory)\more.props</ForceImportAfterCppProps></PropertyGroup></Project>)");
    write("more.props", "<Project>" + adding("MORE") + "</Project>");
    const std::string sheets = R"(<Import Project="$(VCTargetsPath)\Microsoft.Cpp.Default.props"/>)" + adding("OWN") +
                               R"(<Import Project="$(VCTargetsPath)\Microsoft.Cpp.props"/>)";
    EXPECT_THAT(jobWith(adding("FIRST") + sheets).flags.macros, ElementsAre("-DFIRST", "-DTOP", "-DOWN", "-DMORE"));
    EXPECT_THAT(
        jobWith("<PropertyGroup><ImportDirectoryBuildProps>false</ImportDirectoryBuildProps></PropertyGroup>" + sheets)
            .flags.macros,
        ElementsAre("-DOWN"));
}

TEST_F(MsBuild, ResolvesEscapesAfterSplitting) {
    writeEmpty({"50%25/a (1).cu", "50%25/x;y/h.h"});
    write("50%25/a.vcxproj", R"xml(<Project><ItemGroup><CudaCompile Include="a%20%281%29.cu">
        <Defines>END=%3B;REST=7%254;PATH=%24(Unset)</Defines><Include>$(ProjectDir)x%3by</Include>
        <AdditionalOptions>-DMORE=%2A</AdditionalOptions></CudaCompile></ItemGroup></Project>)xml");
    const CompileFlags flags = plan().jobs.at(0).flags;
    EXPECT_THAT(flags.macros, ElementsAre("-DMORE=*", "-DEND=;", "-DREST=7%4", "-DPATH=$(Unset)"));
    EXPECT_THAT(flags.includeDirs, ElementsAre(path("50%25/x;y")));
}

TEST_F(MsBuild, TakesEachFileFromAConfigurationThatBuildsIt) {
    writeEmpty({"all.cu", "excluded.cu", "unlisted.cu"});
    write("a.vcxproj", R"xml(<Project>
        <ItemGroup><ProjectConfiguration Include="Gpu|Win32"/><ProjectConfiguration Include="Gpu|x64"/>
          <ProjectConfiguration Include="Debug|x64"/></ItemGroup>
        <ItemDefinitionGroup>
          <ClCompile><PreprocessorDefinitions>$(Configuration)_$(Platform)</PreprocessorDefinitions></ClCompile>
        </ItemDefinitionGroup>
        <ItemGroup><CudaCompile Include="all.cu"/><CudaCompile Include="excluded.cu">
          <ExcludedFromBuild Condition="'$(Configuration)'=='Debug'">true</ExcludedFromBuild></CudaCompile></ItemGroup>
        <ItemGroup Condition="'$(Platform)'=='Win32'"><CudaCompile Include="unlisted.cu"/></ItemGroup>
        </Project>)xml");
    const std::vector<Job> jobs = plan().jobs;
    EXPECT_THAT(jobs.at(0).flags.macros, ElementsAre("-DDebug_x64"));
    EXPECT_EQ(jobs.at(1).flags, (CompileFlags{.macros = {"-DGpu_x64"}, .fromBuild = true}));
    EXPECT_EQ(jobs.at(1).flagsOrigin, path("a.vcxproj") + " (Gpu|x64)");
    EXPECT_THAT(jobs.at(2).flags.macros, ElementsAre("-DGpu_Win32"));
}

TEST_F(MsBuild, NamesItsToolkitByTheBuildCustomization) {
    const CompileFlags flags = jobWith(R"(<PropertyGroup><Cuda>10.1</Cuda></PropertyGroup>
        <ImportGroup><Import Project="$(VCTargetsPath)\BuildCustomizations\CUDA $(Cuda).props"/></ImportGroup>
        <ItemDefinitionGroup><CudaCompile><GPUDebugInfo>true</GPUDebugInfo></CudaCompile></ItemDefinitionGroup>)")
                                   .flags;
    EXPECT_EQ(flags.toolkitVersion, 10010);
    EXPECT_THAT(flags.macros, ElementsAre("-D__CUDACC_DEBUG__"));
}

} // namespace
} // namespace cudalint::test
