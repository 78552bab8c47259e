#include "analysis/syntax/tokens.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
nvcc declares `threadIdx` and its kin by itself, so `device_launch_parameters.h` adds nothing to a CUDA file. Visual
Studio's template has it to quiet IntelliSense. It does harm once the file goes to the host compiler by mistake: a clear
compile error turns into an unresolved symbol at link time.

The fix deletes the directive. To keep it for the editor, put it under `#ifdef __INTELLISENSE__`. An include in a `.h`
file is left alone, since the host compiler may read that too.
)";

/// Its comments stay, and its line goes if nothing else is on it.
std::vector<Edit> deletionOf(const Unit &unit, const Span &directive) {
    const Tokens &tokens = unit.tokens(directive.file);
    std::vector<Edit> edits;
    unsigned begin = directive.begin;
    for (const RawToken &comment : tokens.comments())
        if (directive.contains({directive.file, comment.offset})) {
            edits.push_back(replace({directive.file, begin, comment.offset}, ""));
            begin = comment.end();
        }
    const std::optional<unsigned> start = tokens.lineStartBefore(directive.begin);
    const unsigned end = tokens.lineStartAfter(directive.end).value_or(unit.fileText(directive.file).size());
    const llvm::StringRef rest = unit.text({directive.file, directive.end, end});
    if (edits.empty() && start && rest.trim().empty()) return {replace({directive.file, *start, end}, "")};
    edits.push_back(replace({directive.file, begin, static_cast<unsigned>(end - rest.ltrim(" \t").size())}, ""));
    return edits;
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Include &include : unit.record().includes) {
        const std::string &file = include.span.file;
        if (include.name != "device_launch_parameters.h" || !include.system || include.forEditor ||
            !(file.ends_with(".cu") || file.ends_with(".cuh")))
            continue;
        Finding finding{include.span, "nvcc needs no 'device_launch_parameters.h'"};
        finding.fix = {"delete the include", true, deletionOf(unit, include.span)};
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "redundant-include",
                             .category = "source",
                             .severity = Severity::Note,
                             .summary = "device_launch_parameters.h is included in a file that nvcc compiles",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
