#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cudalint::language {

/// Meson's language is Python's expressions with other statements, so one parser and one interpreter serve both.
enum class Dialect { Python, Meson };

struct Token {
    enum Kind { Name, Number, String, Symbol, LineEnd, Indent, Dedent, End };

    Kind kind = End;
    /// As it is written, with a string's prefix and quotes.
    llvm::StringRef text;
    int line = 0;
};

/// Takes any bytes. The last token is `End`.
std::vector<Token> tokenize(llvm::StringRef source, Dialect dialect);

/// What a `String` token stands for.
std::string contentsOfString(llvm::StringRef token);
bool isFormatString(llvm::StringRef token);

} // namespace cudalint::language
