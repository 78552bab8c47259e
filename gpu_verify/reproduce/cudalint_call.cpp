#include "reproduce/cudalint_call.h"

#include "proof/limits.h"
#include "system/split.h"

#include <array>

namespace gpu_verify {
namespace {

struct VerdictLine {
    std::string_view start;
    int status;
    Answer answer;
};

constexpr std::array<VerdictLine, 3> verdictLines{{{"confirmed: ", 0, Answer::Confirmed},
                                                   {"not confirmed: ", 1, Answer::NotConfirmed},
                                                   {"not run: ", 1, Answer::NotRun}}};

std::string lastLineOf(const std::string &text) {
    const std::vector<std::string> lines = split(text, "\n");
    return lines.empty() ? "" : lines.back();
}

/// cudalint's last own message, which nvcc's may surround.
std::string complaintIn(const std::string &errors) {
    constexpr std::string_view start = "cudalint: ";
    std::string complaint;
    for (const std::string &line : split(errors, "\n"))
        if (line.starts_with(start)) complaint = line.substr(start.size());
    return complaint;
}

std::vector<std::string> commandFor(const Finding &finding, const Target &target,
                                    const std::filesystem::path &cudalint) {
    std::vector<std::string> command{cudalint.string(), "reproduce", finding.place, "--run", "--select", finding.check};
    if (!target.nvccFlags.empty()) command.emplace_back("--");
    command.insert(command.end(), target.nvccFlags.begin(), target.nvccFlags.end());
    return command;
}

} // namespace

Call readAnswer(const Finding &finding, const ProcessResult &process) {
    if (process.ending != Ending::Exited) return {finding, Answer::Obstacle, "cudalint " + process.describeEnding()};
    const std::string last = lastLineOf(process.printedTail);
    for (const auto &[start, status, answer] : verdictLines)
        if (process.code == status && last.starts_with(start)) return {finding, answer, last.substr(start.size())};
    if (const std::string complaint = complaintIn(process.errorTail); process.code == 2 && !complaint.empty()) {
        const bool isOutsideKernels = complaint.find("is not a finding in a kernel") != std::string::npos;
        return {finding, isOutsideKernels ? Answer::LeftOut : Answer::Obstacle, complaint};
    }
    std::string message = "cudalint " + process.describeEnding() + " without a verdict that fits";
    if (const std::string ending = lastLineOf(process.tail); !ending.empty()) message += ": " + ending;
    return {finding, Answer::Obstacle, message};
}

Reproduction reproduce(const Target &target, const std::filesystem::path &cudalint, std::chrono::seconds runLimit) {
    std::vector<Call> calls;
    calls.reserve(target.findings.size());
    for (const Finding &finding : target.findings)
        calls.push_back(readAnswer(
            finding, runProcess(commandFor(finding, target, cudalint), target.folder, buildLimit + runLimit)));
    if (calls.empty()) return {target.name, target.group, Answer::LeftOut, target.exemption, {}};
    const Call &best = *std::ranges::min_element(calls, {}, &Call::answer);
    return {target.name, target.group, best.answer, best.message, calls};
}

} // namespace gpu_verify
