#include "analysis/queries/buffers.h"
#include "analysis/queries/judge/conditions.h"
#include "checks/check.h"
#include "checks/editing/callers.h"
#include "checks/flow_findings.h"
#include "checks/memory/element_type.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
The rows of a pitched allocation are padded. Widths and pitches count bytes, and each pointer of a 2-D copy goes with its
own pitch.

```cuda
cudaMemcpy2D(h, pitch, d, rowBytes, rowBytes, rows, kind);   // the pitches belong the other way round
cudaMemcpy2D(d, pitch, h, width, width, rows, kind);         // width counts floats
float *row = d + y * pitch;                                  // the pitch counts bytes
```

The fix swaps two pitches that are on the wrong sides.
)";

/// Every GPU so far rounds a row up to a multiple of this, or of a part of it.
constexpr Int pitchAlignment = 512;

/// The unknown that only the region's own pitch has.
bool mentionsPitchOf(const Term *term, const Region *region) {
    return region && region->pitch && llvm::is_contained(symbolsOf(term), symbolsOf(region->pitch).back());
}

bool isSwapped(const event::Copy &copy) {
    if (!copy.to.pitch || !copy.from.pitch) return false;
    const auto goesWithOther = [](const Buffer &own, const Buffer &other) {
        return mentionsPitchOf(other.pitch.term, own.region) && !mentionsPitchOf(own.pitch.term, own.region);
    };
    return goesWithOther(copy.to, copy.from) || goesWithOther(copy.from, copy.to);
}

std::string faultOfRows(const Unit &unit, const Event &event, const Buffer &buffer) {
    Terms &terms = unit.trace().terms;
    const auto [bytes, height] = event.extent();
    if (height.term->is(1)) return "";
    const Region *region = buffer.region;
    const std::string pitch = buffer.pitch.site ? "'" + unit.text(buffer.pitch.site) + "'" : "its pitch";
    if (const auto witness = findCertain(unit.trace(), event.guard, terms.less(buffer.pitch.term, bytes.term)))
        return phrase("the rows are {0} bytes wide, but {1} puts them only {2} apart",
                      toString(witness->valueOf(bytes.term)), pitch, toString(witness->valueOf(buffer.pitch.term)));
    if (!region) return "";
    if (region->pitch && !buffer.pitch.term->has(Opaque | Data) && !mentionsPitchOf(buffer.pitch.term, region) &&
        llvm::all_of(symbolsOf(buffer.pitch.term),
                     [&](const Term *unknown) { return llvm::is_contained(symbolsOf(region->size), unknown); }))
        return phrase("{0} is not the pitch that {1} was allocated with", pitch, nameOf(unit, buffer));
    const Int size = elementSizeOf(unit, event, buffer);
    const Term *meant = terms.scale(bytes.term, size);
    const bool fillsRows = region->pitch ? region->allocation->extent().bytes.term == meant
                                         : region->size == terms.multiply(meant, height.term);
    if (size > 1 && !bytes.sizeOf && bytes.site && fillsRows)
        return phrase("the width '{0}' counts elements, but {1} takes bytes", unit.text(bytes.site), nameOf(event));
    return "";
}

std::string faultOf(const Unit &unit, const Event &event, const Buffer &buffer) {
    const Region *region = buffer.region;
    const auto [bytes, height] = event.extent();
    if (isCudaTransfer(event) && height && buffer.pitch)
        if (std::string fault = faultOfRows(unit, event, buffer); !fault.empty()) return fault;
    if (!region || !region->pitch || !bytes || event.is<event::Allocation>()) return "";
    const Extent &allocated = region->allocation->get<event::Allocation>().extent;
    const bool needsNoPadding =
        allocated.bytes.term->op == Op::Constant && allocated.bytes.term->value % pitchAlignment == 0;
    if (event.is<event::Copy>() && !height && !allocated.height.term->is(1) && !needsNoPadding &&
        bytes.term == unit.trace().terms.multiply(allocated.bytes.term, allocated.height.term))
        return phrase("{0} has padded rows, but is copied as if it had none", nameOf(unit, buffer));
    if (mentionsPitchOf(buffer.offset, region) &&
        commonFactorOf(unit.trace().terms.slopeOf(buffer.offset, symbolsOf(region->pitch).back())) > pitchAlignment &&
        overruns(unit.trace(), event, buffer))
        return phrase("the pitch of {0} counts bytes, but is used to count elements", nameOf(unit, buffer));
    return "";
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs)
        forEachEvent(entry, [&](const Event &event) {
            const auto *copy = event.as<event::Copy>();
            const bool swapped = copy && isSwapped(*copy);
            for (const Buffer *buffer : event.buffers()) {
                const std::string fault =
                    swapped ? "each pitch is given with the other side's pointer" : faultOf(unit, event, *buffer);
                if (fault.empty()) continue;
                Finding finding = findingAt(unit, event, fault, {event.region(), copy ? copy->from.region : nullptr});
                // Rows that overlap are wrong whatever else is wrong with the call.
                if (!swapped && buffer->pitch &&
                    unit.trace().terms.less(buffer->pitch.term, event.extent().bytes.term)->is(1))
                    finding.causes = {causeOf(&buffer->pitch)};
                if (swapped && unit.expressionAt(copy->to.pitch.site) && copy->from.pitch.site)
                    finding.fix =
                        rewriteFor(unit, event)
                            .swap(unit.expressionAt(copy->to.pitch.site), unit.expressionAt(copy->from.pitch.site))
                            .fix("swap the pitches");
                findings.push_back(std::move(finding));
                break;
            }
        });
    return findings;
}

const RegisteredCheck check({.name = "pitch-mismatch",
                             .category = "memory",
                             .severity = Severity::Error,
                             .summary = "A pitch or a width is in the wrong unit or on the wrong side",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
