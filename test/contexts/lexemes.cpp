#include "test/contexts/lexemes.h"

#include <algorithm>
#include <cctype>

namespace cudalint::test {
namespace {

using Kind = Lexeme::Kind;

bool isWordCharacter(unsigned char c) { return std::isalnum(c) || c == '_' || c >= 0x80; }

size_t lengthThrough(std::string_view rest, std::string_view closing, size_t from = 1) {
    const size_t found = rest.find(closing, from);
    return found == std::string_view::npos ? rest.size() : found + closing.size();
}

size_t tokenLength(std::string_view rest, bool afterInclude) {
    if (afterInclude && rest[0] == '<') return lengthThrough(rest, ">");
    if (rest.starts_with("“")) return lengthThrough(rest, "”");
    size_t length = 1;
    if (rest[0] == '"' || rest[0] == '\'') {
        while (length < rest.size() && rest[length] != rest[0]) length += rest[length] == '\\' ? 2 : 1;
        return length + 1;
    }
    if (isWordCharacter(rest[0])) {
        const bool number = rest[0] >= '0' && rest[0] <= '9';
        while (length < rest.size() && (isWordCharacter(rest[length]) || (number && rest[length] == '.'))) ++length;
        return length;
    }
    for (const std::string_view spelling :
         {"<<<", ">>>", "<<=", ">>=", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
          "->",  "::",  "++",  "--",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##"})
        if (rest.starts_with(spelling)) return spelling.size();
    return length;
}

std::pair<Kind, size_t> firstOf(std::string_view rest, bool afterInclude) {
    if (rest[0] == '\r' || rest[0] == '\n') return {Kind::LineEnd, 1};
    if (rest[0] == ' ' || rest[0] == '\t') return {Kind::Space, rest.find_first_not_of(" \t")};
    if (rest.starts_with("\xEF\xBB\xBF")) return {Kind::ByteOrderMark, 3};
    if (rest.starts_with("//")) return {Kind::Comment, rest.find_first_of("\r\n")};
    if (rest.starts_with("/*")) return {Kind::Comment, lengthThrough(rest, "*/", 2)};
    for (const std::string_view continuation : {"\\\r\n", "\\\n", "\\\r"})
        if (rest.starts_with(continuation)) return {Kind::Continuation, continuation.size()};
    return {Kind::Token, tokenLength(rest, afterInclude)};
}

} // namespace

std::vector<Lexeme> lexemesOf(std::string_view text) {
    std::vector<Lexeme> lexemes;
    bool afterInclude = false;
    for (size_t offset = 0; offset < text.size(); offset = lexemes.back().end()) {
        const auto [kind, length] = firstOf(text.substr(offset), afterInclude);
        lexemes.push_back({kind, offset, std::string(text.substr(offset, length))});
        if (kind == Kind::Token) afterInclude = lexemes.back().text == "include";
    }
    return lexemes;
}

Words tokensOf(std::string_view text) {
    Words tokens;
    for (const Lexeme &lexeme : lexemesOf(text))
        if (lexeme.kind == Kind::Token) tokens.push_back(lexeme.text);
    return tokens;
}

std::vector<Difference> differencesOf(const Words &before, const Words &after) {
    const int first = std::ranges::mismatch(before, after).in1 - before.begin();
    int rows = before.size();
    int columns = after.size();
    for (; rows > first && columns > first && before[rows - 1] == after[columns - 1]; --rows) --columns;

    std::vector<std::vector<int>> common(rows + 1, std::vector<int>(columns + 1));
    for (int i = rows - 1; i >= first; --i)
        for (int j = columns - 1; j >= first; --j)
            common[i][j] =
                before[i] == after[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);

    std::vector<Difference> differences;
    for (int i = first, j = first; i < rows || j < columns;) {
        if (i < rows && j < columns && before[i] == after[j]) {
            ++i;
            ++j;
            continue;
        }
        if (differences.empty() || differences.back().before.end != i) differences.push_back({{i, i}, {j, j}});
        if (j == columns || (i < rows && common[i + 1][j] >= common[i][j + 1]))
            differences.back().before.end = ++i;
        else
            differences.back().after.end = ++j;
    }
    return differences;
}

} // namespace cudalint::test
