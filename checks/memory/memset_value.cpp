#include "analysis/queries/buffers.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/memory/element_type.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`cudaMemset` writes the lowest byte of its value into every byte.

```cuda
cudaMemset(d_best, -500.0f, bytes);   // not -500
cudaMemset(d_counts, 1, bytes);       // each int becomes 16843009
```

Fill the buffer with a kernel, with `thrust::fill` or by a copy. 0, -1, a byte in hexadecimal, and a pattern of four
equal bytes are taken to be meant.
)";

using namespace clang;

std::string faultOf(const Unit &unit, const Event &event) {
    const auto &fill = event.get<event::Fill>();
    const Expr *written = unit.expressionAt(fill.value.site);
    // A value is judged by how it is written.
    if (!written) return "";
    written = written->IgnoreParenImpCasts();
    const std::optional<Int> value = fill.value.term->constant();
    if (written->getType()->isRealFloatingType()) {
        llvm::APFloat number(0.0);
        const bool isZero = !written->isValueDependent() && written->EvaluateAsFloat(number, unit.ast())
                                ? number.isZero()
                                : !value || *value == 0;
        return isZero ? "" : "is a floating-point number";
    }
    if (!value) return "";
    const auto byte = static_cast<uint32_t>(*value) & 0xFFU;
    if (static_cast<uint32_t>(*value) == byte * 0x01010101U) return "";
    if (*value < -128 || *value > 255) return "does not fit in a byte";
    const QualType element = elementTypeOf(unit, event, fill.to);
    const Int size = sizeOfType(unit, element);
    const bool isPattern = StringRef(unit.text(written)).starts_with_insensitive("0x") ||
                           isa<CharacterLiteral>(written) || written->getBeginLoc().isMacroID() ||
                           llvm::is_contained({63U, 127U, 128U, 255U}, byte);
    if (size < 2 || (fill.extent.bytes && fill.extent.bytes.term->is(1)) || !element->isArithmeticType() || isPattern)
        return "";
    return phrase("goes into each of the {0} bytes of every '{1}'", toString(size), unit.text(element));
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &, const Event &event) {
        const auto *fill = event.as<event::Fill>();
        if (!fill || !isCudaTransfer(event) || !fill->value) return;
        if (const std::string fault = faultOf(unit, event); !fault.empty())
            findings.push_back(findingAt(
                unit, event,
                phrase("{0} repeats one byte, and '{1}' {2}", nameOf(event), unit.text(fill->value.site), fault)));
    });
    return findings;
}

const RegisteredCheck check({.name = "memset-value",
                             .category = "memory",
                             .severity = Severity::Warning,
                             .summary = "cudaMemset is given a value for each element, but it repeats one byte",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
