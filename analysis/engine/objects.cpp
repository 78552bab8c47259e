#include "analysis/engine/objects.h"

#include "analysis/engine/interpreter.h"

namespace cudalint {

void Objects::destroy(const Term *object, const ir::Type *type, const ir::Site *site) {
    if (!interpreter_.machine.isLive() || !type->needsDestruction) return;
    const ir::Layout *layout = interpreter_.program.layoutOf(*type);
    if (!layout) return interpreter_.machine.escape(object);
    if (layout->destructor)
        interpreter_.calls.invoke({.site = site, .callee = layout->destructor, .object = {{object}}});
    else
        destroyMembers(object, type, site);
}

void Objects::destroyWhole(const Term *object, const ir::Site *site) {
    if (const ir::Type *type = interpreter_.machine.classes.lookup(object)) return destroy(object, type, site);
    interpreter_.machine.escape(object);
    interpreter_.calls.runUnknownCode(site);
}

void Objects::destroyMembers(const Term *object, const ir::Type *type, const ir::Site *site) {
    const ir::Layout *layout = interpreter_.program.layoutOf(*type);
    Terms &terms = interpreter_.machine.terms;
    if (!layout || layout->isUnion) return;
    for (const ir::Layout::Field &field : llvm::reverse(layout->fields))
        destroy(terms.add(object, field.offset), field.type, site);
    for (const ir::Layout::Base &base : llvm::reverse(layout->bases)) {
        if (!base.offset) return interpreter_.machine.escape(object);
        destroy(terms.add(object, *base.offset), base.type, site);
    }
}

void Objects::inScope(bool isFullExpression, llvm::function_ref<void()> body) {
    Flow &flow = interpreter_.paths.frame().flow;
    std::vector<Cleanup> &deferred = isFullExpression ? flow.temporaries : flow.cleanups;
    const size_t before = deferred.size();
    body();
    const std::vector<Cleanup> ending = llvm::ArrayRef(deferred).drop_front(before).vec();
    deferred.resize(before);
    runCleanups(ending);
}

void Objects::unwindTo(size_t first) {
    runCleanups(llvm::ArrayRef(interpreter_.paths.frame().flow.cleanups).drop_front(first).vec());
}

void Objects::runCleanups(const std::vector<Cleanup> &cleanups) {
    Machine &machine = interpreter_.machine;
    for (const Cleanup &cleanup : llvm::reverse(cleanups))
        interpreter_.paths.branch(
            machine.terms.given(cleanup.guard, machine.guard),
            [&] { destroy(cleanup.object, cleanup.type, cleanup.site); }, [] {});
}

} // namespace cudalint
