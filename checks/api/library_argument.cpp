#include "analysis/queries/buffers.h"
#include "analysis/queries/judge/conditions.h"
#include "analysis/queries/lifetimes.h"
#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/memory/element_type.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
These libraries compute on device memory, take their scalars from the host unless told otherwise, and trust the sizes
and types that they are given.

```cuda
cublasSaxpy(handle, n, &alpha, x.data(), 1, d_y, 1);          // x is on the host
cublasSscal(handle, n, &alpha, (float *)d_doubles, 1);        // the S is for float
cufftExecR2C(plan, d_signal, d_spectrum);                     // needs n / 2 + 1 complex numbers
curandGenerateUniform(generator, d_out, n * sizeof(float));   // a count, not bytes
```

The common level 1, 2 and 3 routines of cuBLAS, its vector and matrix copies, cuFFT's plans and transforms, and cuRAND's
generators are known. The runtime's `cudaEventElapsedTime` is held against an event that was created without timing.
)";

using namespace clang;

class CallChecker {
public:
    CallChecker(const Unit &unit, const Event &event)
        : unit_(unit), terms_(unit.trace().terms), event_(event), api_(*event.api),
          operands_(event.get<event::Computation>().operands) {}

    std::optional<Finding> run() const {
        for (const auto &[position, buffer] : llvm::enumerate(operands_)) {
            if (!buffer.region) continue;
            std::string fault = wrongSide(api_.roleAt(position), buffer);
            if (fault.empty()) fault = wrongType(api_.roleAt(position), buffer);
            if (fault.empty()) fault = tooSmall(position, buffer);
            if (fault.empty() || !mayHappen(unit_.trace(), event_)) continue;
            Finding finding = findingAt(unit_, event_, phrase("{0} {1}", calleeName(), fault), {buffer.region});
            finding.notes.insert(finding.notes.begin(), originOf(unit_, buffer.region));
            return finding;
        }
        return std::nullopt;
    }

private:
    /// A row of cuBLAS stands for each precision.
    StringRef calleeName() const {
        const auto *call = dyn_cast_or_null<CallExpr>(unit_.expressionAt(event_.site));
        const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
        return callee ? identifierOf(callee).split("_v2").first : api_.name;
    }

    static const ir::Type *elementOf(const Buffer &buffer) {
        return buffer.site->type->element ? buffer.site->type->element : &ir::basic::nothing;
    }

    std::string wrongSide(StringRef role, const Buffer &buffer) const {
        const bool onHost = buffer.region->space == Space::Host && !buffer.region->isRegistered;
        const bool wantsHost =
            role.ends_with("Host") || (role == "scalar" && hasOwnHandle() && !unit_.callsFunction("SetPointerMode"));
        if (wantsHost && buffer.region->space == Space::Device)
            return phrase("takes host memory here, but {0} is device memory", nameOf(unit_, buffer));
        if (onHost && !role.ends_with("Host") && role != "scalar" &&
            !(api_.library == Library::Curand && unit_.callsFunction("GeneratorHost")))
            return phrase("takes device memory here, but {0} is host memory", nameOf(unit_, buffer));
        return "";
    }

    /// One that is supplied may be in either pointer mode.
    bool hasOwnHandle() const { return operands_[0].term->region && operands_[0].term->region->allocation; }

    /// Null where it is neither `float` nor `double`.
    QualType computeType() const {
        const ValueDecl *constant = variableIn(unit_.expressionAt(operands_[*api_.positionOf("precision")].site));
        const StringRef name = constant ? identifierOf(constant) : "";
        if (name.contains("_32F")) return unit_.ast().FloatTy;
        return name.contains("_64F") ? unit_.ast().DoubleTy : QualType();
    }

    QualType pointeeOf(const Buffer &buffer) const {
        const Expr *pointer = unit_.expressionAt(buffer.site);
        return pointer ? pointer->getType()->getPointeeType() : QualType();
    }

    std::string wrongType(StringRef role, const Buffer &buffer) const {
        const QualType taken = role == "scalar" && api_.has("precision") ? computeType() : pointeeOf(buffer);
        const QualType given = elementTypeOf(unit_, event_, buffer);
        if (given.isNull() || taken.isNull() || !taken->isRealFloatingType() || !given->isArithmeticType() ||
            sizeOfType(unit_, given) == 1 || unit_.ast().hasSameUnqualifiedType(given, taken))
            return "";
        return phrase("works on '{0}', but {1} holds '{2}'", unit_.text(taken.getUnqualifiedType()),
                      nameOf(unit_, buffer), unit_.text(given));
    }

