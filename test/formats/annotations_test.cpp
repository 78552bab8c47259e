#include "driver/project/text/shown_text.h"
#include "test/formats/format_fixture.h"

namespace cudalint::test {
namespace {

using Github = FormatFixture;
using Gitlab = FormatFixture;
using Msvc = FormatFixture;

TEST_F(Github, HoldsAWholeFinding) {
    addWholeFinding();
    EXPECT_EQ(formatted(Format::Github),
              "::error file=src/a.cu,line=3,endLine=3,col=3,endColumn=9,title=cudalint (buffer-size)::"
              "'out[i]' overruns%0Athread 8 writes element 8%0A" +
                  picture + "%0Asrc/a.cu:2: launched here%0Asrc/a.cu:1: allocated here%0Afix (unsafe): guard it\n");
}

TEST_F(Github, LetsNoTextStartACommandOrAProperty) {
    const std::string name = "é 5%,line=9::\r\n::stop-commands::.cu";
    addFile(name, "fault");
    addFinding(spanOf(name, "fault"), hostileText);
    EXPECT_EQ(formatted(Format::Github),
              "::error file=é 5%25%2Cline=9%3A%3A%0D%0A%3A%3Astop-commands%3A%3A.cu,line=1,endLine=1,col=1,endColumn=6,"
              "title=cudalint (buffer-size)::100%250A" +
                  hostileTextShown.substr(hostileTextShown.find(' ')) + "\n");
}

TEST_F(Github, GivesNoColumnsOverSeveralLines) {
    addFile("a.cu", "f(a,\n  b);\nnext;\n");
    addFinding(spanOf("a.cu", "a,\n  b);\n"), "wrong").severity = Severity::Note;
    EXPECT_EQ(formatted(Format::Github), "::notice file=a.cu,line=1,endLine=2,title=cudalint (buffer-size)::wrong\n");
}

TEST_F(Github, PutsFailedFilesFirst) {
    addWholeFinding();
    addFailedFile("z.cu", "out of\nmemory");
    EXPECT_THAT(formatted(Format::Github),
                StartsWith("::error file=z.cu,title=cudalint (not-analysed)::this file could not be analysed: "
                           "out of?memory\n"));
}

TEST_F(Gitlab, IsAnEmptyArrayForACleanRun) { EXPECT_EQ(formatted(Format::Gitlab), "[]\n"); }

TEST_F(Gitlab, HoldsAWholeFinding) {
    addWholeFinding();
    Json issue = parsed(Format::Gitlab).at(0);
    EXPECT_THAT(issue["fingerprint"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}:1"));
    issue.erase("fingerprint");
    EXPECT_EQ(issue, (Json{{"check_name", "buffer-size"},
                           {"severity", "critical"},
                           {"description", "'out[i]' overruns; thread 8 writes element 8; " + picture +
                                               "; src/a.cu:2: launched here; src/a.cu:1: allocated here; "
                                               "fix (unsafe): guard it"},
                           {"location", {{"path", "src/a.cu"}, {"lines", {{"begin", 3}}}}}}));
}

// GitLab shows one issue for each fingerprint.
TEST_F(Gitlab, GivesEveryIssueItsOwnFingerprint) {
    addFile("a.cu", "one two");
    addFinding(spanOf("a.cu", "one"), "wrong").severity = Severity::Warning;
    addFinding(spanOf("a.cu", "two"), "wrong").severity = Severity::Note;
    addFailedFile("b.cu", "crashed");
    addFailedFile("c.cu", "crashed");
    std::set<std::string> fingerprints;
    Words severities;
    for (const Json &issue : parsed(Format::Gitlab)) {
        fingerprints.insert(issue.at("fingerprint").get<std::string>());
        severities.push_back(issue.at("severity"));
    }
    EXPECT_EQ(fingerprints.size(), 4U);
    EXPECT_THAT(severities, ElementsAre("blocker", "blocker", "major", "minor"));
}

TEST_F(Gitlab, KeepsHostileTextAsText) {
    addFile("é \"\n.cu", "fault");
    addFinding(spanOf("é \"\n.cu", "fault"), hostileText);
    Json issue = parsed(Format::Gitlab).at(0);
    EXPECT_EQ(issue["description"], hostileTextShown);
    EXPECT_EQ(issue["location"]["path"], "é \"\n.cu");
}

TEST_F(Gitlab, NeverHasAnEmptyDescription) {
    addFile("a.cu", "#error");
    addFinding(spanOf("a.cu", "error"), "", "compile-error");
    EXPECT_EQ(parsed(Format::Gitlab)[0]["description"], "compile-error");
}

TEST_F(Msvc, HoldsAWholeFindingOnOneLine) {
    const std::string file = displayPath(addWholeFinding().span.file);
    EXPECT_EQ(formatted(Format::Msvc),
              file + "(3,3): error buffer-size: 'out[i]' overruns; thread 8 writes element 8; " + picture + "; " +
                  file + "(2,1): launched here; " + file + "(1,1): allocated here; fix (unsafe): guard it\n");
}

TEST_F(Msvc, LetsNoPathOrTextChangeWhatALineIs) {
    const std::string name = "é (1): error X:\n.cu";
    addFile(name, "fault");
    addFinding(spanOf(name, "fault"), hostileText).severity = Severity::Note;
    addFailedFile("b.cu", "out of\nmemory");
    EXPECT_THAT(linesOf(formatted(Format::Msvc)),
                ElementsAre(EndsWith("b.cu(1,1): error not-analysed: this file could not be analysed: out of?memory"),
                            EndsWith("é (1)? error X??.cu(1,1): warning buffer-size: " + hostileTextShown)));
}

} // namespace
} // namespace cudalint::test
