#include "checks/pytorch/tensor_uses.h"

#include "checks/flow_findings.h"

#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

void forEachTensorInKernels(const Run &run, llvm::function_ref<void(const Event &access, const Tensor &)> visit) {
    for (const Event *event : run.torch ? llvm::ArrayRef(run.events) : llvm::ArrayRef<const Event *>()) {
        if (!event->is<Launch>()) continue;
        llvm::SmallPtrSet<const Region *, 8> seen;
        for (const Event *access : event->get<Launch>().events)
            if (const Region *region = access->region();
                access->is<event::Access>() && region && region->tensor && seen.insert(region).second)
                visit(*access, *region->tensor);
    }
}

Finding findingForAnyCaller(const Unit &unit, const Event &event, std::string message) {
    Finding finding = findingAt(unit, event, std::move(message));
    finding.severity = Severity::Warning;
    finding.causes.clear();
    if (finding.premise == Premise::None) finding.premise = Premise::AnyInputs;
    finding.premiseAt = finding.span;
    return finding;
}

} // namespace cudalint
