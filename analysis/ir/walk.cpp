#include "analysis/ir/walk.h"
#include <array>

namespace cudalint::ir {
namespace {

std::array<const Block *, 3> blocksIn(const Operation &operation) {
    if (const auto *scope = std::get_if<Scope>(&operation)) return {&scope->body};
    if (const auto *branch = std::get_if<If>(&operation)) return {&branch->then, &branch->otherwise};
    if (const auto *loop = std::get_if<Loop>(&operation)) return {&loop->test, &loop->body, &loop->step};
    if (const auto *selection = std::get_if<Switch>(&operation)) return {&selection->body};
    return {};
}

} // namespace

void forEachInstruction(const Block &block, llvm::function_ref<void(const Instruction &)> visit) {
    for (const Instruction &instruction : block) {
        visit(instruction);
        for (const Block *nested : blocksIn(instruction.operation))
            if (nested) forEachInstruction(*nested, visit);
    }
}

} // namespace cudalint::ir
