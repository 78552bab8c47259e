#include "proof/build.h"

#include "proof/limits.h"
#include "proof/timer.h"
#include "system/files.h"
#include "system/process.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

enum class Goal { Object, Program };

bool choosesArchitecture(const std::string &flag) {
    return flag.starts_with("-arch") || flag.starts_with("--gpu-architecture") || flag.starts_with("-gencode") ||
           flag.starts_with("--generate-code");
}

ProcessResult runNvcc(const Source &source, const std::vector<fs::path> &units, Goal goal, const fs::path &output,
                      const Toolchain &toolchain) {
    std::vector<std::string> command{toolchain.nvcc.string(), "-lineinfo"};
    if (!toolchain.arch.empty() && std::ranges::none_of(source.nvccFlags, choosesArchitecture))
        command.push_back("-arch=" + toolchain.arch);
    if (goal == Goal::Object) command.emplace_back("-c");
    command.insert(command.end(), {"-o", output.string()});
    for (const fs::path &unit : units) command.push_back(("." / unit.filename()).string());
    // Last, since a library must follow the code that uses it.
    command.insert(command.end(), source.nvccFlags.begin(), source.nvccFlags.end());
    if (const std::string libraries = toolchain.pytorch / "lib"; source.needsPytorch)
        // Nothing names the library with its CUDA operators, which register themselves.
        command.insert(command.end(),
                       {"-std=c++20", "-isystem", toolchain.pytorch / "include", "-L" + libraries, "-Xlinker",
                        "-rpath," + libraries + ",--no-as-needed,-ltorch_cuda", "-ltorch_cpu", "-lc10", "-lc10_cuda"});
    return runProcess(command, units.front().parent_path(), buildLimit);
}

/// The first call of nvcc that fails, or else the last.
ProcessResult build(const Source &source, Goal goal, const fs::path &output, const Toolchain &toolchain) {
    if (goal == Goal::Program) return runNvcc(source, source.units, goal, output, toolchain);
    // Given several files, nvcc would leave their objects in the corpus.
    ProcessResult nvcc;
    for (const fs::path &unit : source.units) {
        nvcc = runNvcc(source, {unit}, goal, output, toolchain);
        if (!nvcc.succeeded()) break;
    }
    return nvcc;
}

Verdict demandSuccess(const Source &source, const ProcessResult &nvcc) {
    if (nvcc.succeeded()) return std::nullopt;
    return Failure{source.name() + " does not build: nvcc " + nvcc.describeEnding(), nvcc.tail};
}

Verdict demandRejection(const Case::Fault &fault, const ProcessResult &nvcc) {
    // nvcc passes on the death of one of its stages as a shell does. That says nothing about the program.
    const bool stageDied = nvcc.code > 128 && nvcc.code < 160;
    if (nvcc.ending == Ending::Exited && nvcc.code != 0 && !stageDied) return std::nullopt;
    return Failure{fault.source.name() + " states " + nameOf(fault.symptom) + ", but nvcc " + nvcc.describeEnding(),
                   nvcc.tail};
}

Verdict buildFaulty(const Case::Fault &fault, const Toolchain &toolchain, const fs::path &output) {
    const auto attempt = [&](Goal goal) { return build(fault.source, goal, output, toolchain); };
    if (fault.symptom == Symptom::CompileError) return demandRejection(fault, attempt(Goal::Object));
    if (fault.symptom != Symptom::LinkError) return demandSuccess(fault.source, attempt(Goal::Program));
    if (const ProcessResult compiled = attempt(Goal::Object); !compiled.succeeded())
        return Failure{fault.source.name() + " states link-error, but does not compile", compiled.tail};
    return demandRejection(fault, attempt(Goal::Program));
}

Verdict buildTimed(Source source, const Toolchain &toolchain, const fs::path &timer, const fs::path &output) {
    source.nvccFlags.insert(source.nvccFlags.begin(), {timer.string(), "-O2", "-Xlinker", "--wrap=main"});
    return demandSuccess(source, build(source, Goal::Program, output, toolchain));
}

Verdict buildTimedPair(const Case &subject, const Toolchain &toolchain, const Binaries &binaries) {
    writeFile(binaries.timer(), timerSource());
    if (Verdict failure = buildTimed(subject.fault->source, toolchain, binaries.timer(), binaries.timedFaulty()))
        return failure;
    return buildTimed(subject.correct, toolchain, binaries.timer(), binaries.timedCorrect());
}

} // namespace

Verdict buildCase(const Case &subject, const Toolchain &toolchain, const Binaries &binaries) {
    if (subject.fault) {
        Verdict failure = subject.isAboutSpeed() ? buildTimedPair(subject, toolchain, binaries)
                                                 : buildFaulty(*subject.fault, toolchain, binaries.faulty());
        if (failure) return failure;
    }
    const Goal goal = subject.fault || subject.correct.hasMain ? Goal::Program : Goal::Object;
    return demandSuccess(subject.correct, build(subject.correct, goal, binaries.correct(), toolchain));
}

} // namespace gpu_verify
