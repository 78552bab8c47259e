#include "analysis/engine/control_flow.h"

#include "analysis/engine/interpreter.h"

namespace cudalint {
namespace {

/// Either has no term if its arm does not get to its end.
Value chosen(Terms &terms, const Term *condition, const Value &then, const Value &otherwise) {
    if (!then.term || !otherwise.term) return then.term ? then : otherwise;
    Value merged = then.sizeOf ? then : otherwise;
    merged.isGeometry = false;
    merged.dividend = nullptr;
    merged.severalSizeOfs |= then.sizeOf && otherwise.sizeOf;
    merged.term = terms.choose(condition, then.term, otherwise.term);
    return merged;
}

void runReturn(Interpreter &interpreter, ir::Register result) {
    Machine &machine = interpreter.machine;
    Frame &frame = interpreter.paths.frame();
    if (result) {
        Value value = interpreter.paths.valueOf(result);
        if (frame.flow.result.term && !frame.into)
            value.term = machine.terms.choose(machine.terms.beyond(machine.guard, frame.entryGuard), value.term,
                                              frame.flow.result.term);
        frame.flow.result = value;
    }
    interpreter.objects.unwindTo(0);
    frame.flow.returned = machine.terms.either(frame.flow.returned, machine.guard);
}

void leaveIteration(Interpreter &interpreter, bool breaks) {
    Flow &flow = interpreter.paths.frame().flow;
    size_t index = flow.targets.size();
    while (index > 0 && !breaks && !flow.targets[index - 1].isLoop) --index;
    if (index == 0) return interpreter.paths.end();
    interpreter.objects.unwindTo(flow.targets[index - 1].cleanups);
    const Term *&taken = breaks ? flow.targets[index - 1].broke : flow.targets[index - 1].continued;
    taken = interpreter.machine.terms.either(taken, interpreter.machine.guard);
}

} // namespace

Value runIf(Interpreter &interpreter, const ir::If &branch) {
    Terms &terms = interpreter.machine.terms;
    Paths &paths = interpreter.paths;
    const Term *condition = paths.valueOf(branch.condition).term;
    Value then;
    Value otherwise;
    const auto arm = [&](const ir::Block &block, ir::Register result, Value &value) {
        interpreter.run(block);
        if (result && interpreter.machine.isLive()) value = paths.valueOf(result);
    };
    const auto runThen = [&] { arm(branch.then, branch.thenValue, then); };
    const auto runOtherwise = [&] { arm(branch.otherwise, branch.otherwiseValue, otherwise); };
    if (branch.form == ir::If::Form::Or) {
        paths.branch(terms.negate(condition), runOtherwise, runThen);
        return {terms.either(condition, otherwise.term ? otherwise.term : terms.zero())};
    }
    paths.branch(condition, runThen, runOtherwise);
    if (branch.form == ir::If::Form::And) return {terms.both(condition, then.term ? then.term : terms.zero())};
    return branch.form == ir::If::Form::Choice ? chosen(terms, condition, then, otherwise) : Value();
}

void runSwitch(Interpreter &interpreter, const ir::Switch &selection) {
    Machine &machine = interpreter.machine;
    Terms &terms = machine.terms;
    Flow &flow = interpreter.paths.frame().flow;
    const Term *value = interpreter.paths.valueOf(selection.value).term;
    const Paths::Mark before = interpreter.paths.mark();
    const Term *unmatched = before.guard;
    for (const ir::Switch::Case &option : selection.cases) {
        const Term *matches = option.value ? terms.equal(value, terms.constant(*option.value))
                                           : machine.unknown(&ir::basic::boolean, Opaque);
        flow.jumps[option.label] = terms.both(before.guard, matches);
        unmatched = terms.both(unmatched, terms.negate(matches));
    }
    if (selection.fallback) flow.jumps[*selection.fallback] = std::exchange(unmatched, terms.zero());

    const auto continued = [&]() -> const Term * {
        const auto loop = std::ranges::find(flow.targets.rbegin(), flow.targets.rend(), true, &JumpTarget::isLoop);
        return loop == flow.targets.rend() ? nullptr : loop->continued;
    };
    const Term *continuedBefore = continued();
    flow.targets.push_back({false, flow.cleanups.size(), unmatched, terms.zero()});
    machine.guard = terms.zero();
    interpreter.run(selection.body);
    machine.guard = terms.either(machine.guard, flow.targets.back().broke);
    flow.targets.pop_back();
    if (continued() == continuedBefore) interpreter.paths.rejoin(before);
}

void passLabel(Interpreter &interpreter, ir::LabelId label) {
    Machine &machine = interpreter.machine;
    Flow &flow = interpreter.paths.frame().flow;
    flow.labelsPassed.insert(label);
    if (const Term *jumped = flow.jumps.lookup(label)) machine.guard = machine.terms.either(machine.guard, jumped);
    flow.jumps.erase(label);
}

void runJump(Interpreter &interpreter, const ir::Jump &jump) {
    Machine &machine = interpreter.machine;
    Flow &flow = interpreter.paths.frame().flow;
    switch (jump.kind) {
    case ir::Jump::Kind::Perhaps: return interpreter.paths.mayLeave();
    case ir::Jump::Kind::Throw: return interpreter.paths.end();
    case ir::Jump::Kind::Return: runReturn(interpreter, jump.value); break;
    case ir::Jump::Kind::Break:
    case ir::Jump::Kind::Continue: leaveIteration(interpreter, jump.kind == ir::Jump::Kind::Break); break;
    case ir::Jump::Kind::Goto:
        // A jump back is a loop, and the path that leaves it has been followed already.
        if (flow.labelsPassed.contains(jump.label)) return interpreter.paths.end();
        flow.jumps[jump.label] =
            machine.terms.either(flow.jumps.lookup_or(jump.label, machine.terms.zero()), machine.guard);
        break;
    }
    machine.guard = machine.terms.zero();
}

} // namespace cudalint
