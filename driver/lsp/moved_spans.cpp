#include "driver/lsp/moved_spans.h"

#include <utility>

namespace cudalint::lsp {
namespace {

bool follow(Fix &fix, const Edit &edit) {
    for (Edit &own : fix.edits) {
        Span span{own.file, own.offset, own.end()};
        // Where the two touch, nothing says which text should come first.
        if (own.file == edit.file && own.offset <= edit.end() && edit.offset <= own.end()) return false;
        lsp::follow(span, edit);
        own.offset = span.begin;
    }
    return true;
}

} // namespace

bool follow(Span &span, const Edit &edit) {
    if (span.file != edit.file || span.end <= edit.offset) return true;
    if (span.begin < edit.end()) return false;
    span.begin += edit.text.size() - edit.length;
    span.end += edit.text.size() - edit.length;
    return true;
}

void follow(Findings &findings, const Edit &edit) {
    for (Finding &finding : std::exchange(findings, {})) {
        if (!follow(finding.span, edit) || !follow(finding.inHelper, edit)) continue;
        for (Note &note : std::exchange(finding.notes, {}))
            if (follow(note.span, edit)) finding.notes.push_back(std::move(note));
        if (finding.fix && !follow(*finding.fix, edit)) finding.fix.reset();
        findings.push_back(std::move(finding));
    }
}

} // namespace cudalint::lsp
