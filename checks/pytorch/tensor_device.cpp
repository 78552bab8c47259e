#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/pytorch/tensor_uses.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A launch goes to the current device, wherever its tensors are. With a tensor on a second GPU or on the CPU, it fails with
an illegal address or is very slow.

```cuda
void scale(torch::Tensor x) {
    TORCH_CHECK(x.is_cuda());                        // needed
    const c10::cuda::CUDAGuard guard(x.device());    // needed
    scaleAll<<<grid, block>>>(x.data_ptr<float>());
}
```

A check or a guard in a caller or in the binding counts. Many extensions leave both to Python, so this is in the `strict`
profile. A tensor that is known to be on the CPU is reported by `wrong-memory-space`.
)";

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        // One finding is enough for an operator.
        const size_t before = findings.size();
        forEachTensorInKernels(entry, [&](const Event &access, const Tensor &tensor) {
            if (tensor.origin != Tensor::Origin::Parameter || findings.size() > before) return;
            if (!entry.hasDeviceGuard && !unit.callsFunction("cudaSetDevice"))
                findings.push_back(findingForAnyCaller(
                    unit, access,
                    phrase("{0} runs on the current device, and no guard makes that the device of {1}", nameOf(access),
                           nameOf(access.region()))));
            else if (!restsOn(access.guard, tensor.options.deviceType) &&
                     !restsOn(access.guard, tensor.options.deviceIndex))
                findings.push_back(findingForAnyCaller(unit, access,
                                                       phrase("{0} uses {1}, and nothing checks that it is on a GPU",
                                                              nameOf(access), nameOf(access.region()))));
        });
    }
    return findings;
}

const RegisteredCheck check({.name = "tensor-device",
                             .category = "pytorch",
                             .severity = Severity::Warning,
                             .profile = Profile::Strict,
                             .summary = "Nothing makes sure that a kernel runs on the device of its tensors",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
