#include "driver/frontend/positions.h"

namespace cudalint {
namespace {

void forEachSpan(Finding &finding, llvm::function_ref<void(Span &)> visit) {
    visit(finding.span);
    for (Note &note : finding.notes) visit(note.span);
}

/// As for the compiler, a line ends in LF, CRLF or a lone CR.
std::vector<unsigned> lineStartsOf(llvm::StringRef text) {
    std::vector<unsigned> starts = {text.starts_with("\xEF\xBB\xBF") ? 3U : 0U};
    for (unsigned i = 0; i < text.size(); ++i)
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) starts.push_back(i + 1);
    return starts;
}

} // namespace

void undoRepairs(Finding &finding, const EditSet &repairs) {
    forEachSpan(finding, [&](Span &span) {
        span.begin = repairs.offsetBefore(span.file, span.begin, EditSet::Side::Begin);
        span.end = std::max(span.begin, repairs.offsetBefore(span.file, span.end, EditSet::Side::End));
    });
    if (!finding.fix) return;
    for (Edit &edit : finding.fix->edits) {
        const std::optional<Edit> before = repairs.editBefore(edit);
        if (!before) return finding.fix.reset();
        edit = *before;
    }
}

void fillInPositions(Findings &findings, SourceTree &tree) {
    std::map<std::string, std::vector<unsigned>> lineStarts;
    const auto positionOf = [&](const std::string &file, unsigned offset) {
        std::vector<unsigned> &starts = lineStarts[file];
        if (starts.empty()) starts = lineStartsOf(tree.text(file));
        offset = std::max(offset, starts.front());
        const auto line = static_cast<unsigned>(llvm::upper_bound(starts, offset) - starts.begin());
        return Position{line, offset - starts[line - 1] + 1};
    };
    for (Finding &finding : findings)
        forEachSpan(finding, [&](Span &span) {
            span.from = positionOf(span.file, span.begin);
            span.to = positionOf(span.file, span.end);
        });
}

} // namespace cudalint
