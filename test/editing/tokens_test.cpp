#include "analysis/syntax/tokens.h"

#include <gmock/gmock.h>

namespace cudalint::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> textsOf(llvm::ArrayRef<RawToken> tokens, bool RawToken::*flag = nullptr) {
    std::vector<std::string> texts;
    for (const RawToken &token : tokens)
        if (!flag || token.*flag) texts.push_back(token.text.str());
    return texts;
}

class LineEnds : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(, LineEnds, testing::Values("\n", "\r\n", "\r"));

TEST_P(LineEnds, PartLines) {
    const std::string text = "a;" + GetParam() + "\t b; // c" + GetParam() + "d";
    const Tokens tokens(text);
    const unsigned b = text.find('b');
    EXPECT_THAT(textsOf(tokens.all(), &RawToken::startsLine), ElementsAre("a", "b", "d"));
    EXPECT_EQ(tokens.lineStartBefore(b), text.find('\t'));
    EXPECT_EQ(tokens.lineStartBefore(b + 1), std::nullopt);
    EXPECT_EQ(tokens.lineStartAfter(b + 2), text.find('d'));
    EXPECT_EQ(tokens.lineStartAfter(b + 1), std::nullopt);
    EXPECT_EQ(tokens.indentationAt(b), "\t ");
    EXPECT_EQ(tokens.lineEndAt(b), GetParam());
    EXPECT_EQ(tokens.lineEndAt(text.size()), GetParam()) << "the last line has none of its own";
}

TEST_P(LineEnds, DoNotPartLinesBehindABackslash) {
    const std::string text = "#define A \\" + GetParam() + "b \\ " + GetParam() + "  c" + GetParam() + "d";
    const Tokens tokens(text);
    EXPECT_THAT(textsOf(tokens.all(), &RawToken::inDirective), ElementsAre("#", "define", "A", "b", "c"));
    EXPECT_THAT(textsOf(tokens.all(), &RawToken::startsLine), ElementsAre("#", "d"));
    EXPECT_EQ(tokens.lineStartBefore(text.find('c')), std::nullopt);
    EXPECT_EQ(endOfContinuedLine(text, 0), text.size() - 1);
    EXPECT_EQ(tokens.code(text.find('A'), text.size()), "A b c d");
}

TEST(Tokens, KeepCommentsApartFromCode) {
    const std::string text = "/* a */ #if b /* c\n */ + R\"(// d)\" // e \\\n f\ng";
    const Tokens tokens(text);
    EXPECT_THAT(textsOf(tokens.comments()), ElementsAre("/* a */", "/* c\n */", "// e \\\n f"));
    EXPECT_THAT(textsOf(tokens.all(), &RawToken::inDirective), ElementsAre("#", "if", "b", "+", "R\"(// d)\""));
    EXPECT_EQ(tokens.code(text.find('b'), text.find('R')), "b +");
    EXPECT_EQ(tokens.lineStartAfter(text.find('b') + 1), std::nullopt) << "a line end in a comment is none";
    EXPECT_EQ(tokens.lineStartAfter(text.find("// e")), text.find('g'));
}

TEST(Tokens, StartTheFirstLineBehindAByteOrderMark) {
    const Tokens tokens("\xEF\xBB\xBF  x");
    EXPECT_EQ(tokens.lineStartBefore(5), 3U);
    EXPECT_EQ(tokens.before(5), nullptr);
    EXPECT_EQ(tokens.from(0)->text, "x");
    EXPECT_EQ(tokens.from(6), nullptr);
}

} // namespace
} // namespace cudalint::test
