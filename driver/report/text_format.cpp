#include "driver/report/text_format.h"

#include "checks/wording.h"
#include "driver/frontend/columns.h"
#include "driver/project/text/shown_text.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>

namespace cudalint {
namespace {

using llvm::StringRef;

/// A generated or minified line is cut to this many bytes on each side of the caret.
constexpr size_t widestSide = 160;

/// Tabs become blanks, so that the caret lines up whatever the terminal's tab stops are.
std::string shown(StringRef source) {
    std::string text;
    for (const char c : printable(source)) c == '\t' ? text += "    " : text += c;
    return text;
}

/// In a terminal's cells, for valid UTF-8. A character with no glyph is taken to fill one.
size_t widthOf(StringRef text) {
    size_t width = 0;
    while (!text.empty()) {
        const StringRef character = text.take_front(llvm::getNumBytesForUTF8(text.front()));
        const int cells = llvm::sys::unicode::columnWidthUTF8(character);
        width += cells >= 0 ? cells : 1;
        text = text.drop_front(character.size());
    }
    return width;
}

/// The start of the character that holds this byte.
size_t characterStart(StringRef text, size_t offset) {
    constexpr size_t longestTail = 3;
    for (size_t back = 1; back <= std::min(offset, longestTail) && offset < text.size(); ++back)
        if (llvm::getUTF8SequenceSize(text.bytes_begin() + offset - back, text.bytes_end()) > back)
            return offset - back;
    return offset;
}

class TextWriter {
public:
    TextWriter(llvm::function_ref<StringRef(const std::string &)> fileText, bool colour)
        : fileText_(fileText), colour_(colour) {}

    void write(const Finding &finding) {
        static constexpr std::string_view colours[] = {"1;36", "1;35", "1;31"};
        text_ += phrase("{0} {1} {2} [{3}]\n", paint("1", placeOf(finding.span) + ":"),
                        paint(colours[static_cast<int>(finding.severity)], std::string(nameOf(finding.severity)) + ":"),
                        paint("1", printable(finding.message)), finding.check);
        writeSource(finding.span);
        for (const std::string &line : finding.witness) text_ += "      = " + printable(line) + "\n";
        for (const Note &note : finding.notes)
            text_ += phrase("{0} {1} {2}\n", paint("1", placeOf(note.span) + ":"), paint("1;36", "note:"),
                            printable(note.message));
        if (finding.fix)
            text_ += phrase("      = {0} {1}\n", paint("32", finding.fix->safe ? "fix:" : "fix (unsafe):"),
                            printable(finding.fix->title));
    }

    std::string take() { return std::move(text_); }

private:
    std::string paint(std::string_view code, const std::string &text) const {
        return colour_ ? phrase("\x1b[{0}m{1}\x1b[0m", code, text) : text;
    }

    void writeSource(const Span &span) {
        const StringRef all = fileText_(span.file);
        const size_t begin = std::max(span.begin, LineIndex::startOf(all));
        const size_t first = characterStart(all, begin - std::min<size_t>({span.from.column - 1, widestSide, begin}));
        const std::string before = shown(all.slice(first, begin));
        const StringRef rest = all.slice(begin, characterStart(all, begin + widestSide)).take_until([](char c) {
            return c == '\n' || c == '\r';
        });
        const size_t marked = widthOf(shown(rest.take_front(span.end - span.begin)));
        text_ +=
            phrase("{0,5} | {1}{2}\n      | {3}{4}\n", span.from.line, before, shown(rest),
                   std::string(widthOf(before), ' '), paint("1;32", "^" + std::string(marked - (marked > 0), '~')));
    }

    llvm::function_ref<StringRef(const std::string &)> fileText_;
    bool colour_;
    std::string text_;
};

} // namespace

std::string placeOf(const Span &span) {
    return phrase("{0}:{1}:{2}", printable(displayPath(span.file)), span.from.line, span.from.column);
}

std::string formatAsText(const Report &report, llvm::function_ref<StringRef(const std::string &)> fileText,
                         bool colour) {
    TextWriter writer(fileText, colour);
    for (const Finding &finding : report.findings) writer.write(finding);
    return writer.take();
}

} // namespace cudalint
