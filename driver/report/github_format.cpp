#include "driver/report/github_format.h"

#include "checks/wording.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/descriptions.h"
#include "driver/report/repository.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using llvm::StringRef;

/// The runner decodes these and no others.
constexpr StringRef specialInMessage = "%\r\n";
constexpr StringRef specialInProperty = "%\r\n:,";

std::string escaped(StringRef text, StringRef special) {
    std::string result;
    for (const char c : text) special.contains(c) ? result += "%" + llvm::toHex(StringRef(&c, 1)) : result += c;
    return printable(result);
}

std::string command(Severity severity, const std::string &path, const std::string &range, std::string_view check,
                    const std::string &message) {
    return phrase("::{0} file={1}{2},title=cudalint ({3})::{4}\n",
                  severity == Severity::Note ? "notice" : nameOf(severity), escaped(path, specialInProperty), range,
                  check, escaped(message, specialInMessage));
}

std::string rangeOf(const Span &span, const LineIndex &lines) {
    const Position from = lines.positionOf(span.begin, ColumnUnit::CodePoint);
    const Position to = lines.positionOf(span.end, ColumnUnit::CodePoint);
    // GitHub takes columns only within one line.
    if (from.line == to.line)
        return phrase(",line={0},endLine={0},col={1},endColumn={2}", from.line, from.column, to.column);
    return phrase(",line={0},endLine={1}", from.line, lines.lastLineOf(span));
}

} // namespace

std::string formatAsGithub(const Report &report, const FormatContext &context) {
    const std::string root = repositoryRootOf(report);
    SourceFiles sources(context.fileText);
    std::string text;
    // These come first, since GitHub shows only the first few annotations of a step.
    for (const auto &[path, file] : report.files)
        if (file.status == FileStatus::Failed)
            text += command(Severity::Error, pathFromRoot(root, path), "", notAnalysed, descriptionOf(file));
    for (const Finding &finding : report.findings) {
        const std::string &file = finding.span.file;
        text += command(finding.severity, pathFromRoot(root, file), rangeOf(finding.span, sources.linesOf(file)),
                        finding.check, llvm::join(descriptionOf(finding, root), "\n"));
    }
    return text;
}

} // namespace cudalint
