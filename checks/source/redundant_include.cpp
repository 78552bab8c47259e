#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
nvcc declares `threadIdx` and its kin by itself, so `device_launch_parameters.h` adds nothing to a CUDA file. Visual
Studio's template has it to quiet IntelliSense. It does harm once the file goes to the host compiler by mistake: a clear
compile error turns into an unresolved symbol at link time.

The fix deletes the line. To keep it for the editor, put it under `#ifdef __INTELLISENSE__`. An include in a `.h`
file is left alone, since the host compiler may read that too.
)";

Findings run(const Unit &unit) {
    Findings findings;
    for (const Include &include : unit.record().includes) {
        const std::string &file = include.span.file;
        if (include.name != "device_launch_parameters.h" || !include.system || include.forEditor ||
            !(file.ends_with(".cu") || file.ends_with(".cuh")))
            continue;
        // A block comment on the line may reach beyond it.
        const Span line = unit.linesOf(include.span);
        const bool hasBlockComment = unit.text(line).contains("/*") || unit.text(line).contains("*/");
        Finding finding{include.span, "nvcc needs no 'device_launch_parameters.h'"};
        finding.fix = {"delete the include", true, {replace(hasBlockComment ? include.span : line, "")}};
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
