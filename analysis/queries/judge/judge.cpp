#include "analysis/queries/judge/judge.h"

namespace cudalint {

Verdict judge(bool hasInputs, size_t samples, llvm::function_ref<Outcome(size_t)> attempt) {
    Verdict verdict = Verdict::Unknown;
    for (size_t sample = 0; sample < (hasInputs ? samples : 1); ++sample) {
        switch (attempt(sample)) {
        case Outcome::Faulty: verdict = hasInputs ? Verdict::Latent : Verdict::Proven; break;
        case Outcome::Sound: return Verdict::Harmless;
        case Outcome::Idle: break;
        case Outcome::Unknown: return Verdict::Unknown;
        }
    }
    return verdict;
}

} // namespace cudalint
