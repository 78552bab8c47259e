#include "driver/report/msvc_format.h"

#include "checks/wording.h"
#include "driver/project/builds/wsl_paths.h"
#include "driver/project/files/paths.h"
#include "driver/project/text/shown_text.h"
#include "driver/report/descriptions.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

/// MSBuild ends the path at the first colon after the drive's, and has no escape for one.
std::string originOf(const std::string &file) {
    const std::optional<std::string> onWindows = toWindowsPath(absoluteFrom(workingFolder(), file));
    std::string path = printable(onWindows ? *onWindows : displayPath(file));
    std::replace(path.begin() + (onWindows ? 2 : 0), path.end(), ':', '?');
    return path;
}

} // namespace

std::string formatAsMsvc(const Report &report, const FormatContext &context) {
    SourceFiles sources(context.fileText);
    const auto placeOf = [&](const Span &span) {
        const Position from = sources.linesOf(span.file).positionOf(span.begin, ColumnUnit::Utf16);
        return phrase("{0}({1},{2})", originOf(span.file), from.line, from.column);
    };
    std::string text;
    for (const auto &[path, file] : report.files)
        if (file.status == FileStatus::Failed)
            text += phrase("{0}(1,1): error {1}: {2}\n", originOf(path), notAnalysed, descriptionOf(file));
    // MSBuild knows only errors and warnings. Notes get no line of their own: the error list would leave it out, or
    // take it for an error if its path has that word in it.
    for (const Finding &finding : report.findings)
        text +=
            phrase("{0}: {1} {2}: {3}\n", placeOf(finding.span), nameOf(std::max(finding.severity, Severity::Warning)),
                   finding.check, llvm::join(descriptionOf(finding, placeOf), "; "));
    return text;
}

} // namespace cudalint
