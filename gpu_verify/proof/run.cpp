#include "proof/run.h"

#include "proof/sanitizer.h"

namespace gpu_verify {
namespace {

class Trial {
public:
    Trial(const Case &subject, const Toolchain &toolchain, const Binaries &binaries, std::chrono::seconds limit)
        : subject_(subject), toolchain_(toolchain), binaries_(binaries), limit_(limit) {}

    /// Cheap runs come first, and the first failure ends the trial.
    Verdict judge() const {
        const ProcessResult correct = runPlain(binaries_.correct());
        if (!correct.succeeded()) return blameCorrect(correct.describeEnding(), correct);
        if (subject_.fault && !subject_.isAboutSpeed())
            if (Verdict failure = demandSymptom(subject_.fault->symptom, correct)) return failure;
        for (const Symptom tool : toolsForCorrect())
            if (Verdict failure = demandClean(tool)) return failure;
        return std::nullopt;
    }

private:
    std::vector<Symptom> toolsForCorrect() const {
        if (!subject_.fault || !isSanitizerTool(subject_.fault->symptom)) return {Symptom::Memcheck};
        const Symptom named = subject_.fault->symptom;
        // A leak check includes memcheck.
        if (named == Symptom::Memcheck || named == Symptom::Leakcheck) return {named};
        return {Symptom::Memcheck, named};
    }

    Verdict demandClean(Symptom tool) const {
        const SanitizerRun run = runSanitizer(toolchain_.sanitizer, tool, binaries_.correct(), limit_);
        const std::string under = " under " + nameOf(tool);
        if (run.mishap) return blameCorrect(*run.mishap + under, run.process);
        if (run.foundAnything) return blameCorrect("is not clean" + under, run.process);
        if (!run.process.succeeded()) return blameCorrect(run.process.describeEnding() + under, run.process);
        return std::nullopt;
    }

    Verdict demandSymptom(Symptom symptom, const ProcessResult &correct) const {
        if (symptom == Symptom::CompileError || symptom == Symptom::LinkError) return std::nullopt;
        if (isSanitizerTool(symptom)) return demandFinding(symptom);

        const ProcessResult faulty = runPlain(binaries_.faulty());
        const Ending stated = symptom == Symptom::Crash ? Ending::Signalled : Ending::Exited;
        if (faulty.ending != stated || (symptom == Symptom::WrongResult && faulty.succeeded()) ||
            (symptom == Symptom::SameOutput && !faulty.succeeded()))
            return blameFaulty(faulty.describeEnding(), faulty);
        if (symptom == Symptom::MissingOutput && faulty.printedBytes >= correct.printedBytes)
            return blameFaulty("prints no less than the fixed program", faulty);
        if (symptom == Symptom::SameOutput && faulty.printedDigest != correct.printedDigest)
            return blameFaulty("does not print what the fixed program prints", faulty);
        return std::nullopt;
    }

    Verdict demandFinding(Symptom tool) const {
        const SanitizerRun run = runSanitizer(toolchain_.sanitizer, tool, binaries_.faulty(), limit_);
        if (run.mishap) return blameFaulty(*run.mishap, run.process);
        if (!run.foundItsKind) return blameFaulty("the tool found no such error", run.process);
        return std::nullopt;
    }

    ProcessResult runPlain(const std::filesystem::path &program) const {
        return runProcess({program.string()}, binaries_.folder, limit_);
    }

    Failure blameCorrect(const std::string &what, const ProcessResult &process) const {
        return {subject_.correct.name() + " " + what, process.tail};
    }

    Failure blameFaulty(const std::string &what, const ProcessResult &process) const {
        const Case::Fault &fault = *subject_.fault;
        return {fault.source.name() + " states " + nameOf(fault.symptom) + ", but " + what, process.tail};
    }

    const Case &subject_;
    const Toolchain &toolchain_;
    const Binaries &binaries_;
    std::chrono::seconds limit_;
};

} // namespace

Verdict runCase(const Case &subject, const Toolchain &toolchain, const Binaries &binaries, std::chrono::seconds limit) {
    if (!subject.fault && !subject.correct.hasMain) return std::nullopt;
    return Trial(subject, toolchain, binaries, limit).judge();
}

} // namespace gpu_verify
