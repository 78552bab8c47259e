#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace cudalint {

/// The offset of the bracket that closes the one at `open`, or the text's size.
size_t closingBracket(llvm::StringRef text, size_t open);
/// The first of `characters` that is not within a `$(...)`.
size_t findOutsideReferences(llvm::StringRef text, llvm::StringRef characters, size_t from = 0);
/// Splits at commas outside brackets into at most `most` parts.
std::vector<llvm::StringRef> splitAtCommas(llvm::StringRef text, size_t most);
std::vector<std::string> wordsOf(llvm::StringRef text);
/// To make, `./a.o` and `a.o` are one target.
std::string withoutLeadingDot(llvm::StringRef name);

/// What `%` stands for. A pattern without one matches only itself.
std::optional<llvm::StringRef> stemOf(llvm::StringRef pattern, llvm::StringRef word);
std::string withStem(llvm::StringRef pattern, llvm::StringRef stem);

/// The words that two values share, with `mark` in place of each other one that may be a flag.
std::string commonWords(llvm::StringRef first, llvm::StringRef second, const std::string &mark);

} // namespace cudalint
