#pragma once

#include "checks/finding.h"

#include <llvm/ADT/StringRef.h>

namespace cudalint {

/// What a column counts. A byte that is not UTF-8, such as a Latin-1 letter, is one of each.
enum class ColumnUnit { Byte, CodePoint, Utf16 };

unsigned lengthIn(ColumnUnit unit, llvm::StringRef text);

/// Between byte offsets and lines and columns, which count from 1. As for the compiler, a line ends in LF, CRLF or a
/// lone CR. It does not own the text.
class LineIndex {
public:
    /// In a file it takes up no column. In a text that an editor has sent, it is a character like any other.
    enum class ByteOrderMark { Skipped, Counted };

    explicit LineIndex(llvm::StringRef text, ByteOrderMark mark = ByteOrderMark::Skipped);

    /// The offset of a file's first line.
    static unsigned startOf(llvm::StringRef text);

    /// An offset past the end stands for the end.
    Position positionOf(unsigned offset, ColumnUnit unit) const;
    /// A column past the end of its line stands for that end, a line past the last for the end of the text, and a
    /// column inside a character for the start of that character.
    unsigned offsetOf(Position position, ColumnUnit unit) const;

    /// The line of its last byte, or of its place if it is empty.
    unsigned lastLineOf(const Span &span) const;

    /// What follows the last line end is a line too, even if it is empty.
    unsigned lineCount() const { return lineStarts_.size(); }
    /// Without its line end.
    llvm::StringRef line(unsigned number) const;
    llvm::StringRef text() const { return text_; }

private:
    llvm::StringRef text_;
    std::vector<unsigned> lineStarts_;
};

} // namespace cudalint
