#include "analysis/queries/lifetimes.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/pytorch/tensor_uses.h"
#include "checks/wording.h"

#include <set>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`data_ptr<T>()` and the accessors throw unless the tensor's elements are of type `T`.

```cuda
auto counts = torch::zeros({n}, x.options().dtype(torch::kInt32));
count<<<grid, block>>>(counts.data_ptr<int64_t>());
```

The type is known from the factory that made the tensor, from a conversion, or from a check or a dispatch on the way.
Where only some cases of a dispatch throw, the operator works for fewer types than it says; the `strict` profile reports
that.
)";

/// Null unless the way to the event shows it.
const Term *scalarTypeAt(Terms &terms, const Event &event) {
    constexpr Int lastKnown = 15;
    const Term *type = event.get<event::TensorUse>().tensor->options.scalarType;
    for (Int code = 0; code <= lastKnown; ++code)
        if (const Term *known = terms.constant(code);
            sizeOfScalarType(known) != 0 && terms.decide(terms.equal(type, known), event.guard) == true)
            return known;
    return nullptr;
}

Findings run(const Unit &unit) {
    Findings findings;
    // The cases of a dispatch are at one place.
    std::set<Span> mayWork;
    for (const Run &entry : unit.trace().runs)
        for (const Event *event : entry.events) {
            const auto *use = event->as<event::TensorUse>();
            if (!use || !use->scalarType) continue;
            const Term *actual = scalarTypeAt(unit.trace().terms, *event);
            if (!actual || actual == use->scalarType) {
                mayWork.insert(unit.span(event->site));
            } else if (mayHappen(unit.trace(), *event)) {
                const std::string name = use->tensor->name.empty() ? "the tensor" : "'" + use->tensor->name + "'";
                findings.push_back(
                    findingAt(unit, *event,
                              phrase("this throws, since it asks for {0} and {1} holds {2}",
                                     nameOfScalarType(use->scalarType), name, nameOfScalarType(actual))));
            }
        }
    for (Finding &finding : findings) {
        finding.isForStrict = mayWork.contains(finding.span);
        if (finding.isForStrict) finding.severity = Severity::Warning;
    }
    return findings;
}

const RegisteredCheck check({.name = "tensor-type",
                             .category = "pytorch",
                             .severity = Severity::Error,
                             .summary = "A tensor's elements are asked for as another type than they have",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
