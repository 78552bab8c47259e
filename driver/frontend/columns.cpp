#include "driver/frontend/columns.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ConvertUTF.h>

namespace cudalint {
namespace {

using llvm::StringRef;

constexpr StringRef byteOrderMark = "\xEF\xBB\xBF";

struct Character {
    unsigned bytes;
    unsigned columns;
};

Character firstOf(StringRef text, ColumnUnit unit) {
    const unsigned bytes = std::max(1U, llvm::getUTF8SequenceSize(text.bytes_begin(), text.bytes_end()));
    if (unit == ColumnUnit::Byte) return {bytes, bytes};
    const bool isSurrogatePair = unit == ColumnUnit::Utf16 && bytes == 4;
    return {bytes, isSurrogatePair ? 2U : 1U};
}

} // namespace

unsigned lengthIn(ColumnUnit unit, StringRef text) {
    if (unit == ColumnUnit::Byte) return text.size();
    unsigned length = 0;
    while (!text.empty()) {
        const Character next = firstOf(text, unit);
        length += next.columns;
        text = text.drop_front(next.bytes);
    }
    return length;
}

LineIndex::LineIndex(StringRef text, ByteOrderMark mark) : text_(text) {
    lineStarts_.push_back(mark == ByteOrderMark::Skipped ? startOf(text) : 0);
    for (unsigned i = 0; i < text.size(); ++i)
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) lineStarts_.push_back(i + 1);
}

unsigned LineIndex::startOf(StringRef text) { return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0; }

Position LineIndex::positionOf(unsigned offset, ColumnUnit unit) const {
    offset = std::max(offset, lineStarts_.front());
    const auto number = static_cast<unsigned>(llvm::upper_bound(lineStarts_, offset) - lineStarts_.begin());
    return {number, lengthIn(unit, text_.slice(lineStarts_[number - 1], offset)) + 1};
}

unsigned LineIndex::offsetOf(Position position, ColumnUnit unit) const {
    if (position.line > lineCount()) return text_.size();
    StringRef rest = line(std::max(position.line, 1U));
    for (unsigned column = 1; !rest.empty();) {
        const Character next = firstOf(rest, unit);
        column += next.columns;
        if (column > position.column) break;
        rest = rest.drop_front(next.bytes);
    }
    return rest.begin() - text_.begin();
}

unsigned LineIndex::lastLineOf(const Span &span) const {
    return positionOf(span.end > span.begin ? span.end - 1 : span.begin, ColumnUnit::Byte).line;
}

StringRef LineIndex::line(unsigned number) const {
    return text_.substr(lineStarts_.at(number - 1)).take_until([](char c) { return c == '\n' || c == '\r'; });
}

} // namespace cudalint
