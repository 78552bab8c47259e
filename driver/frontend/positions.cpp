#include "driver/frontend/positions.h"

#include "driver/frontend/columns.h"

namespace cudalint {

void forEachSpan(Finding &finding, llvm::function_ref<void(Span &)> visit) {
    visit(finding.span);
    if (finding.inHelper) visit(finding.inHelper);
    if (finding.premiseAt) visit(finding.premiseAt);
    for (Note &note : finding.notes) visit(note.span);
    for (Former &former : finding.formerly) visit(former.span);
    if (finding.reproducer) llvm::for_each(finding.reproducer->places, visit);
    if (!finding.picture.timeline) return;
    for (Timeline::Step &step : finding.picture.timeline->steps)
        if (step.span) visit(step.span);
}

void forEachSpan(UnitCoverage &coverage, llvm::function_ref<void(Span &)> visit) {
    for (Subject &subject : coverage.subjects) {
        visit(subject.span);
        if (subject.gap) visit(subject.gap->span);
    }
    for (Gap &gap : coverage.gaps) visit(gap.span);
    llvm::for_each(coverage.passedOver, visit);
}

void undoRepairs(Span &span, const EditSet &repairs) {
    span.begin = repairs.offsetBefore(span.file, span.begin, EditSet::Side::Begin);
    span.end = std::max(span.begin, repairs.offsetBefore(span.file, span.end, EditSet::Side::End));
}

void undoRepairs(UnitCoverage &coverage, const EditSet &repairs) {
    forEachSpan(coverage, [&](Span &span) { undoRepairs(span, repairs); });
}

void undoRepairs(Finding &finding, const EditSet &repairs) {
    forEachSpan(finding, [&](Span &span) { undoRepairs(span, repairs); });
    if (!finding.fix) return;
    for (Edit &edit : finding.fix->edits) {
        const std::optional<Edit> before = repairs.editBefore(edit);
        if (!before) return finding.fix.reset();
        edit = *before;
    }
}

void fillInPositions(Findings &findings, UnitCoverage &coverage, SourceTree &tree) {
    std::map<std::string, LineIndex> indices;
    const auto fillIn = [&](Span &span) {
        auto known = indices.find(span.file);
        if (known == indices.end()) known = indices.emplace(span.file, tree.text(span.file)).first;
        span.from = known->second.positionOf(span.begin, ColumnUnit::Byte);
        span.to = known->second.positionOf(span.end, ColumnUnit::Byte);
    };
    for (Finding &finding : findings) forEachSpan(finding, fillIn);
    forEachSpan(coverage, fillIn);
}

} // namespace cudalint
