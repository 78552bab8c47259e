#include "driver/project/scripts/language/tokens.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint::language {

namespace {

using llvm::StringRef;

bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '_' || !llvm::isASCII(c); }

StringRef openingQuote(StringRef text) {
    return text.take_front(text.starts_with("'''") || text.starts_with(R"(""")") ? 3 : 1);
}

/// A string that is not closed ends with its line.
size_t lengthOfString(StringRef text) {
    const StringRef quote = openingQuote(text);
    for (size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(quote)) return at + quote.size();
        if (text[at] == '\n' && quote.size() == 1) return at;
    }
    return text.size();
}

std::pair<Token::Kind, size_t> tokenAt(StringRef text) {
    const StringRef word = text.take_while(isNameCharacter);
    const StringRef rest = text.drop_front(word.size());
    if ((rest.starts_with('"') || rest.starts_with('\'')) && word.find_first_not_of("rRbBuUfF") == StringRef::npos)
        return {Token::String, word.size() + lengthOfString(rest)};
    if (llvm::isDigit(text[0]))
        return {Token::Number, text.take_while([](char c) { return isNameCharacter(c) || c == '.'; }).size()};
    if (!word.empty()) return {Token::Name, word.size()};
    for (const StringRef pair : {"==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "|=", "**", "//", "->", "<<", ">>"})
        if (text.starts_with(pair)) return {Token::Symbol, 2};
    return {Token::Symbol, 1};
}

} // namespace

std::vector<Token> tokenize(StringRef source, Dialect dialect) {
    std::vector<Token> tokens;
    std::vector<size_t> indents = {0};
    int line = 1, brackets = 0;
    size_t at = 0, lineStart = 0;
    const auto add = [&](Token::Kind kind, size_t length) {
        tokens.push_back({kind, source.substr(at, length), line});
    };
    const auto startsLine = [&] { return tokens.empty() || tokens.back().kind == Token::LineEnd; };
    const auto indentTo = [&](size_t column) {
        for (; column < indents.back(); indents.pop_back()) add(Token::Dedent, 0);
        if (column == indents.back()) return;
        indents.push_back(column);
        add(Token::Indent, 0);
    };
    while (at < source.size()) {
        const char c = source[at];
        if (c == '#') {
            at = std::min(source.find('\n', at), source.size());
        } else if (c == '\n' || source.substr(at).starts_with("\\\n")) {
            if (c == '\n' && brackets == 0 && !startsLine()) add(Token::LineEnd, 0);
            lineStart = at += c == '\n' ? 1 : 2;
            ++line;
        } else if (llvm::isSpace(c)) {
            ++at;
        } else {
            if (dialect == Dialect::Python && startsLine()) indentTo(at - lineStart);
            const auto [kind, length] = tokenAt(source.substr(at));
            add(kind, length);
            if (StringRef("([{").contains(c)) ++brackets;
            if (StringRef(")]}").contains(c) && brackets > 0) --brackets;
            line += static_cast<int>(tokens.back().text.count('\n'));
            at += length;
        }
    }
    add(Token::LineEnd, 0);
    indentTo(0);
    add(Token::End, 0);
    return tokens;
}

bool isFormatString(StringRef token) { return token.take_while(llvm::isAlpha).contains_insensitive('f'); }

std::string contentsOfString(StringRef token) {
    const StringRef prefix = token.take_while(llvm::isAlpha);
    token = token.drop_front(prefix.size());
    const StringRef quote = openingQuote(token);
    token.consume_front(quote);
    token.consume_back(quote);
    if (prefix.contains_insensitive('r')) return token.str();
    std::string contents;
    for (size_t at = 0; at < token.size(); ++at) {
        const size_t escape =
            token[at] == '\\' && at + 1 < token.size() ? StringRef("nt\\'\"\n").find(token[at + 1]) : StringRef::npos;
        contents += escape == StringRef::npos ? token.substr(at, 1) : StringRef("\n\t\\'\"").substr(escape, 1);
        if (escape != StringRef::npos) ++at;
    }
    return contents;
}

} // namespace cudalint::language
