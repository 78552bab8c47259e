#include "driver/report/descriptions.h"

#include "checks/wording.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/repository.h"

namespace cudalint {

const std::string &headlineOf(const Finding &finding) {
    return finding.message.empty() ? finding.check : finding.message;
}

std::vector<std::string> descriptionOf(const Finding &finding, llvm::function_ref<std::string(const Span &)> placeOf) {
    std::vector<std::string> lines = {headlineOf(finding)};
    llvm::append_range(lines, finding.witness);
    for (const Note &note : finding.notes) lines.push_back(placeOf(note.span) + ": " + note.message);
    if (finding.fix) lines.push_back(descriptionOf(*finding.fix));
    for (std::string &line : lines) line = printable(line);
    return lines;
}

std::vector<std::string> descriptionOf(const Finding &finding, const std::string &root) {
    return descriptionOf(
        finding, [&](const Span &span) { return phrase("{0}:{1}", pathFromRoot(root, span.file), span.from.line); });
}

std::string descriptionOf(const ReportedFile &file) {
    return file.status == FileStatus::Failed ? "this file could not be analysed: " + printable(file.failure)
                                             : "this file was analysed only in part";
}

std::string descriptionOf(const Fix &fix) { return (fix.safe ? "fix: " : "fix (unsafe): ") + printable(fix.title); }

} // namespace cudalint
