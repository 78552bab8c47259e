#include "analysis/engine/construction.h"

namespace cudalint {
namespace {

using Kind = ir::Function::Kind;

bool copies(const ir::Function &constructor) {
    const ir::Type *first = constructor.parameters.empty() ? nullptr : constructor.parameters[0];
    return first && first->isReference() && first->element->record == constructor.owner->record;
}

/// For each field: no method in any unit changes it.
std::vector<bool> settledFieldsOf(const Program &program, const ir::Layout &layout) {
    std::vector<bool> settled;
    settled.reserve(layout.fields.size());
    for (const ir::Layout::Field &field : layout.fields) settled.push_back(field.isSettled);
    for (const ir::Function *method : layout.methods) {
        if (llvm::none_of(settled, std::identity())) break;
        if (method->linkage != ir::Linkage::Imported || method->kind == Kind::Constructor || method->isConst) continue;
        const ir::Function &definition = program.definitionOf(*method);
        const ir::Layout *theirs = &definition == method ? nullptr : program.layoutOf(*definition.owner);
        const bool isSame = theirs && theirs->fields.size() == settled.size();
        for (const auto &[index, field] : llvm::enumerate(layout.fields))
            settled[index] = settled[index] && (isSame ? theirs->fields[index].isSettled : field.type->isConst);
    }
    return settled;
}

} // namespace

std::vector<Argument> suppliedArguments(Machine &machine, const ir::Body &body) {
    std::vector<Argument> arguments;
    arguments.reserve(body.parameters.size());
    for (const ir::Body::Parameter &parameter : body.parameters) {
        const ir::Variable &variable = *parameter.variable;
        const ir::Type *type = variable.type->isRecord() ? &ir::basic::pointer : variable.type;
        arguments.push_back({{machine.unknown(type, Supplied, variable.name, /*varies=*/false)}});
    }
    return arguments;
}

std::vector<const ir::Function *> constructorsOf(const Program &program, const ir::Type &type) {
    std::vector<const ir::Function *> constructors;
    if (const ir::Layout *layout = program.layoutOf(type))
        for (const ir::Function *method : layout->methods)
            if (method->kind == Kind::Constructor && !copies(*method))
                constructors.push_back(&program.definitionOf(*method));
    return constructors;
}

const ir::Function *constructFor(Interpreter &interpreter, const ir::Function &method, const Term *object) {
    const Program &program = interpreter.program;
    Machine &machine = interpreter.machine;
    const ir::Layout *layout = method.kind == Kind::Constructor ? nullptr : program.layoutOf(*method.owner);
    if (!layout) return nullptr;
    const std::vector<bool> settled = settledFieldsOf(program, *layout);
    const auto isKeptPointer = [&](const auto &field) {
        return settled[field.index()] && field.value().type->isPointer();
    };
    if (llvm::none_of(llvm::enumerate(layout->fields), isKeptPointer)) return nullptr;
    // One that takes nothing often makes an empty object, which is not meant to be used.
    std::vector<const ir::Function *> constructors = constructorsOf(program, *method.owner);
    if (constructors.size() > 1)
        std::erase_if(constructors, [](const ir::Function *it) { return it->parameters.empty(); });
    const ir::Body *body = constructors.size() == 1 ? program.bodyOf(*constructors[0]) : nullptr;
    if (!body) return nullptr;

    interpreter.calls.follow({nullptr, constructors[0], suppliedArguments(machine, *body), {{object}}}, *body);
    if (!machine.isLive()) machine.guard = machine.terms.one();
    interpreter.steps = 0;
    // It may be of a derived class.
    machine.classes.erase(object);
    const auto forget = [&](uint64_t offset, const ir::Type *type) {
        machine.overwrite(machine.terms.add(object, offset), machine.sizeOf(type), Background::Supplied);
    };
    for (const ir::Layout::Base &base : layout->bases) forget(base.offset.value_or(0), base.type);
    for (const auto &[index, field] : llvm::enumerate(layout->fields))
        if (!settled[index]) forget(field.offset, field.type);
    for (const Cell &cell : Contents(machine.memory.of(object->region)).cells) machine.touch(cell.value.term, nullptr);
    interpreter.calls.runUnknownCode(nullptr);
    return constructors[0];
}

} // namespace cudalint
