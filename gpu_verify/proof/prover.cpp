#include "proof/prover.h"

#include "proof/run.h"
#include "proof/speedup.h"
#include "system/files.h"
#include "system/sha256.h"

namespace gpu_verify {

Prover::Prover(Toolchain toolchain, std::chrono::seconds runLimit, std::filesystem::path passedCache)
    : toolchain_(std::move(toolchain)), runLimit_(runLimit), passedCache_(std::move(passedCache)) {}

CaseResult Prover::prove(const Case &subject) {
    const auto result = [&](Status status, const std::string &reason, const std::string &output = "") {
        return CaseResult{.check = subject.check,
                          .name = subject.name,
                          .shows = subject.fault ? nameOf(subject.fault->symptom) : lookAlike,
                          .hash = subject.hash,
                          .status = status,
                          .card = toolchain_.card,
                          .reason = reason,
                          .output = output};
    };
    if (toolchain_.nvcc.empty()) return result(Status::Skipped, toolchain_.obstacle);
    if (subject.correct.needsPytorch && toolchain_.pytorch.empty()) return result(Status::Skipped, "no PYTORCH_ROOT");
    const std::filesystem::path cached = cacheEntry(subject);
    if (std::filesystem::exists(cached))
        return result(Status::NotRun, "built as expected before; " + toolchain_.obstacle);

    const ScratchFolder scratch;
    const Binaries binaries{scratch.path()};
    if (const Verdict failure = buildCase(subject, toolchain_, binaries))
        return result(Status::Failed, failure->reason, failure->output);
    if (!cached.empty()) writeFile(cached, subject.id() + "\n");
    if (!toolchain_.canRun()) return result(Status::NotRun, "builds as expected; " + toolchain_.obstacle);

    {
        const Gate::Pass place(gpu_, 1);
        if (const Verdict failure = runCase(subject, toolchain_, binaries, runLimit_))
            return result(Status::Failed, failure->reason, failure->output);
    }
    if (!subject.isAboutSpeed()) return result(Status::Passed, "");

    const Gate::Pass wholeGpu(gpu_, maxCasesOnGpu);
    const auto [timing, failure] = measureSpeedup(subject, binaries, runLimit_);
    CaseResult timed = failure ? result(Status::Failed, failure->reason, failure->output) : result(Status::Passed, "");
    timed.timing = timing;
    return timed;
}

std::filesystem::path Prover::cacheEntry(const Case &subject) const {
    if (passedCache_.empty() || toolchain_.canRun()) return {};
    return passedCache_ / sha256(subject.hash + " " + toolchain_.toolkit + " " + toolchain_.arch);
}

} // namespace gpu_verify
