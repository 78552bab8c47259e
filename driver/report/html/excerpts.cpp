#include "driver/report/html/excerpts.h"

#include "driver/project/text/shown_text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using Json = Excerpts::Json;
using llvm::StringRef;

/// As in the text format, a generated or minified line is cut to this many bytes on each side of what matters.
constexpr unsigned widestSide = 160;
/// A span may be a whole function.
constexpr unsigned mostMarkedLines = 12;

/// Offsets into a file.
struct Window {
    unsigned begin;
    unsigned end;
};

Window wholeLine(const LineIndex &lines, unsigned number) {
    const StringRef line = lines.line(number);
    const unsigned begin = line.begin() - lines.text().begin();
    return {begin, static_cast<unsigned>(begin + line.size())};
}

/// What is shown of the line that holds this offset.
Window windowAround(const LineIndex &lines, unsigned offset) {
    const auto [number, column] = lines.positionOf(offset, ColumnUnit::Byte);
    if (lines.line(number).size() <= 2 * widestSide) return wholeLine(lines, number);
    return {lines.offsetOf({number, column - std::min(column, widestSide)}, ColumnUnit::Byte),
            lines.offsetOf({number, column + widestSide}, ColumnUnit::Byte)};
}

/// With LF for each line end.
std::string withPlainLineEnds(StringRef text) {
    const LineIndex lines(text, LineIndex::ByteOrderMark::Counted);
    std::vector<std::string> shown;
    for (unsigned number = 1; number <= lines.lineCount(); ++number) shown.push_back(printable(lines.line(number)));
    return llvm::join(shown, "\n");
}

} // namespace

size_t Excerpts::sourceOf(const std::string &path) {
    const auto [known, isNew] = sourceIndexes_.emplace(path, sources_.size());
    if (isNew) sources_.push_back({{"path", printable(displayPath(path))}, {"lines", Json::array()}});
    return known->second;
}

Json Excerpts::placeOf(const Span &span) {
    if (!span) return nullptr;
    return {{"source", sourceOf(span.file)}, {"line", span.from.line}, {"column", span.from.column}};
}

Json Excerpts::excerptOf(const Span &span, unsigned around) {
    Json excerpt = placeOf(span);
    if (!span) return excerpt;
    const LineIndex &lines = files_.linesOf(span.file);
    const unsigned first = lines.positionOf(span.begin, ColumnUnit::Byte).line;
    const unsigned lastWithText = lines.lineCount() - lines.line(lines.lineCount()).empty();
    const unsigned last =
        std::min({lines.lastLineOf(span) + around, first + mostMarkedLines - 1, std::max(first, lastWithText)});
    Json &rows = excerpt["rows"] = Json::array();
    for (unsigned number = first - std::min(first - 1, around); number <= last; ++number)
        rows.push_back(rowOf(span, number));
    return excerpt;
}

Json Excerpts::rowOf(const Span &span, unsigned number) {
    const LineIndex &lines = files_.linesOf(span.file);
    const Window whole = wholeLine(lines, number);
    const bool isMarked =
        lines.positionOf(span.begin, ColumnUnit::Byte).line <= number && number <= lines.lastLineOf(span);
    const Window shown = windowAround(lines, isMarked ? std::clamp(span.begin, whole.begin, whole.end) : whole.begin);
    const auto textUpTo = [&](unsigned offset) {
        return printable(lines.text().slice(shown.begin, std::min(offset, shown.end)));
    };

    const size_t source = sourceOf(span.file);
    Json &kept = sources_[source]["lines"];
    const auto [known, isNew] = lineIndexes_.emplace(std::tuple(source, shown.begin, shown.end), kept.size());
    if (isNew) {
        kept.push_back({{"number", number}, {"text", textUpTo(shown.end)}});
        if (shown.begin > whole.begin) kept.back()["isCutBefore"] = true;
        if (shown.end < whole.end) kept.back()["isCutAfter"] = true;
    }
    Json row = {{"line", known->second}};
    if (isMarked)
        row["mark"] = {lengthIn(ColumnUnit::Utf16, textUpTo(span.begin)),
                       lengthIn(ColumnUnit::Utf16, textUpTo(span.end))};
    return row;
}

Json Excerpts::changesOf(std::vector<Edit> edits) {
    llvm::sort(edits);
    edits.erase(llvm::unique(edits), edits.end());
    const auto areApart = [&](const Edit &a, const Edit &b) {
        if (a.file != b.file) return true;
        const LineIndex &lines = files_.linesOf(a.file);
        constexpr unsigned longestLineEnd = 2;
        return windowAround(lines, a.end()).end + longestLineEnd < windowAround(lines, b.offset).begin;
    };
    Json changes = Json::array();
    for (llvm::ArrayRef<Edit> rest = edits; !rest.empty();) {
        size_t count = 1;
        while (count < rest.size() && !areApart(rest[count - 1], rest[count])) ++count;
        changes.push_back(changeOf(rest.take_front(count)));
        rest = rest.drop_front(count);
    }
    return changes;
}

Json Excerpts::changeOf(llvm::ArrayRef<Edit> edits) {
    const LineIndex &lines = files_.linesOf(edits.front().file);
    Json parts = Json::array();
    const auto add = [&](const char *role, StringRef text) {
        if (!text.empty()) parts.push_back({{"role", role}, {"text", withPlainLineEnds(text)}});
    };
    unsigned done = windowAround(lines, edits.front().offset).begin;
    for (const Edit &edit : edits) {
        add("kept", lines.text().slice(done, edit.offset));
        add("removed", lines.text().slice(edit.offset, edit.end()));
        add("added", edit.text);
        done = edit.end();
    }
    add("kept", lines.text().slice(done, windowAround(lines, done).end));
    return {{"source", sourceOf(edits.front().file)},
            {"line", lines.positionOf(edits.front().offset, ColumnUnit::Byte).line},
            {"parts", parts}};
}

} // namespace cudalint