    const Term *operand(StringRef role) const {
        return api_.has(role) ? operands_[*api_.positionOf(role)].term : nullptr;
    }

    /// A transform between real and complex numbers keeps half of the complex ones, and one more.
    const Term *elementsOfTransform(const Buffer &buffer) const {
        const Region *plan = operands_[0].term->region;
        const Event *made = plan ? plan->allocation : nullptr;
        if (!made || !made->is<event::HandleCreation>() || !made->api->has("n")) return nullptr;
        const bool isHalf = api_.name.substr(9).find_first_of("RD") != StringRef::npos && elementOf(buffer)->isRecord();
        const Term *count = terms_.one();
        for (const auto &[position, size] : llvm::enumerate(made->get<event::HandleCreation>().arguments)) {
            const StringRef role = made->api->roleAt(position);
            if (role == "n" || role == "count")
                count = terms_.multiply(count, role == "n" && isHalf
                                                   ? terms_.add(terms_.divide(size.term, terms_.constant(2)), 1)
                                                   : size.term);
        }
        return count;
    }

    const Term *elementsOf(unsigned position, const Buffer &buffer) const {
        if (api_.library == Library::Cufft) return elementsOfTransform(buffer);
        const StringRef next = api_.roleAt(position + 1);
        const auto strided = [&](const Term *count, const Term *last) {
            return terms_.add(terms_.multiply(terms_.add(count, -1), operands_[position + 1].term), last);
        };
        if (next == "stride") return operand("n") ? strided(operand("n"), terms_.one()) : nullptr;
        if (!next.starts_with("ld")) return api_.library == Library::Curand ? operand("n") : nullptr;
        // Such as "ldmk": m rows and k columns, the other way round if it is transposed.
        const Term *rows = operand(next.substr(2, 1));
        const Term *columns = operand(next.substr(3, 1));
        const Term *transposed = operand(("trans" + next.substr(2)).str());
        if (transposed && transposed->op != Op::Constant) return nullptr;
        return transposed && !transposed->is(0) ? strided(rows, columns) : strided(columns, rows);
    }

    std::string tooSmall(unsigned position, const Buffer &buffer) const {
        const Term *elements =
            buffer.region->size && api_.roleAt(position) != "scalar" ? elementsOf(position, buffer) : nullptr;
        if (!elements) return "";
        const Term *size = operand("bytes") ? operand("bytes") : terms_.constant(elementOf(buffer)->size);
        const Term *end = terms_.add(buffer.offset, terms_.multiply(elements, size));
        const auto witness = findCertain(unit_.trace(), event_.guard, terms_.less(buffer.region->size, end));
        if (!witness) return "";
        return phrase("needs {0} bytes of {1}, which holds {2}", toString(witness->valueOf(end)), nameOf(unit_, buffer),
                      toString(witness->valueOf(buffer.region->size)));
    }

    const Unit &unit_;
    Terms &terms_;
    const Event &event_;
    const ApiFunction &api_;
    const std::vector<Buffer> &operands_;
};

std::optional<Finding> findUntimedEvent(const Unit &unit, const Event &event) {
    constexpr Int disableTiming = 2;
    const auto &reading = event.get<event::TimeReading>();
    for (const Argument &handle : {reading.start, reading.event}) {
        const Region *region = handle ? handle.term->region : nullptr;
        const auto *creation = region && region->allocation ? region->allocation->as<event::HandleCreation>() : nullptr;
        const Int flags = creation && creation->flags ? creation->flags.term->constant().value_or(0) : 0;
        if ((flags & disableTiming) == 0 || !mayHappen(unit.trace(), event)) continue;
        Finding finding = findingAt(
            unit, event,
            phrase("{0} fails, since '{1}' was created without timing", nameOf(event), unit.text(handle.site)));
        finding.notes.insert(finding.notes.begin(), {unit.span(region->allocation->site), "created here"});
        return finding;
    }
    return std::nullopt;
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &, const Event &event) {
        std::optional<Finding> finding;
        if (event.is<event::Computation>()) finding = CallChecker(unit, event).run();
        if (event.is<event::TimeReading>()) finding = findUntimedEvent(unit, event);
        if (finding) findings.push_back(std::move(*finding));
    });
    return findings;
}

const RegisteredCheck check({.name = "library-argument",
                             .category = "api",
                             .severity = Severity::Error,
                             .summary = "cuBLAS, cuFFT or cuRAND gets a pointer to the wrong side, size or type",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
