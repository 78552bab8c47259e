#pragma once

#include "corpus/case.h"
#include "proof/limits.h"
#include "proof/toolchain.h"
#include "record/result.h"
#include "system/gate.h"

#include <chrono>

namespace gpu_verify {

/// Takes cases as far as the toolchain allows. Many threads may use it at once.
class Prover {
public:
    /// `passedCache` may be empty.
    Prover(Toolchain toolchain, std::chrono::seconds runLimit, std::filesystem::path passedCache);

    CaseResult prove(const Case &subject);

private:
    /// A file that exists once the case has built as expected with this toolchain. Empty if none is to be used.
    std::filesystem::path cacheEntry(const Case &subject) const;

    Toolchain toolchain_;
    std::chrono::seconds runLimit_;
    std::filesystem::path passedCache_;
    Gate gpu_{maxCasesOnGpu};
};

} // namespace gpu_verify
