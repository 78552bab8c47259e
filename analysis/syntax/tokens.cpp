#include "analysis/syntax/tokens.h"

#include <clang/Lex/Lexer.h>

namespace cudalint {

using namespace clang;

namespace {

constexpr llvm::StringLiteral blanks = " \t";

const RawToken *firstFrom(ArrayRef<RawToken> tokens, unsigned offset) {
    return std::ranges::lower_bound(tokens, offset, {}, &RawToken::offset);
}

} // namespace

LangOptions rawLanguage() {
    LangOptions language;
    language.CPlusPlus = language.CPlusPlus11 = language.CPlusPlus14 = true;
    language.LineComment = language.RawStringLiterals = true;
    return language;
}

unsigned startOfLine(StringRef text, unsigned offset) {
    const size_t lastBreak = text.take_front(offset).find_last_of("\r\n");
    if (lastBreak != StringRef::npos) return lastBreak + 1;
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

unsigned endOfLine(StringRef text, unsigned offset) {
    const size_t nextBreak = text.find_first_of("\r\n", offset);
    if (nextBreak == StringRef::npos) return text.size();
    return nextBreak + (text.substr(nextBreak).starts_with("\r\n") ? 2 : 1);
}

unsigned endOfContinuedLine(StringRef text, unsigned offset) {
    unsigned end = endOfLine(text, offset);
    while (end < text.size() && text.slice(offset, end).rtrim().ends_with("\\")) end = endOfLine(text, offset = end);
    return end;
}

unsigned continuationsAt(StringRef text) {
    unsigned length = 0;
    while (text.substr(length).starts_with("\\") && text.slice(length + 1, endOfLine(text, length)).trim().empty())
        length = endOfLine(text, length);
    return length;
}

Tokens::Tokens(StringRef text) : text_(text) {
    const LangOptions language = rawLanguage();
    Lexer lexer(SourceLocation(), language, text.begin(), text.begin(), text.end());
    lexer.SetCommentRetentionState(true);
    bool startsLine = false;
    bool inDirective = false;
    for (Token token; lexer.LexFromRawLexer(token), token.isNot(tok::eof);) {
        const unsigned end = lexer.getCurrentBufferOffset();
        const unsigned begin = end - token.getLength() + continuationsAt(text.slice(end - token.getLength(), end));
        startsLine |= token.isAtStartOfLine();
        if (startsLine) inDirective = token.is(tok::hash);
        const RawToken raw{token.getKind(), begin, text.slice(begin, end), startsLine, inDirective};
        (token.is(tok::comment) ? comments_ : code_).push_back(raw);
        startsLine &= token.is(tok::comment);
    }
}

ArrayRef<RawToken> Tokens::within(unsigned begin, unsigned end) const {
    return {firstFrom(code_, begin), firstFrom(code_, std::max(begin, end))};
}

const RawToken *Tokens::before(unsigned offset) const {
    const ArrayRef<RawToken> earlier = within(0, offset);
    return earlier.empty() ? nullptr : &earlier.back();
}

const RawToken *Tokens::from(unsigned offset) const {
    const RawToken *token = firstFrom(code_, offset);
    return token == all().end() ? nullptr : token;
}

std::string Tokens::code(unsigned begin, unsigned end) const {
    std::string code;
    for (const RawToken &token : within(begin, end)) {
        if (!code.empty() && (&token - 1)->end() != token.offset) code += ' ';
        code += token.text.take_front(end - token.offset);
    }
    return code;
}

std::optional<unsigned> Tokens::lineStartBefore(unsigned offset) const {
    const unsigned start = startOfLine(text_, offset);
    const StringRef above = text_.take_front(start);
    const bool isContinued =
        above.drop_back(above.ends_with("\r\n") ? 2 : !above.empty()).rtrim(blanks).ends_with("\\");
    return isContinued || !text_.slice(start, offset).ltrim(blanks).empty() ? std::nullopt : std::optional(start);
}

std::optional<unsigned> Tokens::lineStartAfter(unsigned offset) const {
    const RawToken *next = from(offset);
    for (const unsigned limit = next ? next->offset : text_.size(); offset < limit;) {
        const RawToken *comment = firstFrom(comments_, offset);
        if (comment != comments().end() && comment->offset == offset)
            offset = comment->end();
        else if (text_[offset] == '\r' || text_[offset] == '\n')
            return endOfLine(text_, offset);
        else
            offset += std::max(1U, continuationsAt(text_.substr(offset)));
    }
    return std::nullopt;
}

StringRef Tokens::indentationAt(unsigned offset) const {
    return text_.substr(startOfLine(text_, offset)).take_while([](char c) { return blanks.contains(c); });
}

StringRef Tokens::lineEndAt(unsigned offset) const {
    for (const unsigned end : {endOfLine(text_, offset), startOfLine(text_, offset)})
        for (const StringRef kind : {"\r\n", "\n", "\r"})
            if (text_.take_front(end).ends_with(kind)) return kind;
    return "\n";
}

} // namespace cudalint
