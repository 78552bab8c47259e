#include "analysis/engine/calls.h"

#include "analysis/engine/interpreter.h"

#include <llvm/Support/SaveAndRestore.h>

namespace cudalint {

using Kind = ir::Function::Kind;

Value Calls::invoke(const Invocation &call) {
    Machine &machine = interpreter_.machine;
    if (call.callee && call.callee->isNoReturn) interpreter_.paths.end();
    if (!machine.isLive()) return {machine.terms.opaque()};
    if (!call.callee) return callUnseen(call);
    Effects effects(interpreter_);
    for (const Model *model : interpreter_.models)
        if (const std::optional<Value> result = model->apply(call, effects)) return *result;
    // What a library does must not depend on whose headers declare it, so only a model may follow its code.
    const ir::Body *body = call.callee->isLibrary ? nullptr : bodyToFollow(*call.callee);
    if (body) return follow(call, *body);
    if (!call.callee->isLibrary && !machine.onDevice() && interpreter_.paths.frames().size() >= budget::deepestCall &&
        interpreter_.program.bodyOf(*call.callee))
        interpreter_.trace.losses.push_back({call.callee, call.site, obstacles::depth});
    const Value result = callUnseen(call);
    if (call.callee->isInvalid) interpreter_.meetUnreadCode();
    return result;
}

const ir::Body *Calls::bodyToFollow(const ir::Function &function) const {
    const std::deque<Frame> &frames = interpreter_.paths.frames();
    const bool isForDevice = function.space == ExecutionSpace::Kernel || function.isInArchBranch;
    if (frames.size() >= budget::deepestCall || std::ranges::count(frames, &function, &Frame::function) > 0 ||
        (isForDevice && !interpreter_.machine.onDevice()))
        return nullptr;
    return interpreter_.program.bodyOf(function);
}

void Calls::bindParameters(const Invocation &call, const ir::Body &body) {
    Machine &machine = interpreter_.machine;
    std::vector<Value> &registers = interpreter_.paths.frame().registers;
    if (body.object) registers[body.object] = {call.object.term};
    for (const auto &[parameter, argument] : llvm::zip(body.parameters, call.arguments)) {
        const ir::Type *type = parameter.variable->type;
        if (type->isReference() || type->isRecord()) {
            registers[parameter.address] = {argument.term};
            continue;
        }
        Region *region = machine.makeObject(type, parameter.variable->name);
        region->variable = parameter.variable;
        machine.store(region->address, type, argument);
        registers[parameter.address] = {region->address};
    }
    for (size_t extra = body.parameters.size(); extra < call.arguments.size(); ++extra)
        machine.escape(call.arguments[extra].term);
}

Value Calls::follow(const Invocation &call, const ir::Body &body) {
    Machine &machine = interpreter_.machine;
    Paths &paths = interpreter_.paths;
    Terms &terms = machine.terms;
    const ir::Function &function = *call.callee;
    if (!machine.memory.inTrial()) interpreter_.progress.reached.insert(&function);
    const unsigned endedBefore = paths.ended;
    const llvm::SaveAndRestore<const CallStack *> inside(
        machine.stack, &interpreter_.trace.stacks.emplace_back(CallStack{call.site, &function, machine.stack}));
    Frame &frame = paths.enter(&function, body, call.into);
    if (body.hasErrors) interpreter_.meetUnreadCode();
    bindParameters(call, body);
    interpreter_.run(body.code);
    machine.guard = terms.either(frame.flow.returned, machine.guard);
    if (machine.isLive() && paths.ended == endedBefore) machine.guard = frame.entryGuard;
    if (function.kind == Kind::Destructor && call.object && function.owner)
        interpreter_.objects.destroyMembers(call.object.term, function.owner, call.site);

    Value result = call.into ? Value{call.into} : frame.flow.result;
    if (!result.term) result = {function.result->is(ir::Type::Kind::Void) ? terms.zero() : terms.opaque()};
    result.term = terms.given(result.term, machine.guard);
    if (paths.frames().size() == 1) {
        std::vector<const Region *> variables;
        for (const ir::Register variable : body.variables)
            if (const Term *address = frame.registers[variable].term) llvm::append_range(variables, regionsIn(address));
        interpreter_.current.heldByEntry = machine.reachableFrom(variables);
    }
    paths.leave();
    return result;
}

Value Calls::unknownResult(const Invocation &call, unsigned origins) {
    Machine &machine = interpreter_.machine;
    const ir::Function *callee = call.callee;
    if (!call.site || call.site->form != ir::Site::Form::Call || (callee && callee->kind == Kind::Destructor))
        return {machine.terms.zero()};
    if (call.into) {
        const Background supplied = origins == Supplied ? Background::Supplied : Background::Opaque;
        machine.overwrite(call.into, machine.sizeOf(call.site->type), origins == Data ? Background::Data : supplied);
        return {call.into};
    }
    const bool hasName = callee && !callee->isOperator && callee->kind != Kind::Conversion;
    return {machine.unknown(call.site->isPlace() ? &ir::basic::pointer : call.site->type, origins,
                            hasName ? callee->name.own + "()" : "")};
}

void Calls::runUnknownCode(const ir::Site *site) {
    interpreter_.machine.emit(event::UnseenCall(), site);
    if (interpreter_.machine.onDevice())
        interpreter_.machine.emit(event::Barrier{Scope::Grid, /*isCertain=*/false}, site);
    interpreter_.globals.forget();
}

Value Calls::callUnseen(const Invocation &call) {
    Machine &machine = interpreter_.machine;
    const ir::Function *callee = call.callee;
    unsigned origins = 0;
    for (const auto &[index, argument] : llvm::enumerate(call.arguments)) {
        const ir::Type *type =
            callee && index < callee->parameters.size() ? callee->parameters[index] : argument.site->type;
        origins |= argument.term->origins;
        machine.escape(argument.term, /*mayWrite=*/type->isArray() || !type->element || !type->element->isConst);
    }
    if (call.object) machine.escape(call.object.term, /*mayWrite=*/!callee || !callee->isConst);
    if (!machine.onDevice()) {
        runUnknownCode(call.site);
        return unknownResult(call, Supplied);
    }
    machine.emit(event::Barrier{Scope::Grid, /*isCertain=*/false}, call.site);
    if (machine.running()->obstacle.empty()) machine.running()->obstacle = obstacles::unseenCall;
    return unknownResult(call, (origins & (Data | Opaque)) == Data ? Data : Opaque);
}

} // namespace cudalint
