#include "checks/analysis/buffers.h"

#include "checks/analysis/expression_text.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {

using namespace clang;

namespace {

constexpr int mostCallNotes = 3;

QualType pointeeUnderCasts(const Expr *pointer) {
    if (!pointer) return {};
    const QualType type = barePointer(pointer)->getType();
    return type->isArrayType() ? type : type->getPointeeType();
}

} // namespace

void forEachEvent(const Unit &unit, llvm::function_ref<void(const Run &, const Event &)> visit) {
    for (const Run &run : unit.trace().runs)
        for (const Event *event : run.events) visit(run, *event);
}

void forEachEvent(const Run &run, llvm::function_ref<void(const Event &)> visit) {
    for (const Event *event : run.events) {
        visit(*event);
        if (event->launch) llvm::for_each(llvm::make_pointee_range(event->launch->events), visit);
    }
}

bool isCudaTransfer(const Event &event) {
    return event.api && event.api->isCuda() &&
           (event.kind == EventKind::Copy || event.kind == EventKind::Fill || event.kind == EventKind::Allocate);
}

SmallVector<const Buffer *, 2> buffersOf(const Event &event) {
    SmallVector<const Buffer *, 2> buffers;
    for (const Buffer *buffer : {&event.to, &event.from})
        if (buffer->term) buffers.push_back(buffer);
    for (const Buffer &operand : event.operands)
        if (operand.region) buffers.push_back(&operand);
    return buffers;
}

bool writesTo(const Event &event, const Region *region) {
    switch (event.kind) {
    case EventKind::Copy:
    case EventKind::Fill:
    case EventKind::Write:
    case EventKind::Atomic:
    case EventKind::Touch:
    case EventKind::Escape: return event.to.region == region;
    default: return event.kind == EventKind::Compute;
    }
}

QualType elementTypeOf(const Event &event, const Buffer &buffer) {
    if (buffer.isArray || (buffer.region && buffer.region->space == Space::Array)) return {};
    QualType type = pointeeUnderCasts(buffer.expression);
    if (buffer.isSymbol && buffer.expression->isGLValue()) type = buffer.expression->IgnoreParenCasts()->getType();
    if (event.kind == EventKind::Allocate) {
        const QualType pointer = pointeeUnderCasts(event.out.expression);
        type = pointer.isNull() ? pointer : pointer->getPointeeType();
    }
    while (!type.isNull() && type->isArrayType()) type = type->getAsArrayTypeUnsafe()->getElementType();
    return type.isNull() || type->isVoidType() ? QualType() : type.getUnqualifiedType();
}

Int sizeOfType(const Unit &unit, QualType type) {
    if (type.isNull() || type->isIncompleteType() || type->isDependentType() || type->isFunctionType() ||
        !type->isConstantSizeType())
        return 0;
    const RecordDecl *record = type->getBaseElementTypeUnsafe()->getAsRecordDecl();
    return record && record->isInvalidDecl() ? 0 : unit.ast().getTypeSizeInChars(type).getQuantity();
}

const Term *endOfAccess(const Unit &unit, const Event &event, const Buffer &buffer) {
    Terms &terms = unit.trace().terms;
    if (!buffer.region || !buffer.offset || !event.bytes || event.kind == EventKind::Allocate ||
        (event.height && !buffer.pitch))
        return nullptr;
    const Term *end = terms.add(buffer.offset, event.bytes.term);
    return event.height ? terms.add(end, terms.multiply(terms.add(event.height.term, -1), buffer.pitch.term)) : end;
}

std::optional<Witness> reachesBeyond(const Unit &unit, const Event &event, const Buffer &buffer, const Term *limit) {
    const Term *end = endOfAccess(unit, event, buffer);
    if (!end || !limit || !buffer.isCertain) return std::nullopt;
    return unit.trace().solver.findCertain(event.guard, unit.trace().terms.less(limit, end));
}

std::optional<Witness> overruns(const Unit &unit, const Event &event, const Buffer &buffer) {
    return buffer.region ? reachesBeyond(unit, event, buffer, buffer.region->size) : std::nullopt;
}

std::string nameOf(const Unit &unit, const Buffer &buffer) {
    if (buffer.region && !buffer.region->name.empty()) return "'" + buffer.region->name + "'";
    return buffer.expression ? "'" + unit.text(buffer.expression->IgnoreParenCasts()) + "'" : "the buffer";
}

std::string nameOf(const Region *region) { return region->name.empty() ? "a buffer" : "'" + region->name + "'"; }

std::string_view nameOf(Space space) {
    switch (space) {
    case Space::Host: return "host memory";
    case Space::Pinned: return "pinned host memory";
    case Space::Managed: return "managed memory";
    case Space::Constant: return "constant memory";
    case Space::Array: return "a CUDA array";
    default: return "device memory";
    }
}

std::string nameOf(const Event &event) {
    if (event.inLaunch) return nameOf(*event.inLaunch);
    if (event.launch)
        return event.launch->kernel ? "kernel '" + event.launch->kernel->getNameAsString() + "'" : "the kernel";
    return event.api ? event.api->name.str() : "host code";
}

Finding findingAt(const Unit &unit, const Event &event, std::string message, ArrayRef<const Region *> blamed) {
    const Event &onHost = event.inLaunch ? *event.inLaunch : event;
    Finding finding{onHost.site ? unit.span(onHost.site) : Span(), std::move(message)};
    int notes = 0;
    for (const CallStack *call = onHost.stack; call && call->site && notes < mostCallNotes; call = call->caller) {
        // What happens inside a library is placed where the project calls it.
        if (!finding.span) {
            finding.span = unit.span(call->site);
            continue;
        }
        finding.notes.push_back({unit.span(call->site), isa<CXXDestructorDecl>(call->function)
                                                            ? "in the destructor of this object"
                                                            : "called from here"});
        ++notes;
    }
    if (event.inLaunch && event.site)
        finding.notes.insert(finding.notes.begin(),
                             {unit.span(event.site), event.kind == EventKind::Write ? "written here" : "read here"});
    finding.causes = {causeOf(&event)};
    for (const Region *region : blamed) {
        if (region) finding.causes.push_back(causeOf(region));
        if (region && region->declaration) finding.causes.push_back(causeOf(region->declaration));
    }
    return finding;
}

Note originOf(const Unit &unit, const Region *region) {
    if (region && region->allocation && region->allocation->site)
        return {unit.span(region->allocation->site), "allocated here"};
    return region && region->declaration ? Note{unit.span(region->declaration), "declared here"} : Note();
}

} // namespace cudalint
