#include "driver/lsp/diagnostics.h"

#include "checks/wording.h"
#include "driver/lsp/uri.h"
#include "driver/project/files/paths.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/report.h"

namespace cudalint::lsp {
namespace {

int numberOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return 1;
    case Severity::Warning: return 2;
    case Severity::Note: break;
    }
    return 3;
}

} // namespace

Json diagnosticOf(const Finding &finding, Locator &locator) {
    std::string message = printable(finding.message);
    for (const std::string &line : finding.witness) message += "\n" + printable(line);
    Array related;
    for (const Note &note : finding.notes)
        related.emplace_back(Object{{"location", locator.locationOf(note.span ? note.span : finding.span)},
                                    {"message", printable(note.message)}});
    Object diagnostic{{"range", locator.rangeOf(finding.span)},
                      {"severity", numberOf(finding.severity)},
                      {"source", diagnosticSource},
                      {"message", std::move(message)}};
    if (!finding.check.empty()) diagnostic["code"] = finding.check;
    if (!related.empty()) diagnostic["relatedInformation"] = std::move(related);
    return diagnostic;
}

std::optional<Json> diagnosticOfGap(const std::string &path, const Account &account, Locator &locator) {
    const LineIndex &lines = locator.linesOf(path);
    const Span firstLine{path, 0, lines.offsetOf({1, UINT_MAX}, ColumnUnit::Byte)};
    if (!account.failure.empty())
        return diagnosticOf({firstLine, "this file could not be analysed: " + account.failure}, locator);

    Finding gap{.span = firstLine, .severity = Severity::Warning};
    for (const Finding &cause : account.findings) {
        if (!explainsPartialAnalysis(cause.check)) continue;
        if (cause.span.file == path) return std::nullopt;
        gap.notes.push_back({cause.span, cause.message});
    }
    if (gap.notes.empty()) return std::nullopt;
    const Span &first = gap.notes.front().span;
    gap.message =
        phrase("this file is analysed only in part, because of {0}:{1}", fileNameOf(first.file), locator.lineOf(first));
    return diagnosticOf(gap, locator);
}

void spellOutNotes(Json &diagnostic) {
    std::string message = Field(diagnostic)["message"].textIfAny();
    for (const Field &note : Field(diagnostic)["relatedInformation"].items())
        message += phrase("\n{0}:{1}: note: {2}", printable(fileNameOf(pathInUri(note["location"]["uri"].textIfAny()))),
                          note["location"]["range"]["start"]["line"].numberIfAny().value_or(0) + 1,
                          note["message"].textIfAny());
    objectAt(diagnostic, {})["message"] = std::move(message);
}

} // namespace cudalint::lsp
