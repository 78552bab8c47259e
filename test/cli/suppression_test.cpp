#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

class Suppression : public ProgramFixture {
protected:
    /// Each `@` in the source becomes a fault of `comma-dim3`.
    static void writeSource(const std::string &source) {
        std::string text;
        for (const char c : source)
            text += c == '@' ? "dim3 shape" + std::to_string(text.size()) + "() { return (4, 2); }" : std::string(1, c);
        write("a.cu", text);
    }

    static std::vector<int> linesLeftIn(const std::string &source) {
        writeSource(source);
        std::vector<int> lines;
        for (const ReportedFinding &finding : report().findings) lines.push_back(finding.line);
        return lines;
    }
};

TEST_F(Suppression, NolintTakesNamesCategoriesAndGlobs) {
    EXPECT_THAT(linesLeftIn("@ // NOLINT\n"
                            "@ // NOLINT(comma-dim3): the reason\n"
                            "/* NOLINT(bugprone-*, comma-*) */ @\n"
                            "@ // NOLINT(source)\n"
                            "@ // NOLINT(buffer-size)\n"
                            "@ // NOLINT()\n"
                            "@ // NOLINTS\n"
                            "@ const char *text = \"// NOLINT\";\n"
                            "@ // NOLINT(*)"),
                ElementsAre(5, 6, 7, 8));
    EXPECT_THAT(lint().err, HasSubstr("NOLINT hides 5 findings"));
}

TEST_F(Suppression, NextLineAndBlocksCoverTheirLinesWhateverEndsThem) {
    const Words lines = {"// NOLINTNEXTLINE(comma-dim3)",
                         "@",
                         "@",
                         "// NOLINTBEGIN(comma-dim3) Gr\xF6\xDF",
                         "@",
                         "// NOLINTBEGIN",
                         "@",
                         "// NOLINTEND",
                         "@",
                         "// NOLINTEND(comma-dim3)",
                         "@"};
    for (const char *lineEnd : {"\n", "\r\n"}) {
        std::string source = "\xEF\xBB\xBF";
        for (const std::string &line : lines) (source += line) += lineEnd;
        EXPECT_THAT(linesLeftIn(source), ElementsAre(3, 11));
    }
}

TEST_F(Suppression, ACommentThatCannotWorkHidesNothingAndIsNamed) {
    EXPECT_THAT(linesLeftIn("// NOLINTBEGIN(comma-dim3)\n@\n// NOLINTEND\n@ // NOLINT(coma-dim3)\n"),
                ElementsAre(2, 4));
    const std::string said = lint().err;
    EXPECT_THAT(said, HasSubstr("a.cu:1: NOLINTBEGIN(comma-dim3) has no NOLINTEND"));
    EXPECT_THAT(said, HasSubstr("a.cu:4: NOLINT(coma-dim3) names no check; did you mean 'comma-dim3'?"));
}

TEST_F(Suppression, OnlyItsOwnNameHidesWhyAFileIsHalfRead) {
    EXPECT_THAT(linesLeftIn("#include \"absent.h\" // NOLINT\n"), ElementsAre(1));
    EXPECT_THAT(linesLeftIn("#include \"absent.h\" // NOLINT(missing-header)\n"), IsEmpty());
    EXPECT_THAT(lint().err, HasSubstr("1 analysed only in part"));
}

TEST_F(Suppression, AHiddenFindingIsNotFixed) {
    const std::string kept = "// NOLINTNEXTLINE\n" + snippet::misspelledKernel;
    write("a.cu", snippet::redundantInclude + kept);
    EXPECT_EQ(lint({"--fix"}).status, 0);
    EXPECT_EQ(read("a.cu"), kept);
}

TEST_F(Suppression, StaleOnesAreListedOnRequest) {
    writeSource("@ // NOLINT(comma-dim3, buffer-size)\n"
                "int a; // NOLINT(bugprone-macro-parentheses, unchecked-call)\n"
                "int b; // NOLINT\n");
    EXPECT_EQ(lint().status, 0);
    const Outcome outcome = lint({"--list-stale"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(linesOf(outcome.err), ElementsAre("cudalint: a.cu:1: NOLINT(buffer-size) hides nothing",
                                                  "cudalint: a.cu:3: NOLINT hides nothing",
                                                  "cudalint: NOLINT hides 1 finding", HasSubstr("no findings")));
    EXPECT_EQ(lint({"--list-stale", "--fail-on", "never"}).status, 0);
}

TEST_F(Suppression, NoneIsStaleWhereTheRunCannotTell) {
    write("a.cu", "#include \"absent.h\"\nvoid clear(int *d) { cudaMemset(d, 0, SIZE); } // NOLINT(buffer-size)\n");
    write("shape.h", "#ifdef WIDE\n// NOLINTNEXTLINE(comma-dim3)\n" + snippet::commaShape + "#endif\n");
    write("narrow.cu", "#include \"shape.h\"\n");
    write("wide.cu", "#define WIDE\n#include \"shape.h\"\n");
    for (const char *named : {".", "narrow.cu"})
        EXPECT_THAT(lint({"--list-stale", named}).err, Not(HasSubstr("hides nothing")));
}

} // namespace
} // namespace cudalint::test
