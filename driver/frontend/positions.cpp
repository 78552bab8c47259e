#include "driver/frontend/positions.h"

#include "driver/frontend/columns.h"

namespace cudalint {
namespace {

void forEachSpan(Finding &finding, llvm::function_ref<void(Span &)> visit) {
    visit(finding.span);
    if (finding.inHelper) visit(finding.inHelper);
    for (Note &note : finding.notes) visit(note.span);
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
    std::map<std::string, LineIndex> indices;
    for (Finding &finding : findings)
        forEachSpan(finding, [&](Span &span) {
            const LineIndex &lines = indices.try_emplace(span.file, tree.text(span.file)).first->second;
            span.from = lines.positionOf(span.begin, ColumnUnit::Byte);
            span.to = lines.positionOf(span.end, ColumnUnit::Byte);
        });
}

} // namespace cudalint
