#include "checks/analysis/evaluator/evaluator.h"

#include "checks/analysis/expression_text.h"
#include "checks/unit.h"

namespace cudalint {

using namespace clang;

namespace {

Argument argumentFor(const Invocation &call, const ApiFunction &api, StringRef role) {
    const std::optional<unsigned> position = api.positionOf(role);
    return position && *position < call.arguments.size() ? call.arguments[*position] : Argument();
}

/// By `cudaMemcpyKind`: host to host, host to device, device to host, device to device.
void stateSpaces(Event &event) {
    const std::optional<Int> kind = event.value ? event.value.term->constant() : std::nullopt;
    if (!kind || *kind < 0 || *kind > 3) return;
    event.to.statedSpace = (*kind & 1) != 0 ? Space::Device : Space::Host;
    event.from.statedSpace = (*kind & 2) != 0 ? Space::Device : Space::Host;
}

/// `d_a` for `(void **)&d_a`.
const Expr *placeOf(const Expr *pointer) {
    const UnaryOperator *address = addressIn(pointer);
    return address ? address->getSubExpr() : nullptr;
}

} // namespace

Event &Evaluator::emitApi(EventKind kind, const Invocation &call, const ApiFunction &api) {
    Event &event = machine_.emit(kind, call.site);
    event.api = &api;
    event.stream = argumentFor(call, api, "stream");
    event.event = argumentFor(call, api, "event");
    for (const StringRef role : {"flags", "kind", "value"})
        if (const Argument argument = argumentFor(call, api, role)) event.value = argument;
    return event;
}

/// `side` is "to" or "from".
Buffer Evaluator::apiBuffer(const Invocation &call, const ApiFunction &api, StringRef side) {
    for (const auto &[index, argument] : llvm::enumerate(call.arguments)) {
        StringRef form = api.roleAt(index);
        if (!form.consume_front(side) || form == "Pitch") continue;
        Argument pointer = argument;
        if (form == "Pitched")
            pointer = namedField(argument.term, argument.expression->getType(), "ptr", argument.expression);
        if (const Argument offset = argumentFor(call, api, "offset"); offset && form == "Symbol")
            pointer.term = terms_.add(pointer.term, offset.term);
        Buffer buffer = machine_.bufferOf(pointer);
        buffer.pitch = form == "Pitched"
                           ? namedField(argument.term, argument.expression->getType(), "pitch", argument.expression)
                           : argumentFor(call, api, (side + "Pitch").str());
        buffer.isSymbol = form == "Symbol";
        buffer.isArray = form == "Array";
        if (form == "Host" || !api.isCuda()) buffer.statedSpace = Space::Host;
        if (form == "Device" || form == "Pitched") buffer.statedSpace = Space::Device;
        return buffer;
    }
    return {};
}

void Evaluator::setExtent(Event &event, const Invocation &call, const ApiFunction &api) {
    event.bytes = argumentFor(call, api, "bytes");
    event.height = argumentFor(call, api, "height");
    if (const Argument count = argumentFor(call, api, "count"); count && event.bytes) {
        event.bytes.term = terms_.multiply(event.bytes.term, count.term);
        if (!event.bytes.sizeOf) event.bytes.sizeOf = count.sizeOf;
    }
    for (const auto &[role, size] : {std::pair("count2", 2), std::pair("count4", 4)})
        if (const Argument count = argumentFor(call, api, role)) event.bytes = {{terms_.scale(count.term, size)}};
    if (const Argument extent = argumentFor(call, api, "extent")) {
        const auto field = [&](StringRef name) {
            return namedField(extent.term, extent.expression->getType(), name, extent.expression);
        };
        event.bytes = field("width");
        event.height = field("height");
        event.height.term = terms_.multiply(event.height.term, field("depth").term);
    }
}

const Term *Evaluator::allocate(const Invocation &call, const ApiFunction &api) {
    Event &event = emitApi(EventKind::Allocate, call, api);
    setExtent(event, call, api);
    const Space space = machine_.onDevice() ? Space::Device : api.space;
    Region *region =
        machine_.makeRegion(space, event.bytes.term, "", api.has("count") ? Background::Zero : Background::Unset);
    region->allocation = &event;
    if (event.height) {
        // The driver pads each row; to a multiple of 512 bytes on the GPUs of today.
        const Term *alignment = terms_.constant(512);
        region->pitch = terms_.add(terms_.multiply(terms_.divideUp(event.bytes.term, alignment), alignment),
                                   terms_.multiply(terms_.symbol(Supplied, "", {0, 1}), alignment));
        region->size = terms_.multiply(region->pitch, event.height.term);
    }
    event.to.term = region->address;
    event.to.region = region;
    event.to.offset = terms_.zero();

    const Argument out = api.has("outPitched") ? argumentFor(call, api, "outPitched") : argumentFor(call, api, "out");
    if (!out) return region->address;
    event.out = machine_.bufferOf(out);
    if (const Expr *place = placeOf(out.expression)) region->name = unit_.text(place);
    // A helper's name for it says less than that of the caller's variable.
    if (const Region *holder = event.out.region;
        holder && holder->declaration && holder->declaration->getType()->isPointerType())
        region->name = holder->name;
    // Without its & the call is a fault. Carrying on with the evident intent keeps it from causing more.
    const Expr *bare = barePointer(out.expression);
    const bool lacksAddress = (out.term->is(0) || out.term->has(Unset)) && isa<DeclRefExpr, MemberExpr>(bare);
    machine_.store(lacksAddress ? evaluate(bare).term : out.term, ast_.VoidPtrTy, {region->address});
    if (const Argument pitch = argumentFor(call, api, "outPitch"))
        machine_.store(pitch.term, ast_.getSizeType(), {region->pitch});
    if (api.has("outPitched"))
        for (const auto &[index, field] : llvm::enumerate(std::array{region->pitch, event.bytes.term, terms_.opaque()}))
            machine_.store(terms_.add(out.term, 8 * (static_cast<Int>(index) + 1)), ast_.getSizeType(), {field});
    return terms_.zero();
}

void Evaluator::transfer(const Invocation &call, const ApiFunction &api) {
    const Buffer to = apiBuffer(call, api, "to");
    const Buffer from = apiBuffer(call, api, "from");
    if (!to) return;
    Event &event = emitApi(api.effect == Effect::Copy ? EventKind::Copy : EventKind::Fill, call, api);
    event.to = to;
    event.from = from;
    setExtent(event, call, api);
    if (api.has("kind")) stateSpaces(event);
    const Term *bytes = event.height ? nullptr : event.bytes.term;
    // A copy into the pointer itself is a fault. Carrying on with the evident intent keeps it from causing more.
    if (to.region && event.to.statedSpace == Space::Device && to.region->space == Space::Host) {
        const Cell *pointer = machine_.memory.of(to.region).find(to.offset, 8);
        return machine_.touch(pointer ? pointer->value.term : terms_.zero(), call.site);
    }
    if (api.effect == Effect::Copy) return machine_.copyBytes(to, from, bytes);
    machine_.overwrite(to.term, bytes,
                       event.value && event.value.term->is(0) && bytes ? Background::Zero : Background::Data);
}

void Evaluator::copy3D(const Invocation &call, const ApiFunction &api) {
    const Argument &parameters = call.arguments[0];
    const auto field = [&](const std::string &path) {
        return namedField(parameters.term, parameters.expression->getType()->getPointeeType(), path, nullptr);
    };
    const auto buffer = [&](const std::string &side) {
        const bool isArray = !field(side + "Array").term->is(0);
        Buffer result = machine_.bufferOf(field(side + (isArray ? "Array" : "Ptr.ptr")));
        result.isArray = isArray;
        if (!isArray) result.pitch = field(side + "Ptr.pitch");
        return result;
    };
    const Buffer to = buffer("dst");
    const Buffer from = buffer("src");
    Event &event = emitApi(EventKind::Copy, call, api);
    event.to = to;
    event.from = from;
    event.value = field("kind");
    stateSpaces(event);
    // With an array on either side the width counts its elements, whose size is not tracked.
    if (!to.isArray && !from.isArray) {
        event.bytes = field("extent.width");
        event.height = field("extent.height");
        event.height.term = terms_.multiply(event.height.term, field("extent.depth").term);
    }
    machine_.copyBytes(to, from, nullptr);
}

void Evaluator::compute(const Invocation &call, const ApiFunction &api) {
    std::vector<Buffer> operands;
    for (const auto &[index, argument] : llvm::enumerate(call.arguments)) {
        const StringRef role = api.roleAt(index);
        const bool isBuffer = role.starts_with("reads") || role.starts_with("writes") || role == "scalar";
        operands.push_back(isBuffer ? machine_.bufferOf(argument) : Buffer{argument});
        if (!isBuffer) continue;
        const bool writes =
            !role.starts_with("reads") && !argument.expression->getType()->getPointeeType().isConstQualified();
        if (api.space == Space::Host)
            machine_.emitAccess(writes ? EventKind::Write : EventKind::Read, argument.term, nullptr, call.site);
        if (writes) machine_.overwrite(argument.term, nullptr, Background::Data);
    }
    if (api.space != Space::Host) emitApi(EventKind::Compute, call, api).operands = std::move(operands);
}

Value Evaluator::callApi(const Invocation &call, const ApiFunction &api) {
    const Argument out = argumentFor(call, api, "out");
    switch (api.effect) {
    case Effect::None:
        if (machine_.onDevice() && api.name == "printf") machine_.emit(EventKind::Output, call.site);
        break;
    case Effect::Allocate: return {allocate(call, api)};
    case Effect::Free: {
        const Buffer buffer = apiBuffer(call, api, "to");
        emitApi(EventKind::Free, call, api).to = buffer;
        // With an & too many, what the variable points to was meant, so that is no leak.
        if (buffer.region && buffer.region->declaration) machine_.escape(buffer.term);
        break;
    }
    case Effect::Copy:
    case Effect::Fill:
        transfer(call, api);
        if (!api.isCuda()) return call.arguments[0];
        break;
    case Effect::Copy3D: copy3D(call, api); break;
    case Effect::Pin:
        // Both sides may use it from now on, and a copy to it no longer waits.
        for (Region *region : regionsIn(call.arguments[0].term)) region->isRegistered = true;
        break;
    case Effect::GetAddress: machine_.store(out.term, ast_.VoidPtrTy, apiBuffer(call, api, "from")); break;
    case Effect::CreateHandle: {
        Region *handle = machine_.makeRegion(Space::Handle, nullptr, "", Background::Unset);
        if (const Expr *place = placeOf(out.expression)) handle->name = unit_.text(place);
        Event &event = emitApi(EventKind::CreateHandle, call, api);
        for (const Argument &argument : call.arguments) event.operands.push_back({argument});
        handle->allocation = &event;
        machine_.store(out.term, out.expression->getType()->getPointeeType(), {handle->address});
        break;
    }
    case Effect::Synchronize: emitApi(EventKind::Synchronize, call, api); break;
    case Effect::Poll: emitApi(EventKind::UnseenCall, call, api); return {machine_.unknown(call.site->getType(), Data)};
    case Effect::RecordEvent: emitApi(EventKind::RecordEvent, call, api); break;
    case Effect::WaitForEvent: emitApi(EventKind::WaitForEvent, call, api); break;
    case Effect::ElapsedTime:
        emitApi(EventKind::ElapsedTime, call, api);
        machine_.store(out.term, ast_.FloatTy, {terms_.real(Data)});
        break;
    case Effect::Reset: emitApi(EventKind::Reset, call, api); break;
    case Effect::SetAttribute:
        emitApi(EventKind::SetAttribute, call, api).to = {argumentFor(call, api, "kernel")};
        break;
    case Effect::Launch:
    case Effect::LaunchEx: launchByApi(call, api); break;
    case Effect::LeaveModel: emitApi(EventKind::LeaveModel, call, api); return callUnseen(call);
    case Effect::Compute: compute(call, api); break;
    }
    return unknownResult(call, Supplied);
}

} // namespace cudalint
