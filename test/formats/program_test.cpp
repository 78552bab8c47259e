#include "test/formats/format_fixture.h"
#include "test/formats/sarif_validator.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

/// The program itself, run in a folder below the root of a repository.
class Program : public FormatFixture {
protected:
    static Outcome lintInSrc(const Words &arguments) { return runProcess(lintCommand() + arguments, path("src")); }
};

TEST_F(Program, GivesEachFormatItsPathsAndColumns) {
    write("src/é a.cu", "\uFEFF// é\r\n/* 𝑥 */ " + withCrLf(snippet::misspelledKernel));
    const std::map<std::string, std::string> places = {{"text", "é a.cu:2:12: error"},
                                                       {"json", R"("column": 12)"},
                                                       {"sarif", R"("uri": "src/%C3%A9%20a.cu")"},
                                                       {"github", "file=src/é a.cu,line=2,endLine=2,col=9,"},
                                                       {"gitlab", R"("path": "src/é a.cu")"},
                                                       {"html", "<!doctype html>"},
                                                       {"msvc", "é a.cu(2,10): error unmarked-kernel: "}};
    for (const auto &[name, format] : formatsByName()) {
        const Outcome outcome = lintInSrc({"--format", name});
        EXPECT_EQ(outcome.status, 1) << name;
        EXPECT_THAT(outcome.out, HasSubstr(places.at(name)));
    }
}

TEST_F(Program, GivesVisualStudioThePathsOfWindowsUnderWsl) {
    write("c/é a:1.cu", snippet::misspelledKernel);
    write("src/b.cu", snippet::misspelledKernel);
    const Words wsl = {"env", "WSL_DISTRO_NAME=Debian", "CUDALINT_DRIVE_ROOT=" + path("")};
    EXPECT_THAT(linesOf(runProcess(wsl + lintCommand() + Words{"--format", "msvc", "gone.cu", "."}, path("")).out),
                testing::UnorderedElementsAre(
                    StartsWith(R"(C:\é a?1.cu(1,1): error unmarked-kernel: )"),
                    AllOf(StartsWith(R"(\\wsl.localhost\Debian\)"), HasSubstr(R"(\project\src\b.cu(1,1): error )")),
                    HasSubstr(R"(\project\gone.cu(1,1): error not-analysed)")));
}

TEST_F(Program, PrintsTextAndWritesValidSarifInOneRun) {
    write("src/a.cu", snippet::misspelledKernel + "int main() {\n  int *p;\n  cudaMalloc(&p, 4);\n  cudaFree(p);\n"
                                                  "  cudaMemset(p, 0, 4);\n}\n");
    write("src/b.cu", "#error {0} caf\xE9\n#error\n#include \"absent.h\"\n");
    const Outcome outcome = lintInSrc({"--sarif", path("out.sarif"), ".", "gone.cu"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("[unmarked-kernel]"), HasSubstr("[use-after-free]")));
    EXPECT_THAT(read("out.sarif"), AllOf(HasSubstr("codeFlows"), HasSubstr("fixes"), HasSubstr("src/gone.cu")));
    if (hasSarifValidator) EXPECT_THAT(objectionsTo(Json::parse(read("out.sarif"))), IsEmpty());
}

TEST_F(Program, ReportsPlacesInTheFixedText) {
    write("src/a.cu", snippet::redundantInclude + snippet::wrongFormat);
    const std::string afterFixing = lintInSrc({"--fix", "--format", "sarif"}).out;
    EXPECT_THAT(afterFixing, HasSubstr(R"("startLine": 1)"));
    EXPECT_EQ(afterFixing, lintInSrc({"--format", "sarif"}).out);
}

} // namespace
} // namespace cudalint::test
