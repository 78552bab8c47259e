#pragma once

#include <clang/Basic/LangOptions.h>
#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <vector>

namespace cudalint {

/// For a lexer that runs without a preprocessor: it must know where comments, raw strings and numbers end.
clang::LangOptions rawLanguage();

struct RawToken {
    clang::tok::TokenKind kind;
    unsigned offset;
    llvm::StringRef text;
    /// It is the first on its line, where continued lines count as one.
    bool startsLine;
    bool inDirective;

    unsigned end() const { return offset + text.size(); }
};

/// A text as the lexer sees it before preprocessing. Edits are built from this, so that comments, continued lines and
/// each kind of line end are what they are to the compiler.
class Tokens {
public:
    /// A null character follows `text`, which must outlive this.
    explicit Tokens(llvm::StringRef text);

    /// Without the comments.
    llvm::ArrayRef<RawToken> all() const { return code_; }
    llvm::ArrayRef<RawToken> comments() const { return comments_; }
    /// Those that start in this range.
    llvm::ArrayRef<RawToken> within(unsigned begin, unsigned end) const;
    /// The last that starts before the offset, and the first that does not. Null if there is none.
    const RawToken *before(unsigned offset) const;
    const RawToken *from(unsigned offset) const;
    /// On one line and without comments.
    std::string code(unsigned begin, unsigned end) const;

    /// Where the line starts, if only blanks lie between and it does not continue another.
    std::optional<unsigned> lineStartBefore(unsigned offset) const;
    /// Where the next line starts, if no code lies between.
    std::optional<unsigned> lineStartAfter(unsigned offset) const;
    /// The blanks that the line of this offset starts with.
    llvm::StringRef indentationAt(unsigned offset) const;
    /// The line end that is in use there, for an edit that adds a line.
    llvm::StringRef lineEndAt(unsigned offset) const;

private:
    llvm::StringRef text_;
    std::vector<RawToken> code_;
    std::vector<RawToken> comments_;
};

/// Where the line that holds the offset starts. A line ends in LF, CRLF or CR, and a byte-order mark is part of none.
unsigned startOfLine(llvm::StringRef text, unsigned offset);
/// Where the next one starts, or the text ends.
unsigned endOfLine(llvm::StringRef text, unsigned offset);
/// The same, past the lines that a backslash joins to it.
unsigned endOfContinuedLine(llvm::StringRef text, unsigned offset);
/// The length of the backslashes and line ends that `text` starts with. Clang counts them as part of the token behind.
unsigned continuationsAt(llvm::StringRef text);

} // namespace cudalint
