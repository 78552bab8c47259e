#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/pytorch/tensor_uses.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`data_ptr()` points to the first element of a tensor, and says nothing of where the others lie. A kernel that counts
through the memory reads the wrong elements of a transposed tensor, a slice or an expanded one.

```cuda
auto columns = rows.t();
sum<<<grid, block>>>(columns.data_ptr<float>(), columns.numel());   // still in the order of `rows`
```

Call `contiguous()`, check `is_contiguous()`, pass the strides, or use an accessor. A tensor that is transposed in sight
is reported by default. Most operators leave it to their Python callers to pass contiguous tensors, so a parameter that
nothing checks is reported in the `strict` profile; a check by a caller in C++ counts. So is a load of 16 bytes from a
parameter whose address nothing tests, since a slice may start anywhere.
)";

constexpr unsigned widestLoad = 16;

/// A wide access to its region in that launch, for which neither side has tested the address.
bool loadsUntested(const Event &access) {
    const Region *region = access.region();
    return llvm::any_of(access.inLaunch->get<Launch>().events, [&](const Event *other) {
        return other->is<event::Access>() && other->region() == region &&
               other->get<event::Access>().alignment == widestLoad && !restsOn(other->guard, region->address);
    });
}

std::string faultOf(const Event &access, const Tensor &tensor) {
    const Region *region = access.region();
    // A single number has no layout.
    const bool isFlat = region->mayHaveGaps && !tensor.areStridesRead && access.target()->offset->op != Op::Constant;
    if (isFlat && tensor.origin == Tensor::Origin::Transposed)
        return phrase("{0} counts through the memory of {1}, which is transposed", nameOf(access), nameOf(region));
    if (tensor.origin != Tensor::Origin::Parameter) return "";
    if (isFlat)
        return phrase("{0} counts through the memory of {1}, and nothing checks that it is contiguous", nameOf(access),
                      nameOf(region));
    return loadsUntested(access) ? phrase("{0} uses {1} in pieces of {2} bytes, and nothing checks that it is aligned",
                                          nameOf(access), nameOf(region), widestLoad)
                                 : "";
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs)
        forEachTensorInKernels(entry, [&](const Event &access, const Tensor &tensor) {
            const bool isForStrict = tensor.origin != Tensor::Origin::Transposed;
            const std::string fault = isForStrict && !unit.isStrict() ? "" : faultOf(access, tensor);
            if (!fault.empty())
                findings.emplace_back(findingForAnyCaller(unit, access, fault)).isForStrict = isForStrict;
        });
    return findings;
}

const RegisteredCheck check({.name = "tensor-layout",
                             .category = "pytorch",
                             .severity = Severity::Warning,
                             .summary = "A kernel takes a tensor to be contiguous or aligned, and it need not be",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
