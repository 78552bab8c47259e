#include "analysis/engine/paths.h"

namespace cudalint {

Frame &Paths::enter(const ir::Function *function, const ir::Body &body, const Term *into) {
    Frame &frame = frames_.emplace_back(
        Frame{function, machine_.guard, into, std::vector<Value>(body.registers), {terms_.zero()}});
    if (body.into) frame.registers[body.into] = {into};
    return frame;
}

const Value &Paths::valueOf(ir::Register index) {
    Value &value = frame().registers[index];
    if (!value.term || index == 0) value = {terms_.opaque()};
    return value;
}

void Paths::end() {
    if (machine_.isLive()) ++ended;
    machine_.guard = terms_.zero();
}

void Paths::mayLeave() { machine_.guard = terms_.both(machine_.guard, machine_.unknown(&ir::basic::boolean, Opaque)); }

void Paths::branch(const Term *condition, llvm::function_ref<void()> then, llvm::function_ref<void()> otherwise) {
    if (!machine_.isLive()) return;
    if (condition->op == Op::Constant) return condition->is(0) ? otherwise() : then();
    const Term *before = machine_.guard;
    bool unchanged = true;
    const auto under = [&](const Term *taken, llvm::function_ref<void()> body) {
        machine_.guard = terms_.both(before, taken);
        const Mark entry = mark();
        if (machine_.isLive()) body();
        // That a check for errors passed tells nothing of use, and an opaque guard would silence all that follows.
        const bool gaveUp = frame().flow.returned == entry.returned ? ended != entry.ended : frame().function->isMain;
        if (!machine_.isLive() && gaveUp && taken->has(Opaque)) return entry.guard;
        unchanged &= machine_.guard == entry.guard;
        return machine_.guard;
    };
    const Term *afterThen = under(condition, then);
    const Term *afterOtherwise = under(terms_.negate(condition), otherwise);
    machine_.guard = unchanged ? before : terms_.either(afterThen, afterOtherwise);
}

Paths::Mark Paths::mark() { return {machine_.guard, ended, frame().flow.returned, frame().flow.jumps.size()}; }

void Paths::rejoin(const Mark &before) {
    const Mark now = mark();
    if (machine_.isLive() && now.ended == before.ended && now.returned == before.returned && now.jumps == before.jumps)
        machine_.guard = before.guard;
}

} // namespace cudalint
