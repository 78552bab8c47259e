#include "proof/sanitizer.h"

namespace gpu_verify {
namespace {

/// Whether the count after "<kind> SUMMARY: " is other than 0. Empty if there is no such line.
std::optional<bool> summaryCountsAny(const std::string &output, const std::string &kind) {
    const std::string label = "========= " + kind + " SUMMARY: ";
    const std::size_t found = output.find(label);
    if (found == std::string::npos) return std::nullopt;
    return output.compare(found + label.size(), 2, "0 ") != 0;
}

} // namespace

SanitizerRun runSanitizer(const std::filesystem::path &sanitizer, Symptom tool, const std::filesystem::path &program,
                          std::chrono::seconds limit) {
    const bool checksLeaks = tool == Symptom::Leakcheck;
    std::vector<std::string> command{sanitizer.string(), "--tool", nameOf(checksLeaks ? Symptom::Memcheck : tool)};
    if (checksLeaks) command.insert(command.end(), {"--leak-check", "full"});
    // By default the tool rejects a program that makes no CUDA call, as some cases of source checks do.
    command.insert(command.end(), {"--require-cuda-init", "no", "--print-limit", "3", program.string()});

    SanitizerRun run;
    run.process = runProcess(command, program.parent_path(), limit);
    // The exit status cannot tell a finding from a failing program, so the summary decides. That of racecheck counts
    // warnings too, which is what it calls a race within one warp.
    const std::string &output = run.process.tail;
    const std::optional<bool> found = summaryCountsAny(output, tool == Symptom::Racecheck ? "RACECHECK" : "ERROR");
    run.foundAnything = found.value_or(false);
    run.foundItsKind = checksLeaks ? summaryCountsAny(output, "LEAK").value_or(false) : run.foundAnything;
    const bool madeNoCudaCall = output.find("terminated before first instrumented API call") != std::string::npos;
    if (run.process.ending != Ending::Exited)
        run.mishap = run.process.describeEnding();
    else if (output.find("process didn't terminate successfully") != std::string::npos)
        run.mishap = "crashed";
    else if (!found && !madeNoCudaCall)
        run.mishap = "got no summary";
    return run;
}

} // namespace gpu_verify
