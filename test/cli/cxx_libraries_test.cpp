#include "test/program_fixture.h"

#include <sstream>

namespace cudalint::test {
namespace {

/// The built-in declarations of Thrust, CUB and libcu++, tried with the programs in `cxx_libraries/`.
class CxxLibraries : public ProgramFixture, public testing::WithParamInterface<std::string> {
protected:
    static std::string copyProgram(const std::string &name) {
        std::string file = name + ".cu";
        write(file, contentsOf(sourceFolder() / "test/cli/cxx_libraries" / file));
        return file;
    }

    /// Each `// expect: CHECK` as "FILE:LINE CHECK".
    static Words marksIn(const std::string &file) {
        constexpr std::string_view mark = "// expect: ";
        Words marks;
        std::istringstream text(read(file));
        std::string line;
        for (int number = 1; std::getline(text, line); ++number)
            if (const size_t at = line.find(mark); at != std::string::npos)
                marks.push_back(file + ":" + std::to_string(number) + " " + line.substr(at + mark.size()));
        return marks;
    }
};

TEST_P(CxxLibraries, ShowTheMarkedFaultsWithoutAToolkit) {
    const std::string file = copyProgram(GetParam());
    const LintReport found = report();
    EXPECT_THAT(found.statusByFile, ElementsAre(Pair(file, "complete")));
    EXPECT_EQ(placesOf(found), marksIn(file));
}

TEST_P(CxxLibraries, GiveTheFindingsOfTheRealHeaders) {
    if (foundToolkit().folder.empty()) GTEST_SKIP() << "there is no CUDA toolkit";
    const std::string file = copyProgram(GetParam());
    const LintReport real = reportOf(run(Words{"--format", "json"} + sharedCache()));
    EXPECT_THAT(real.statusByFile, ElementsAre(Pair(file, "complete")));
    const auto textsOf = [](const LintReport &found) {
        std::vector<Words> texts;
        texts.reserve(found.findings.size());
        for (const ReportedFinding &finding : found.findings) texts.push_back(finding.fullText());
        return texts;
    };
    EXPECT_EQ(textsOf(report()), textsOf(real));
}

INSTANTIATE_TEST_SUITE_P(Each, CxxLibraries, testing::Values("thrust", "cub", "libcudacxx"),
                         [](const auto &instance) { return instance.param; });

TEST_F(CxxLibraries, ServeCodeForAnOlderToolkit) {
    const std::string file = copyProgram("older_toolkit");
    const LintReport found = report({"--", "-std=c++11"});
    EXPECT_THAT(found.statusByFile, ElementsAre(Pair(file, "complete")));
    EXPECT_THAT(placesOf(found), IsEmpty());
}

TEST_F(CxxLibraries, ServeAHostFile) {
    write("a.cpp", "#include <cub/cub.cuh>\n#include <cuda/pipeline>\n#include <thrust/host_vector.h>\n"
                   "int sum(const thrust::host_vector<int> &all) { return thrust::reduce(all.begin(), all.end()); }\n");
    const LintReport found = report({"a.cpp", "--", "-std=c++20"});
    EXPECT_THAT(found.statusByFile, ElementsAre(Pair("a.cpp", "complete")));
    EXPECT_THAT(placesOf(found), IsEmpty());
}

} // namespace
} // namespace cudalint::test
