#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

class BuildScripts : public ProgramFixture {
protected:
    static void writeProject(const std::string &commands) {
        write("CMakeLists.txt", "project(p CXX)\noption(FAST \"\" OFF)\nif(FAST)\nenable_language(CUDA)\n" + commands +
                                    "\nadd_library(k src/a.cu)\nendif()\n");
    }

    /// Its third line has a fault.
    static void writeSource(const std::string &header, const std::string &condition) {
        write("src/a.cu",
              "#include " + header + "\n#if " + condition + "\n" + snippet::commaShape + "#endif\n" + snippet::clean);
    }
};

TEST_F(BuildScripts, GiveTheirMacrosAndSayWhatWasAssumed) {
    writeProject("add_compile_definitions(MODE=2 \"NAME=\\\"it's\\\"\")\nmystery()");
    writeSource("<stdio.h>", "MODE == 2");
    EXPECT_THAT(findings(), ElementsAre("src/a.cu:3 comma-dim3"));
    EXPECT_THAT(lint({"--timings"}).err, HasSubstr("CMakeLists.txt (target k, assuming FAST=ON)"));

    const Outcome doctor = run({"doctor", "--no-toolkit"});
    EXPECT_EQ(doctor.status, 0);
    EXPECT_THAT(doctor.out, HasSubstr("CMakeLists.txt, assuming FAST=ON"));
    EXPECT_THAT(doctor.out, HasSubstr("CMakeLists.txt:6: 'mystery' is not defined"));

    ASSERT_EQ(run({"init"}).status, 0);
    EXPECT_THAT(linesOf(read(".cudalint.yaml")), testing::IsSupersetOf({"# CMakeLists.txt is read with FAST=ON.",
                                                                        R"(defines: ['MODE=2', 'NAME="it''s"'])"}));
    fs::remove(path("CMakeLists.txt"));
    EXPECT_THAT(findings(), ElementsAre("src/a.cu:3 comma-dim3"));
}

TEST_F(BuildScripts, GenerateHeadersThatTheCacheFollows) {
    writeProject("configure_file(cmake/settings.txt p/config.h)\ninclude_directories(${PROJECT_BINARY_DIR})");
    writeSource("<p/config.h>", "FAST");
    write("cmake/settings.txt", "#pragma once\n#cmakedefine01 FAST\n");
    const LintReport first = report();
    EXPECT_THAT(placesOf(first), ElementsAre("src/a.cu:3 comma-dim3"));
    EXPECT_THAT(first.statusByFile, ElementsAre(Pair("src/a.cu", "complete")));
    lint({"-o", "report.txt", "--depfile", "report.d"});
    EXPECT_THAT(read("report.d"), HasSubstr("cmake/settings.txt"));
    EXPECT_THAT(read("report.d"), Not(HasSubstr("p/config.h")));

    write("cmake/settings.txt", "#pragma once\n#define FAST 0\n");
    EXPECT_THAT(findings(), IsEmpty());
    write("build/p/config.h", "#define FAST 1\n");
    EXPECT_THAT(findings(), ElementsAre("src/a.cu:3 comma-dim3"));
}

TEST_F(BuildScripts, AreNotNeededForATemplateWhichHasNoFindingsItself) {
    write("inc/lib/sizes.hpp.in", "#define TILE 16\n#define NAME \"@NAME@\"\n" + snippet::wrongFormat);
    writeSource("\"lib/sizes.hpp\"", "TILE == 16");
    const LintReport result = report();
    EXPECT_THAT(placesOf(result), ElementsAre("src/a.cu:3 comma-dim3"));
    EXPECT_THAT(result.statusByFile, ElementsAre(Pair("src/a.cu", "complete")));
}

} // namespace
} // namespace cudalint::test
